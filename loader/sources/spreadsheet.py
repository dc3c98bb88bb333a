"""A CSV file with a turn in each row."""

from cypher.runtime.csv_reader import CsvRow, clean, find_header, read_grid
from cypher.runtime.encoding import decode
from loader.files.file import File
from loader.sources.columns import REQUIRED, is_header, is_plain_header, turns_of


def recognises(file: File) -> bool:
    return find_header(clean(decode(file.head())), is_plain_header) is not None


def read_turns(name: str, content: bytes) -> list[CsvRow]:
    return turns_of(read_grid(name, content, REQUIRED, is_header))
