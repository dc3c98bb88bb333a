"""The tables that can be asked for."""

from enum import StrEnum

TableName = StrEnum("TableName", "paper counts summary debates groups confidence links outcomes undivided targets all")
