"""The guide that Browser plays at login: a debate's graph, and then a slide for each saved query."""

from collections.abc import Sequence
from html import escape

from cypher.browser import palette
from cypher.browser.statements import Values, arguments, debate_statement, literal, runnable
from cypher.saved.library import Query

AWAITING = "MATCH (debate:Debate {awaiting: true}) RETURN debate.date AS date, debate.title AS title ORDER BY date"


def guide(queries: Sequence[Query], values: Values) -> str:
    slides = [_welcome(queries, values), *(_query(query, values) for query in queries)]
    return f'<article class="guide"><carousel class="deck container-fluid">{"".join(slides)}</carousel></article>'


def _welcome(queries: Sequence[Query], values: Values) -> str:
    colours = palette.ATTITUDES | {"SUPPORT": palette.SUPPORT, "OPPOSE": palette.OPPOSE}
    key = "<br>".join(
        f'<span style="background: {colour}; border: 1px solid #777; padding: 0 .6em"></span>&nbsp;{name}'
        for name, colour in colours.items()
    )
    side = (
        f"<h3>debate-graph</h3><p>{key}</p>"
        "<p>Attitudes are inferred, and can be wrong. <code>voted</code> is the record. "
        "A link's direction means nothing.</p>"
    )
    if not queries:
        return _slide(side, "<p>Run <code>dge browser</code> to fill this guide with the saved queries.</p>")
    debate = "".join(
        f"<p>Click &#9655; to draw a debate.</p>{_code(debate_statement(chain))}" for chain in values.get("debate", [])
    )
    links = "<br>".join(
        f'<a data-populate="{escape(runnable(query, values))}" title="{escape(query.question)}">'
        f"{escape(query.name)}</a>"
        for query in queries
    )
    debate += f"<p>Queries leave out the debates that await <code>dge analyse</code>:</p>{_code(AWAITING)}"
    invitation = "<p>Or to run a saved query. Each has a slide too, on which you can change its values.</p>"
    return _slide(side, f'{debate}{invitation}<p style="columns: 12em">{links}</p>')


def _query(query: Query, values: Values) -> str:
    side = f"<h3>{escape(query.name)}</h3><p>{escape(query.question)}</p>"
    main = _code(runnable(query, values))
    if chosen := arguments(query, values):
        settings = "\n".join(f":param {name} => {literal(value)};" for name, value in chosen.items())
        main += (
            f"<p>For other values, edit and run the first of these, and then run the second.</p>"
            f"{_code(settings)}{_code(query.cypher)}"
        )
    return _slide(side, f"<p>{escape(query.description)}</p>{main}")


def _slide(side: str, main: str) -> str:
    return f'<slide class="row-fluid"><div class="col-sm-3">{side}</div><div class="col-sm-9">{main}</div></slide>'


def _code(text: str) -> str:
    return f'<pre class="code runnable" style="max-height: 6.5em; overflow: auto">{escape(text)}</pre>'
