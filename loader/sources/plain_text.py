"""Plain text. Excel's "Unicode text" has the same ending, and is a table."""

from cypher.runtime.csv_reader import CsvRow, clean, find_header
from cypher.runtime.encoding import decode
from loader.files.file import HEAD_BYTES, File
from loader.sources import spreadsheet
from loader.sources.columns import is_plain_header
from loader.sources.turns import is_transcript, read_lines


def recognises(file: File) -> bool:
    return spreadsheet.recognises(file) or is_transcript(_lines(decode(file.head())))


def read_turns(name: str, content: bytes) -> list[CsvRow]:
    if find_header(clean(decode(content[:HEAD_BYTES])), is_plain_header):
        return spreadsheet.read_turns(name, content)
    return read_lines(name, _lines(decode(content, name=name)))


def _lines(text: str) -> list[str]:
    return [line.strip() for line in clean(text).splitlines()]
