"""Telling "Ann Birch: words" from a sentence with a colon in it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from loader.sources.debates import name_key

CLOCK = r"\d{1,3}:\d\d(?::\d\d)?(?:[.,]\d+)?"
_STAMP = rf"[\[(]?{CLOCK}(?: ?[AaPp][Mm])?[\])]?"
_BEFORE = rf"(?:{_STAMP}[ -]+|>> ?|[-•] )?\**"
_LABEL = re.compile(rf"{_BEFORE}([^\W\d_][^:：]{{0,99}}?)(?: {_STAMP})?\** ?[:：]\**(?![/\d]\S)(.*)")
_PARTICLES = re.compile(r"a[lp]|and|bin|d[aeiu]|de[lnr]|el|for|l[ae]|of|the|v[ao]n|y")
_NOT_NAMES = re.compile(
    r"(first|second|third|fourth|final|last)(ly)?|one|two|three|again|also|and|but|so|yes|no|well|look|remember|quote"
    r"|n ?b|p ?s|notes?|example|for example|answer|reason|result|summary|conclusion|action|decision|resolved|agreed"
    r"|votes?|for|against|ayes|noes|abstain|abstentions?|amendment|recommendation|source|update|agenda( item.*)?"
    r"|(item|option|step|point|page|part|section|clause) (\w|\d\w*|one|two|three|four|five)"
    r"|(meeting )?(title|date|time)|debate|subject|topic|motion"
    r"|meeting|transcript|venue|location|duration|(also |members )?present|in attendance|attendees|participants"
    r"|apologies|from|to|cc|re|info|debug|warning|error|todo"
)
_ROLE = re.compile(r"(\w+ ){0,3}(speaker|member|public|audience|officer|resident|clerk|chair\w*|voice|guest)( \d+)?")
_AS_WRITTEN = re.compile(r"(?!MRS?$|MS$|DR$|ST$|RT$|NG$)[^AEIOUY]{1,3}|[MOC]BE|CEO|II+")


def split_labels(lines: Sequence[str]) -> list[tuple[str | None, str]]:
    """Each line's speaker, if it begins with one, and its words."""
    found = [labelled(line) for line in lines]
    uses = Counter(label for label, _ in found if label and not _NOT_NAMES.fullmatch(name_key(label)))
    names = {label for label in uses if is_name(label) or _ROLE.fullmatch(label.lower())}
    if 2 * sum(uses[name] for name in names if name.isupper()) > sum(uses[name] for name in names):
        names = {name for name in names if name.isupper() or " " in name or uses[name] > 1}
    keys = set(map(name_key, names))
    short = {label for label in uses if label.count(" ") < 3 and (label.islower() or " " not in label)}
    names |= {label for label in uses if name_key(label) in keys or (label in short and (uses[label] > 1 or not keys))}
    return [
        (label, words) if label in names else (None, line) for line, (label, words) in zip(lines, found, strict=True)
    ]


def labelled(line: str) -> tuple[str | None, str]:
    """What comes before a colon, name or not, and what follows."""
    found = _LABEL.match(" ".join(line.split()))
    return (found[1].strip(), found[2].strip()) if found else (None, line)


def is_name(label: str) -> bool:
    words = re.sub(r"\b(d['’]|al-)|,", " ", _bare(label)).split()
    capitals = all(_PARTICLES.fullmatch(word) or not word[0].islower() for word in words)
    sentence = re.search(r'[?!"“]|^I ', label) or (words and _PARTICLES.fullmatch(words[-1]))
    return 0 < len(words) <= 8 and capitals and not sentence


def plain_names(labels: Iterable[str]) -> dict[str, str]:
    """Each label as a name: not in capitals, and with its "(Guest)" or "(Fenby)" only if that tells two apart."""
    distinct = set(labels)
    asides = defaultdict(set)
    for label in distinct:
        if _bare(label) != label:
            asides[name_key(_bare(label))].add(name_key(label))
    names = {label: label if len(asides[name_key(_bare(label))]) > 1 else _bare(label) for label in distinct}
    written = {name_key(name): name for name in sorted(names.values()) if not name.isupper()}
    return {
        label: written.get(name_key(name)) or re.sub(r"[^\W\d]+", _capitalised, name) if name.isupper() else name
        for label, name in names.items()
    }


def _bare(label: str) -> str:
    return re.sub(r"(?<=\S) ?[(\[].*[)\]]$", "", label)


def _capitalised(word: re.Match[str]) -> str:
    if _AS_WRITTEN.fullmatch(word[0]):
        return word[0]
    return f"Mc{word[0][2:].title()}" if word[0].startswith("MC") else word[0].title()
