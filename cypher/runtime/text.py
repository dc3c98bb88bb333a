"""Text as it is compared."""

import re
import unicodedata


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    return "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))


def words_of(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    return re.findall(r"\w+", re.sub("['’]", "", without_accents(text).casefold()))
