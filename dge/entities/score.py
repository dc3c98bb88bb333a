"""Score the offline linker on Wikipedia's own links, in articles that its knowledge base has not seen."""

import tempfile
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

from cypher.runtime.errors import DgeError
from dge.entities.build import build_knowledge
from dge.entities.dump import Dump, Page
from dge.entities.knowledge import Knowledge, open_knowledge
from dge.entities.phrases import phrase_key, places, search_terms, tokens
from dge.entities.tagme import RHO, annotate
from dge.entities.wikitext import Article, is_disambiguation, read_article

FOLDS = 5
MOST_ARTICLES = 2000  # So a large dump needs only its first fold.


def score_linker(source: Path, scratch: Path) -> list[dict[str, Any]]:
    counts: Counter[str] = Counter()
    scratch.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="scoring-", dir=scratch) as folder:
        comparisons = (one for fold in range(FOLDS) for one in _hold_out(source, fold, Path(folder) / "knowledge"))
        with closing(comparisons):
            for comparison in islice(comparisons, MOST_ARTICLES):
                counts.update(comparison)
    if not counts["links"]:
        raise DgeError(f"{source} cannot be scored: its articles have no links.")
    measures = {
        "links whose anchor is known": ("known", "links"),
        "right page, of links spotted": ("right", "spotted"),
        "right page, where it is one of several senses": ("ambiguous right", "ambiguous"),
        "the same by commonness alone": ("commonest right", "ambiguous"),
        "precision of an article's pages": ("agreed", "found"),
        "recall of an article's pages": ("agreed", "linked"),
        "recall of those with a known anchor and sense": ("agreed reachable", "reachable"),
    }
    return [
        {"measure": name, "count": counts[part], "of": counts[whole], "share": _share(counts[part], counts[whole])}
        for name, (part, whole) in measures.items()
    ]


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 3) if whole else None


def _hold_out(source: Path, fold: int, path: Path) -> Iterator[Counter[str]]:
    def is_held_out(page: Page) -> bool:
        chosen = zlib.crc32(page.title.encode()) % FOLDS == fold
        return chosen and page.redirect is None and not is_disambiguation(page.title, page.wikitext)

    build_knowledge(source, path, keep=lambda page: not is_held_out(page))
    dump = Dump(source)
    with open_knowledge(path) as knowledge:
        assert knowledge
        for page in filter(is_held_out, dump.pages()):
            yield _compare(knowledge, read_article(page.wikitext, dump.namespaces))


def _compare(knowledge: Knowledge, article: Article) -> Counter[str]:
    mentions = annotate(knowledge, tokens(article.text), rho=0)
    chosen = {(mention.start, mention.end): mention.title for mention in mentions}
    edges = places(article.text, [edge for a, _, offset in article.links for edge in (offset, offset + len(a))])
    counts = Counter(links=len(article.links))
    linked, reachable = set(), set()
    for link, span in zip(article.links, zip(edges[::2], edges[1::2], strict=True), strict=True):
        target = dict(knowledge.search(search_terms(link.target))).get(link.target, link.target)  # Past a redirect.
        senses = [sense.title for sense in knowledge.senses(phrase_key(link.anchor) or 0)]
        linked.add(target)
        reachable |= {target}.intersection(senses)
        counts["known"] += bool(senses)
        if span in chosen:
            counts.update({"spotted": 1, "right": chosen[span] == target})
            if len(senses) > 1 and target in senses:
                counts["ambiguous"] += 1
                counts.update({"ambiguous right": chosen[span] == target, "commonest right": senses[0] == target})
    found = {mention.title for mention in mentions if mention.rho >= RHO}
    sets = {"found": found, "linked": linked, "agreed": found & linked, "reachable": reachable}
    counts.update({name: len(pages) for name, pages in sets.items()} | {"agreed reachable": len(found & reachable)})
    return counts
