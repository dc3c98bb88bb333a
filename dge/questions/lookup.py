"""MPs, debates, divisions and the rest, found by what users call them.

Each `find_` takes a name or an id, and returns the id. A scope narrows the choice, as does a date written in the name.
"""

import datetime
import re
from collections.abc import Callable
from textwrap import shorten
from typing import Any, TypeVar, Unpack

from cypher.connection import Graph
from cypher.fulltext import all_words
from cypher.runtime.errors import NOTHING_LOADED, DgeError, UsageError
from cypher.runtime.text import words_of
from cypher.saved import library
from cypher.schema import COMMONS
from cypher.scope import Filters, Scope, bodies, find_body, in_scope, over_period
from dge.questions.candidates import Candidate, UnresolvedName, choose, matching, nearest, only
from loader.members.parties import other_names

T = TypeVar("T")

LONGEST = 300
STAGE_WORDS = {
    "first", "second", "third", "reading", "committee", "report", "lords", "amendments", "programme", "money",
}  # fmt: skip

TITLES = r"^(?:(?:the|rt|right|hon|sir|dame|dr|mr|mrs|ms|miss)\.? )+|,? mp$"

SPELT = "any(name IN {names} WHERE normalize(name, NFKD) =~ $letters)"
ACTIVE = "EXISTS { (mp)-[:SPOKE|VOTED]->() }"
OF_THE_BODY = f"""CASE $body WHEN '{COMMONS}' THEN mp.body IS NULL
    ELSE mp.body = $body OR EXISTS {{ (mp)-[:SPOKE|VOTED]->({{body: $body}}) }} END"""
USED = """(EXISTS { (node)<-[:ABOUT|REFERS_TO]-({body: $body}) }
    OR NOT EXISTS { (node)<-[:ABOUT|REFERS_TO]-() })"""  # A topic or an entity, by this body or by none.
MPS = f"""
    OPTIONAL MATCH (mp)-[term:REPRESENTED]->(seat)
    WITH mp, term, seat ORDER BY term.start
    RETURN mp.id AS id, mp.name AS name, coalesce(mp.names, []) AS names, collect(DISTINCT seat.name) AS seats,
           min(term.start.year) AS first, last(collect(toString(coalesce(term.end.year, '')))) AS last,
           any(sat IN collect(term.start <= $until AND coalesce(term.end >= $since, true)) WHERE sat) AS sat,
           {ACTIVE} AS active
    ORDER BY first DESC, id"""
CHAINS = """
    WITH DISTINCT day.chain AS chain
    MATCH (day:Debate {chain: chain})
    OPTIONAL MATCH (day)-[stage:STAGE_OF]->()
    WITH chain, day, stage ORDER BY day.date, day.position
    RETURN chain AS id, toString(min(day.date)) AS date, collect(DISTINCT day.title) AS titles,
           coalesce(head(collect(stage.stage)), head(collect(day.kind))) AS stage,
           sum(day.words) AS words, sum(COUNT { (day)<-[:SPOKE_IN]-() }) > 1 AS debated
    ORDER BY date DESC, words DESC, id"""
ABOUT = """
    CALL db.index.fulltext.queryNodes('speech_text', $words) YIELD node
    MATCH (node)-[:IN_DEBATE]->(day)
    WITH day, count(*) AS matching WHERE matching >= 10 AND 5 * matching >= COUNT { (day)<-[:IN_DEBATE]-() }"""


def find_mp(graph: Graph, text: str, scope: Scope) -> str:
    """Those who spoke or voted in the loaded sittings come before historic namesakes."""
    known = graph.read(
        f"MATCH (mp:MP) WHERE mp.id = $text OR mp.name = $text AND {ACTIVE} WITH mp WHERE {OF_THE_BODY} "
        "RETURN mp.id AS id",
        text=text,
        body=scope.body,
    )
    if len(known) == 1:
        return str(known[0]["id"])
    name, period = _name_and_period(graph, text, scope)
    name = re.sub(TITLES, "", name, flags=re.IGNORECASE)
    spelt = SPELT.format(names="coalesce(mp.names, []) + mp.name")
    rows = graph.read(f"MATCH (mp:MP) WHERE {spelt} AND {OF_THE_BODY} {MPS}", letters=_letters(name), **period)
    found = matching(name, [_mp(row) for row in rows if row["active"]])
    if not found:  # A constituency, a number or a slip, if not a historic MP.
        active = [_mp(row) for row in graph.read(f"MATCH (mp:MP) WHERE {ACTIVE} AND {OF_THE_BODY} {MPS}", **period)]
        found = matching(name, active) or matching(name, map(_mp, rows)) or active
    return choose("MP", name, found)


def find_debate(graph: Graph, text: str, scope: Scope) -> str:
    """By words of the title and the stage, or else by what was said.

    A debate of several days is one candidate, and a name gives the id of its first day: its `chain`.
    """
    if _has(graph, "Debate", text, scope):
        return text
    name, period = _name_and_period(graph, text, scope)
    title = " ".join(word for word in name.split() if word.lower() not in STAGE_WORDS)

    def chains(days: str, **parameters: Any) -> list[Candidate]:
        rows = graph.read(f"{days} AND {in_scope('day')} {CHAINS}", **period, **parameters)
        return [_debate(row) for row in rows]

    if not words_of(title):
        found = chains("MATCH (day:Debate) WHERE true")
    else:
        indexed = "CALL db.index.fulltext.queryNodes('debate_title', $words) YIELD node AS day WHERE true"
        found = chains(indexed, words=all_words(title))
    if not matching(name, found):  # The index knows nothing of accents or of slips.
        rows = graph.read(f"MATCH (d:Debate) WHERE {in_scope('d')} RETURN DISTINCT d.title AS t", **period)
        near = nearest(title, (Candidate(row["t"], row["t"], [row["t"]]) for row in rows), most=50)
        found = chains("MATCH (day:Debate) WHERE day.title IN $titles", titles=[each.id for each in near])
    if words_of(title) and not matching(name, found) and (about := chains(ABOUT, words=all_words(name))):
        return only(_within("debate", period), text, about)
    advice = "`dge query find-debates --subject WORDS` searches what was said."
    return choose(_within("debate", period), name, found, advice=advice)


def find_division(graph: Graph, text: str, scope: Scope) -> str:
    """By words of the title and the motion, or by number."""
    for id in (text, f"uk.org.publicwhip/debate/{text}"):
        if _has(graph, "Division", id, scope):
            return id
    name, period = _name_and_period(graph, text, scope)
    kind, search = _within("division", period), library.read(library.BUNDLED / "find-divisions.cypher").cypher
    number = re.fullmatch(r"(?:division|no\.?|#)? *(\d*)", name.lower())
    rows = graph.read(search, subject=None if number else all_words(name), **period)
    if number:
        found = [_division(row) for row in rows if not number[1] or row["number"] == int(number[1])]
    else:
        found = matching(name, map(_division, rows)) or [_division(row) for row in rows]
    if found:
        return only(kind, text, found)
    everything = [_division(row) for row in graph.read(search, subject=None, **period)]
    return choose(kind, name, everything, advice="`dge query find-divisions` lists them.")


def find_bill(graph: Graph, text: str, scope: Scope) -> str:
    if graph.read("MATCH (bill:Bill {id: $text}) RETURN 1", text=text):
        return text
    name, period = _name_and_period(graph, text, scope)
    rows = graph.read(
        """MATCH (bill:Bill)<-[:STAGE_OF]-(day:Debate {body: $body})
           WITH bill, min(day.date) AS first, max(day.date) AS last WHERE first <= $until AND last >= $since
           RETURN bill.id AS id, bill.title AS title, toString(first) AS first, toString(last) AS last
           ORDER BY last DESC, id""",
        **period,
    )
    bills = [Candidate(row["id"], "{title}, {first} to {last}".format_map(row), [row["title"]]) for row in rows]
    return choose(_within("bill", period), name, bills)


def find_party(graph: Graph, text: str, scope: Scope) -> str:
    """The party's name, which is what votes and speeches record. Initials and plurals will do."""
    _check(graph, text)
    rows = graph.read(
        """MATCH (:Sitting {body: $body})<-[:SAT_IN]-(bench) WHERE bench.party IS NOT NULL
           RETURN DISTINCT bench.party AS name""",
        body=scope.body,
    )
    parties = [
        Candidate(name, name, [name, f"{name}s", re.sub("[^A-Z]", "", name), *_spellings(other_names(name))])
        for name in sorted(row["name"] for row in rows)
    ]
    return choose("party", text, parties, advice=f"The parties are {', '.join(party.id for party in parties)}.")


def find_topic(graph: Graph, text: str, scope: Scope) -> str:
    return _find_by_key(
        graph, "Topic", "name", text, scope, lacking="No topics are stored. Load sittings with `dge run`."
    )


def find_entity(graph: Graph, text: str, scope: Scope) -> str:
    return _find_by_key(
        graph, "Entity", "title", text, scope, lacking="No entities are linked. Run `dge entities link`."
    )


FINDERS = {
    "mp": find_mp,
    "party": find_party,
    "debate": find_debate,
    "division": find_division,
    "bill": find_bill,
    "topic": find_topic,
    "entity": find_entity,
}


def find(graph: Graph, kind: str, text: str, **filters: Unpack[Filters]) -> str:
    """The id of one thing, in whichever body has it."""
    return in_some_body(graph, filters, lambda scope: FINDERS[kind](graph, text, scope))[1]


def in_some_body(graph: Graph, filters: Filters, look_up: Callable[[Scope], T]) -> tuple[Scope, T]:
    """The body that is asked for. If none is, the Commons, or else the one body in which the names mean something."""
    named = filters.get("body")
    found, failures = {}, []
    for body in [find_body(graph, named)] if named else bodies(graph) or [COMMONS]:
        try:
            scope = over_period(graph, Scope(body=body), filters)
            found[scope] = look_up(scope)
        except DgeError as error:
            if isinstance(error, UnresolvedName) and error.ambiguous:
                raise
            failures.append(error)
        if found and body == COMMONS:
            break
    if len(found) > 1:
        choices = [Candidate(scope.body, scope.body, [scope.body]) for scope in found]
        message = f"That could be of several bodies. Choose one with --body: {', '.join(one.id for one in choices)}."
        raise UnresolvedName(message, choices, ambiguous=True)
    if not found:
        raise failures[0]
    return found.popitem()


def body_of(graph: Graph, label: str, id: str) -> str | None:
    rows = graph.read(f"MATCH (node:{label} {{id: $id}}) RETURN node.body AS body", id=id)
    return str(rows[0]["body"]) if rows else None


def _has(graph: Graph, label: str, id: str, scope: Scope) -> bool:
    """Whether an id is one of this body's. Another's is never taken for a name."""
    if (body := body_of(graph, label, id)) not in (None, scope.body):
        raise UnresolvedName(f"{id} is of the body {body}, and not of {scope.body}.")
    return body is not None


def _spellings(names: list[str]) -> list[str]:
    return [*names, *(name.replace(" ", "") for name in names)]


def _find_by_key(graph: Graph, label: str, key: str, text: str, scope: Scope, *, lacking: str) -> str:
    if graph.read(f"MATCH (node:{label} {{{key}: $text}}) WHERE {USED} RETURN 1", text=text, body=scope.body):
        return text
    _check(graph, text)
    for condition in (SPELT.format(names=f"[node.{key}]"), "true"):
        statement = f"MATCH (node:{label}) WHERE {condition} AND {USED} RETURN node.{key} AS name ORDER BY name"
        found = [
            Candidate(row["name"], row["name"], [row["name"]])
            for row in graph.read(statement, letters=_letters(text), body=scope.body)
        ]
        if matching(text, found):
            break
    if not found:
        raise DgeError(lacking)
    return choose(label.lower(), text, found)


def _letters(text: str) -> str:
    """A pattern for any name with a word that begins as one of these does, so that Neo4j can send few candidates."""
    words = "|".join(r"\P{L}*".join(word) for word in words_of(text))
    return rf"(?isu)(?:.*\P{{L}})?(?:{words}).*"


def _check(graph: Graph, text: str) -> None:
    if not words_of(text):
        raise UsageError(f"{text!r} is not a name.")
    if len(text) > LONGEST:
        raise UsageError(f"A name has at most {LONGEST} characters.")
    if not graph.read("MATCH (sitting:Sitting) RETURN 1 LIMIT 1"):
        raise DgeError(NOTHING_LOADED)


def _name_and_period(graph: Graph, text: str, scope: Scope) -> tuple[str, dict[str, Any]]:
    _check(graph, text)
    if written := re.search(r"(?<![\w/])\d{4}-\d\d-\d\d(?![\w/.])", text):
        try:
            day = datetime.date.fromisoformat(written[0])
        except ValueError:
            raise UsageError(f"{written[0]} is not a date.") from None
        text, scope = text.replace(written[0], ""), Scope(day, day, scope.body)
    return text.strip(" ,"), scope.parameters


def _within(kind: str, period: dict[str, Any]) -> str:
    return kind if period["undated"] else f"{kind} of those dates"


def _mp(row: dict[str, Any]) -> Candidate:
    names = [row["name"], *row["names"], row["id"].rpartition("/")[2]]
    names += [f"{row['name']} {seat}" for seat in row["seats"]]
    seat = f" ({row['seats'][-1]}, {row['first']}–{row['last']})" if row["seats"] else ""
    return Candidate(row["id"], row["name"] + seat, names, row["sat"])


def _debate(row: dict[str, Any]) -> Candidate:
    label = f"{row['titles'][0]} ({row['stage']}, {row['date'] or 'no date'}, {row['words']:,} words)"
    names = [*(f"{title} {row['stage']}" for title in row["titles"]), *row["titles"]]
    return Candidate(row["id"], label, names, row["debated"])


def _division(row: dict[str, Any]) -> Candidate:
    """Its name leaves out the motion's own words: a subject does not name one of its votes for coming early in it."""
    motion = " ".join((row["motion"] or "").split())
    numbered = re.search(r"(?:amendment|clause|schedule) \(?(?:\d+\w?|[a-z]\))", motion[:100], re.IGNORECASE)
    title = f"{row['title']}: " if row["title"] else ""
    label = f"no. {row['number']} of {row['date']}, {row['ayes']}–{row['noes']}, {title}{shorten(motion, 90)}"
    return Candidate(row["division"], label, [f"{title} {row['kind'] or ''} {numbered[0] if numbered else ''}"])
