"""Opening a Word or Excel file, which is a zip archive."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from cypher.runtime.errors import DgeError
from loader.files.archives import BOUNDED, MB
from loader.files.file import MAX_BYTES


@contextmanager
def opening(name: str, content: bytes, kind: str) -> Iterator[io.BytesIO]:
    """Any failure within is taken for damage: the libraries raise all sorts."""
    try:
        parts = zipfile.ZipFile(io.BytesIO(content)).infolist()
        refuse_over_limit(name, sum(part.file_size for part in parts))
        if any(part.compress_type not in BOUNDED for part in parts):
            raise ValueError("it uses an unusual compression")
        with warnings.catch_warnings(action="ignore"):  # Of styles and extensions, which hold no words.
            yield io.BytesIO(content)
    except DgeError:
        raise
    except Exception as error:
        raise DgeError(f"{name}: it is not {kind}, is damaged, or has a password ({error}). Save it again.") from None


def refuse_over_limit(name: str, size: int) -> None:
    if size > MAX_BYTES:
        raise DgeError(f"{name}: it unpacks to more than the limit of {MAX_BYTES // MB} MB.")
