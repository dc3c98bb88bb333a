"""Scoring the methods, and making one's own."""

import shlex
from collections.abc import Sequence
from typing import Any

from cypher.runtime.errors import DgeError, UsageError
from cypher.runtime.files import replacing
from cypher.runtime.notices import note
from cypher.scope import Filters
from dge.analysis.debates import select
from dge.attitude import lexicon as lexicons
from dge.attitude.choice import Choice, choose, stored_choice
from dge.attitude.methods import MethodName
from dge.evaluation.evaluation import Evaluation
from dge.evaluation.handeset import read_handeset
from dge.evaluation.names import TableName
from dge.evaluation.predictions import METHODS, SENTIWORDNET, Predictions
from dge.evaluation.scoring import score_debates
from dge.evaluation.tables import summary
from dge.questions.caveats import scope_for
from dge.store.access import Access, PathName, path_of
from dge.store.table import Rows


def evaluate(
    access: Access[Rows],
    tables: Sequence[str],
    methods: Sequence[str],
    lexicon: PathName | None,
    handeset: PathName | None,
    filters: Filters,
    **options: bool,
) -> dict[str, Rows]:
    if unknown := set(tables) - set(TableName):
        raise UsageError(f"A table is one of {', '.join(TableName)}, not {unknown.pop()!r}.")
    names = [str(name) for name in (TableName if TableName.all in tables else tables) if name != TableName.all]
    names = [*names, "handeset"] if handeset else names or ["paper", "counts", "summary"]
    extracts = read_handeset(path_of(handeset)) if handeset else []
    own = choose(None, path_of(lexicon) if lexicon else None)
    with access.reading() as graph:
        choices = [*(map(choose, methods) if methods else [*METHODS, stored_choice(graph)]), own]
        by_name = {choice.name: choice for choice in choices if choice}
        evaluation = Evaluation(graph, scope_for(graph, filters), [*by_name.values()], extracts=extracts, **options)
        return {name: access.table(rows, title=title) for name, title, rows in evaluation.tables(dict.fromkeys(names))}


def train(access: Access[Any], output: PathName | None, filters: Filters, *, encoder: bool) -> dict[str, float]:
    from dge.attitude.training.train import train  # Slow to import.

    folder = path_of(output) if output else access.home / "model"
    with access.reading() as graph:
        accuracy = train(graph, folder, scope_for(graph, filters), encoder=encoder)
        note(f"Cross-validated accuracy on votes: speech {accuracy['speech']:.3f}, stance {accuracy['stance']:.3f}.")
        note(f"Wrote {folder}." + ("" if output else " Now run `dge analyse`, and `dge evaluate` to score it."))
    return accuracy


def lexicon(access: Access[Rows], output: PathName | None, filters: Filters, *, terms: int, force: bool) -> Rows:
    if output is None:
        access.home.mkdir(parents=True, exist_ok=True)
    path = path_of(output) if output else access.home / "lexicon.tsv"
    if path.is_file() and not force and not lexicons.is_unedited(path.read_text("utf-8", errors="replace")):
        raise DgeError(f"{path} exists, and is not an unedited lexicon. Choose another name, or add --force.")
    with access.reading() as graph:
        scope = scope_for(graph, filters)
        with replacing(path) as part:
            training, testing = lexicons.two_parts(graph, select(graph, scope))
            usage = lexicons.read_usage(graph, scope.body, training)
            scores = lexicons.derive(usage)
            text = lexicons.lexicon_text(scores)
            part.write_text(text, "utf-8", newline="\n")
        predictions = Predictions(graph, scope.body, [Choice(MethodName.lexicon.value, text), SENTIWORDNET])
        note(f"Wrote {len(scores):,} terms to {path}, from {len(usage.chains):,} speakers.")
        if scored := list(summary(score_debates(graph, testing, predictions).scores)):
            accuracies = ", ".join(f"{row['method']} {row['accuracy']:.3f}" for row in scored)
            note(f"Accuracy on {scored[0]['speakers']:,} held-out speakers: {accuracies}.")
        note(f"Use it with: dge analyse --lexicon {shlex.quote(str(path))}")
        return access.table(lexicons.strongest(scores, usage, each=terms))
