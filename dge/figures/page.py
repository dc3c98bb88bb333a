"""A debate's graph as one web page that needs nothing else, drawn by Cytoscape.js."""

import json
import re
from dataclasses import asdict
from importlib.resources import files
from typing import IO
from zipfile import ZipFile

from cypher.browser import palette
from cypher.server import jars
from dge.figures.ring import arrange
from dge.figures.scene import STRONG_LINKS, Scene


def write_page(scene: Scene, file: IO[bytes]) -> None:
    ring = arrange(scene)
    data = asdict(scene) | {
        "speakers": [place._asdict() | {"speaker": place.speaker._asdict()} for place in ring.places.values()],
        "font_size": ring.font_size,
        "strong_links": STRONG_LINKS,
        "colours": palette.ATTITUDES | {"support": palette.SUPPORT, "oppose": palette.OPPOSE, "ink": palette.INK},
    }
    parts = {"LIBRARY": _cytoscape(), "DATA": json.dumps(data).replace("<", r"\u003c")}  # Or text could end the script.
    template = files("dge.figures").joinpath("page.html").read_text(encoding="utf-8")
    file.write(re.sub(r"@(LIBRARY|DATA)@", lambda found: parts[found[1]], template).encode())


def _cytoscape() -> str:
    """It begins with its licence."""
    with ZipFile(jars.fetched("cytoscape")) as jar:
        return jar.read(next(name for name in jar.namelist() if name.endswith("/cytoscape.min.js"))).decode()
