"""The source that reads each kind of file."""

from loader.sources import captions, plain_text, spreadsheet, word, workbook
from loader.sources.own import Own, TurnReader
from loader.sources.source import Source
from loader.sources.theyworkforyou import TheyWorkForYou

_OWN: dict[str, TurnReader] = {
    "csv": spreadsheet, "tsv": spreadsheet, "xlsx": workbook, "txt": plain_text, "vtt": captions, "docx": word,
}  # fmt: skip
SOURCES: dict[str, Source] = {"xml": TheyWorkForYou(), **dict.fromkeys(_OWN, Own(_OWN))}


def source_of(filename: str) -> Source:
    return SOURCES[filename.lower().rpartition(".")[2]]
