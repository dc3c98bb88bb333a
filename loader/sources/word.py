"""A Word document, as Teams writes a meeting's transcript or as somebody typed one."""

from cypher.runtime.csv_reader import CsvRow, clean
from cypher.runtime.notices import warn
from loader.files.file import File
from loader.sources.office import opening
from loader.sources.turns import is_transcript, read_lines


def recognises(file: File) -> bool:
    return is_transcript(_lines(file.name, file.read()))


def read_turns(name: str, content: bytes) -> list[CsvRow]:
    return read_lines(name, _lines(name, content))


def _lines(name: str, content: bytes) -> list[str]:
    """With tracked changes accepted, and an empty line after each paragraph."""
    from docx import Document  # Slow to import.

    with opening(name, content, "a Word document") as stream:
        body = Document(stream).element.body
        paragraphs = body.xpath(".//w:p[not(ancestor::w:p or ancestor::w:tbl)]")
        runs = "./w:r | ./*[not(self::w:del or self::w:moveFrom)]/w:r"
        text = "\n\n".join("".join(run.text for run in paragraph.xpath(runs)) for paragraph in paragraphs)
        if body.xpath(".//w:tbl//w:t"):
            warn(f"{name}: its tables were left out. If the turns are in one, save it as CSV or .xlsx.")
    return [line.strip() for line in clean(text).splitlines()]
