"""A file's text, however it was last saved."""


def decode(content: bytes) -> str:
    from bs4 import UnicodeDammit  # Slow to import.

    return UnicodeDammit(content, user_encodings=["utf-8", "cp1252", "mac_roman"]).unicode_markup or ""
