"""Choosing what to analyse, and saying what came of it."""

from pathlib import Path
from typing import Unpack

from cypher.connection import Graph
from cypher.runtime.notices import note
from cypher.scope import Filters, Scope, bodies, find_body, over_period
from dge.analysis.debates import chain_of, select
from dge.analysis.pipeline import Analysed, analyse
from dge.attitude.choice import Choice, choose, stored_choice
from dge.questions.lookup import find


def analyse_debates(
    graph: Graph,
    *,
    method: str | None = None,
    lexicon: Path | None = None,
    debate: str | None = None,
    every: bool = False,
    force: bool = False,
    **filters: Unpack[Filters],
) -> Analysed:
    choice = choose(method, lexicon) or stored_choice(graph) or Choice()
    ids = chain_of(graph, find(graph, "debate", debate, **filters)) if debate else _debates_within(graph, filters)
    done = analyse(graph, choice, ids=ids, every=every or bool(debate), force=force)
    if done.debates:
        debates = f"{done.debates:,} debate{'s' * (done.debates > 1)}"
        note(f"Analysed {debates} by {done.method}: {done.speakers:,} speakers, {done.links:,} links.")
    elif done.read:
        note(f"None of {done.read:,} debates gave a graph: that needs sides to take, and a speaker of 50 words.")
    else:
        note("Nothing new to analyse.")
    return done


def _debates_within(graph: Graph, filters: Filters) -> set[str] | None:
    """None for all of them. Dates alone narrow every body."""
    if not any(filters.values()):
        return None
    one = filters.get("body") or filters.get("session")
    scopes = [Scope(body=body) for body in ([find_body(graph, filters.get("body"))] if one else bodies(graph))]
    return {each.id for scope in scopes for each in select(graph, over_period(graph, scope, filters), every=True)}
