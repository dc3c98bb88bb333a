"""Finding the file or the body that a name stands for, and removing it."""

import hashlib
from pathlib import Path, PurePath
from typing import NamedTuple

from cypher.connection import Graph
from cypher.runtime.notices import note
from cypher.schema import COMMONS
from cypher.scope import body_key
from dge.questions.candidates import LISTED, Candidate, UnresolvedName, nearest
from loader.files.archives import COMPRESSED
from loader.files.file import File
from loader.records import CatalogueEntry
from loader.unload import unload
from loader.write.transcripts import catalogue

_ROLL = "MATCH (roll:Roll {dge: true}) RETURN roll.id AS id, roll.name AS name, roll.sha256 AS sha256"
_MEMBERS_ELSEWHERE = """
MATCH (sitting:Sitting) WHERE sitting.body <> $commons
MATCH (sitting)<-[:HELD_IN|TAKEN_IN]-()<-[:IN_DEBATE*0..1]-()<-[:SPOKE|VOTED]-(mp:MP) WHERE mp.body IS NULL
RETURN 1 LIMIT 1"""
_ANALYSED = """
MATCH (debate:Debate {dge: true}) WHERE debate.analysed IS NOT NULL AND ($all OR debate.body IN $bodies)
RETURN collect(debate.id) AS ids"""


class Unloaded(NamedTuple):
    files: list[str]  # Their ids.
    sittings: int


class Unloadable(NamedTuple):
    entries: list[CatalogueEntry]  # The members file is the one with no dates.
    body: str | None = None  # If the whole of one was named.


def find_target(graph: Graph, name: str) -> Unloadable:
    """By id, content, file's name, body or stem, in that order. Never by part of a name, since this deletes."""
    entries = list(catalogue(graph).values())
    entries += [CatalogueEntry(row["id"], row["name"], "", row["sha256"]) for row in graph.read(_ROLL)]
    path = Path(name).expanduser()
    filename, bare = COMPRESSED.sub("", path.name).casefold(), path.name == name
    named = [one for one in entries if one.name.casefold() == filename]
    found = [one for one in entries if one.id == name]
    if not found and path.is_file():
        sha256 = hashlib.sha256(File(name, filename, path).read()).hexdigest()
        found = [one for one in named or entries if one.sha256 == sha256]
    if not found and named and not bare:
        raise _unresolved(f"{name} is not a file that was loaded, or has changed since. Give one of these ids:", named)
    if not (found := found or named) and bare:
        if whole := [one for one in entries if one.body == body_key(name)]:
            return Unloadable(whole, body_key(name))
        found = [one for one in entries if PurePath(one.name).stem.casefold() == filename]
    if len(found) > 1:
        raise _unresolved(f"{name!r} matches more than one file. Give its path, or one of these ids:", found)
    if not found:
        near = {candidate.id for candidate in nearest(path.name, map(_candidate, entries))}
        bodies = ", ".join(sorted({one.body for one in entries})) or "none"
        message = f"No file or body is called {name!r}. The bodies are: {bodies}.{' Did you mean:' * bool(near)}"
        raise _unresolved(message, [one for one in entries if one.id in near], ambiguous=False)
    return Unloadable(found)


def unload_named(graph: Graph, name: str) -> Unloaded:
    target = find_target(graph, name)
    entries = target.entries
    if target.body == COMMONS and graph.read(_MEMBERS_ELSEWHERE, commons=COMMONS):
        note("The members file stays, since another body's speakers are MPs.")
        entries = [one for one in entries if one.dates]
    members = not all(one.dates for one in entries)
    analysed = graph.read(_ANALYSED, all=members, bodies=list({one.body for one in entries}))[0]["ids"]
    unload(graph, [one.id for one in entries if one.dates], members=members)
    unloaded = Unloaded([one.id for one in entries], sum(len(one.dates) for one in entries))
    what = f"the body {target.body!r}" if target.body else entries[0].label
    note(f"Unloaded {what}. Files: {len(unloaded.files):,}. Sittings: {unloaded.sittings:,}.")
    _analyse_again(graph, analysed)
    return unloaded


def _analyse_again(graph: Graph, ids: list[str]) -> None:
    """A debate's analysis draws on its body's earlier votes and names. Only those whose inputs changed are read."""
    remaining = "MATCH (debate:Debate) WHERE debate.id IN $ids RETURN collect(debate.id) AS ids"
    if left := graph.read(remaining, ids=ids)[0]["ids"]:
        from dge.analysis.pipeline import analyse  # Slow to import.
        from dge.attitude.choice import stored_choice

        if (choice := stored_choice(graph)) and (again := analyse(graph, choice, ids=left, every=True).read):
            note(f"Debates that drew on it, and were analysed again: {again:,}.")


def _candidate(entry: CatalogueEntry) -> Candidate:
    return Candidate(entry.id, entry.label, [entry.name, entry.id])


def _unresolved(message: str, entries: list[CatalogueEntry], *, ambiguous: bool = True) -> UnresolvedName:
    lines = [f"{one.id}  {one.label}" for one in entries[:LISTED]]
    lines += [f"and {len(entries) - LISTED} more"] * (len(entries) > LISTED)
    return UnresolvedName("\n  ".join([message, *lines]), list(map(_candidate, entries)), ambiguous=ambiguous)
