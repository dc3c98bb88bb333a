"""A file's text, however it was last saved."""

from cypher.runtime.notices import warn

_ASSUMED = {"cp1252": "Windows-1252 (cp1252)", "mac_roman": "Mac Roman"}


def decode(content: bytes, *, name: str | None = None) -> str:
    """Given the file's name, this says so if an encoding had to be assumed."""
    from bs4 import UnicodeDammit  # Slow to import.

    read = UnicodeDammit(content, user_encodings=["utf-8", *_ASSUMED])
    if name and (assumed := _ASSUMED.get(read.original_encoding or "")):
        warn(
            f"{name} is not all UTF-8, so the encoding {assumed} was assumed. "
            "If names or accents look wrong, save it as UTF-8."
        )
    return read.unicode_markup or ""
