"""A picture, which a notebook shows inline and which can be saved. What draws it is imported only then."""

import hashlib
import io
import os
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from cypher.runtime.errors import DgeError, UsageError
from cypher.runtime.files import write_whole
from dge.figures.scene import Scene

PRINT = ("svg", "png", "pdf")
PLOTTED = ("term-trend", "party-matrix")
_PNG_END = 12  # Bytes in the chunk that must come last.


@dataclass(frozen=True, repr=False)
class Picture:
    caption: str
    draw: Callable[[IO[bytes], str], None]
    formats: Sequence[str] = PRINT

    def __repr__(self) -> str:
        return f"<Picture: {self.caption}>"

    def _repr_svg_(self) -> str:
        return self.render("svg").decode()

    def render(self, format: str) -> bytes:
        file = io.BytesIO()
        self.draw(file, format)
        return file.getvalue()

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """The ending picks the format. Only an unedited picture of ours is replaced, unless it is forced."""
        path = Path(path).expanduser()
        format = path.suffix.lower().removeprefix(".")
        if format not in self.formats:
            *others, last = (f".{format}" for format in self.formats)
            raise UsageError(f"{path} should end in {', '.join(others)} or {last}.")
        if not force and path.is_file() and path.stat().st_size and not _is_sealed(path.read_bytes(), format):
            raise DgeError(f"{path} exists, and is not a picture as it was drawn. Choose another name, or add --force.")
        write_whole(path, _sealed(self.render(format), format))


def debate_picture(scene: Scene) -> Picture:
    def draw(file: IO[bytes], format: str) -> None:
        if format == "html":
            from dge.figures.page import write_page

            write_page(scene, file)
        else:
            from dge.figures import drawing

            drawing.draw(scene, file, format)

    about = ", ".join(filter(None, [scene.title, scene.dates]))
    return Picture(f"{about}; {len(scene.speakers)} speakers, {len(scene.links):,} links", draw, (*PRINT, "html"))


def query_picture(name: str, rows: Sequence[Mapping[str, Any]], *, subject: str | None = None) -> Picture:
    def draw(file: IO[bytes], format: str) -> None:
        from dge.figures import plots

        if name == "term-trend":
            plots.term_trend(rows, subject, file, format)
        else:
            plots.party_matrix(rows, file, format)

    if name not in PLOTTED:
        raise UsageError(f"Only {' and '.join(PLOTTED)} can be plotted.")
    if name == "term-trend":
        rows = [row for row in rows if row["month"]]
    if not rows:
        raise DgeError("There are no rows to plot, so nothing was drawn.")
    return Picture(name, draw)


def _sealed(content: bytes, format: str) -> bytes:
    """With a checksum of itself, in a comment at its end."""
    text = f"debate-graph {hashlib.sha256(content).hexdigest()[:16]}".encode()
    if format != "png":
        return content + (b"%% %s\n" if format == "pdf" else b"<!-- %s -->\n") % text
    chunk = b"tEXtComment\0" + text
    seal = (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    return content[:-_PNG_END] + seal + content[-_PNG_END:]


def _is_sealed(content: bytes, format: str) -> bool:
    end = len(content) - _PNG_END * (format == "png")
    return _sealed(content[: end - len(_sealed(b"", format))] + content[end:], format) == content
