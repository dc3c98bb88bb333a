"""One's own files, invented, and a way to read them with no store."""

import io
import json

import docx
import openpyxl

from loader.members.calendar import read_calendar
from loader.members.house import Commons
from loader.members.roll import read_roll
from loader.records import CatalogueEntry
from loader.sources.formats import source_of
from tests.in_process import SAMPLE

COMMONS = Commons(read_roll("people.json", (SAMPLE / "people.json").read_bytes()), read_calendar())


def read_own(name, content, **options):
    entry = CatalogueEntry("csv:council", name, "", "", "council", json.dumps(options))
    return source_of(name).read(name, entry, content.encode() if isinstance(content, str) else content, COMMONS)


def document(*paragraphs):
    made, file = docx.Document(), io.BytesIO()
    for paragraph in paragraphs:
        made.add_paragraph(paragraph)
    made.save(file)
    return file.getvalue()


def workbook(**sheets):
    made, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = made.create_sheet(name)
        for row in rows:
            sheet.append(row)
    made.save(file)
    return file.getvalue()
