"""Rebuild the shipped lemmas and lexicon from NLTK's copies of WordNet 3.0 and SentiWordNet 3.0.

python -m nltk.downloader wordnet sentiwordnet
python -m benchmarks.rebuild.lexicon
"""

import gzip
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from nltk.corpus import sentiwordnet, wordnet

from dge.analysis.text.lemmas import LEMMAS
from dge.attitude.sentiwordnet import SENTIWORDNET, format_lexicon

PARTS = "nvar"
CREDIT = "Compiled from SentiWordNet 3.0 (Baccianella, Esuli and Sebastiani, 2010). Licence: CC BY-SA 3.0."


def lemmas_of(part: str) -> list[str]:
    return [name for name in wordnet.all_lemma_names(part) if name.isalpha()]


def forms() -> Iterator[str]:
    """Every word that WordNet's own rules could take back to a lemma."""
    for part in PARTS:
        yield from filter(str.isalpha, wordnet._exception_map[part])
        for name in lemmas_of(part):
            yield name
            for inflected, plain in wordnet.MORPHOLOGICAL_SUBSTITUTIONS[part]:
                if name.endswith(plain):
                    yield name.removesuffix(plain) + inflected


@cache
def commonness(name: str, part: str) -> tuple[int, int]:
    """Uses in WordNet's tagged texts, then the number of senses."""
    senses = wordnet.lemmas(name, part)
    return sum(sense.count() for sense in senses), len(senses)


def commonest_term(form: str) -> str | None:
    readings = [(name, part) for part in PARTS for name in wordnet._morphy(form, part)]
    if len(readings) > 1:
        readings.sort(key=lambda reading: commonness(*reading), reverse=True)
    return "#".join(readings[0]) if readings else None


def score(name: str, part: str) -> float:
    """The highest by magnitude among the term's synsets; of two as high, the commoner sense's."""
    synsets = (sentiwordnet.senti_synset(sense.synset().name()) for sense in wordnet.lemmas(name, part))
    return max((synset.pos_score() - synset.neg_score() for synset in synsets if synset), key=abs, default=0.0)


def main() -> None:
    terms = {form: term for form in sorted(set(forms())) if (term := commonest_term(form))}
    table = "".join(f"{form}\t{term}\n" for form, term in terms.items())
    Path(str(LEMMAS)).write_bytes(gzip.compress(table.encode(), mtime=0))
    scores = {term: score(*term.split("#")) for term in set(terms.values())}
    Path(str(SENTIWORDNET)).write_text(format_lexicon(scores, comment=CREDIT), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
