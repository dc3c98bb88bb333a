"""How analysis grows with one debate's speakers: `python -m benchmarks.large_debate DATA`."""

import csv
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import typer
from lxml import etree

import dge
from benchmarks.meter import fresh_server

SIZES = (20, 200, 1000, 2000)  # The first warms the server. The longest real debates have about 200.
WORDS = 500


def speeches(data: Path) -> Iterator[str]:
    for path in sorted((data / "debates").glob("debates2015-*.xml")):
        for speech in etree.parse(path).iter("speech"):
            if len(words := " ".join(map(str, speech.itertext())).split()) >= WORDS:
                yield " ".join(words[-WORDS:])


def main(data: Path) -> None:
    with tempfile.TemporaryDirectory() as folder, fresh_server(Path(folder), remote=False) as meter:
        for size in SIZES:
            path = Path(folder) / f"assembly{size}.csv"
            with path.open("w", encoding="utf-8", newline="") as file:
                rows = zip(range(size), cycle(["Red", "Blue", "Green"]), speeches(data), strict=False)
                csv.writer(file).writerows(
                    [("speaker", "party", "text"), *((f"Delegate {n}", *rest) for n, *rest in rows)]
                )
            meter.dge(f"load, {size} speakers", "load", path)
            meter.dge("analyse", "analyse")
            links = dge.cypher("RETURN COUNT { ()-[:SUPPORT|OPPOSE]->() } AS n", home=meter.home).n[0]
            print(f"| links | {links} | | |")
            dge.Store(meter.home).db.reset(yes=True)


if __name__ == "__main__":
    typer.run(main)
