"""From a user's choice of method to the method itself."""

from pathlib import Path
from typing import NamedTuple

from cypher import schema
from cypher.connection import Graph
from cypher.runtime.encoding import decode
from cypher.runtime.errors import UsageError
from dge.analysis.method import Method
from dge.attitude.methods import DEFAULT, SHIPPED, TRAINED, MethodName
from dge.attitude.sentiwordnet import LexiconMethod, parse_lexicon
from dge.attitude.trained import TrainedMethod


class Choice(NamedTuple):
    """A method by name and, for the paper's method, the text of a lexicon to use in place of SentiWordNet."""

    name: str = DEFAULT.value
    lexicon: str | None = None

    def build(self, graph: Graph, body: str = schema.COMMONS) -> Method:
        if self.name in TRAINED:
            return TrainedMethod(graph, body, stance=self.name == MethodName.stance)
        return LexiconMethod(self.lexicon)


def choose(method: str | None, lexicon: Path | None = None) -> Choice | None:
    if method is not None and method not in SHIPPED:
        raise UsageError(f"The method is one of {', '.join(SHIPPED)}, not {method!r}.")
    if lexicon is None:
        return Choice(str(method)) if method else None
    if method not in (None, MethodName.sentiwordnet):
        raise UsageError("--lexicon goes with --method sentiwordnet.")
    text = decode(lexicon.read_bytes())
    parse_lexicon(text, name=str(lexicon))
    return Choice(MethodName.lexicon.value, text)


def stored_choice(graph: Graph) -> Choice | None:
    marker = schema.marker(graph)
    return Choice(marker["method"], marker.get("lexicon")) if "method" in marker else None
