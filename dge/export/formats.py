"""Networks and tables, written a row at a time in the format that a file's ending names."""

import datetime
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from xml.sax.saxutils import escape, quoteattr

from cypher.runtime.csv_writer import cell, write_csv

Columns = Mapping[str, type]

ROW_GROUP = 10_000
REMEMBERED = 1 << 14  # Of the values last written: a large network has few different ones.
XML_TYPES = {str: "string", int: "long", float: "double", bool: "boolean"}
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class TypedTable(NamedTuple):
    columns: Columns
    rows: Iterable[Sequence[Any]]


class Network(NamedTuple):
    """Undirected. A node is an id and then its columns, `name` first; an edge is two ids and then its columns."""

    about: dict[str, str]
    node_columns: Columns
    nodes: Sequence[Sequence[Any]]
    edge_columns: Columns
    edges: Iterable[Sequence[Any]]
    shown: Sequence[str]  # The node columns that an edge list repeats for both ends.


def graphml(network: Network) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    columns: dict[str, Columns] = {
        "graph": dict.fromkeys(network.about, str),
        "node": {"label": str, **network.node_columns},  # Gephi and yEd show `label`.
        "edge": network.edge_columns,
    }
    for owner, own in columns.items():
        for name, kind in own.items():
            yield f'<key id="{owner}_{name}" for="{owner}" attr.name="{name}" attr.type="{XML_TYPES[kind]}"/>\n'

    @lru_cache(REMEMBERED)
    def data(owner: str, *values: Any) -> str:
        given = _given(columns[owner], values)
        return "".join(f'<data key="{owner}_{name}">{_text(value)}</data>' for name, value in given)

    yield f'<graph edgedefault="undirected">\n{data("graph", *network.about.values())}\n'
    for id, name, *values in network.nodes:
        yield f"<node id={_quoted(id)}>{data('node', name, name, *values)}</node>\n"
    for source, target, *values in network.edges:
        yield f"<edge source={_quoted(source)} target={_quoted(target)}>{data('edge', *values)}</edge>\n"
    yield "</graph>\n</graphml>\n"


def gexf(network: Network) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<gexf xmlns="http://www.gexf.net/1.2draft" version="1.2">\n'
    description = "\n".join(f"{name}: {value}" for name, value in network.about.items())
    yield f"<meta><creator>debate-graph</creator><description>{_text(description)}</description></meta>\n"
    yield '<graph defaultedgetype="undirected" mode="static">\n'
    columns = {"node": network.node_columns, "edge": network.edge_columns}
    for owner, own in columns.items():
        yield f'<attributes class="{owner}" mode="static">\n'
        for name, kind in own.items():
            if name != "weight":  # GEXF has its own place for it.
                yield f'<attribute id="{name}" title="{name}" type="{XML_TYPES[kind]}"/>\n'
        yield "</attributes>\n"

    @lru_cache(REMEMBERED)
    def data(owner: str, *values: Any) -> str:
        given = [(name, value) for name, value in _given(columns[owner], values) if name != "weight"]
        cells = "".join(f'<attvalue for="{name}" value={_quoted(value)}/>' for name, value in given)
        return f"<attvalues>{cells}</attvalues>"

    yield "<nodes>\n"
    for id, *values in network.nodes:
        yield f"<node id={_quoted(id)} label={_quoted(values[0])}>{data('node', *values)}</node>\n"
    yield "</nodes>\n<edges>\n"
    weight = list(network.edge_columns).index("weight")
    for number, (source, target, *values) in enumerate(network.edges):
        head = f'id="{number}" source={_quoted(source)} target={_quoted(target)} weight="{values[weight]}"'
        yield f"<edge {head}>{data('edge', *values)}</edge>\n"
    yield "</edges>\n</graph>\n</gexf>\n"


def vna(network: Network) -> Iterator[str]:
    """NetDraw takes only numbers on ties, and has no way to write a quotation mark or a line break in a value."""

    def line(values: Iterable[Any]) -> str:
        return " ".join(map(_vna_value, values)) + "\r\n"

    yield f"*Node data\r\nID {' '.join(network.node_columns)}\r\n"
    yield from map(line, network.nodes)
    yield "*Node properties\r\nID shortlabel\r\n"
    yield from (line(node[:2]) for node in network.nodes)
    numeric = {name: place for place, (name, kind) in enumerate(network.edge_columns.items(), 2) if kind is not str}
    yield f"*Tie data\r\nFROM TO {' '.join(numeric)}\r\n"
    for edge in network.edges:
        yield line([*edge[:2], *(edge[place] for place in numeric.values())])


def edge_list(network: Network) -> TypedTable:
    places = [1 + list(network.node_columns).index(name) for name in network.shown]
    ends = {node[0]: [node[place] for place in places] for node in network.nodes}
    columns = {"source": str, "target": str, **network.edge_columns}
    columns |= {f"{end}_{name}": network.node_columns[name] for end in ("source", "target") for name in network.shown}
    return TypedTable(columns, ([*edge, *ends[edge[0]], *ends[edge[1]]] for edge in network.edges))


def write_table_csv(table: TypedTable, path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        write_csv(file, list(table.columns), table.rows)


def write_parquet(table: TypedTable, path: Path) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    types = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_(), datetime.date: pa.date32()}
    schema = pa.schema([(name, types[kind]) for name, kind in table.columns.items()])
    rows = iter(table.rows)
    with path.open("wb") as file, pq.ParquetWriter(file, schema, compression="zstd") as writer:
        while group := list(islice(rows, ROW_GROUP)):
            writer.write_table(pa.table(list(zip(*group, strict=True)), schema=schema))


def _as_text(lines: Callable[[Network], Iterator[str]]) -> Callable[[Network, Path], None]:
    def write(network: Network, path: Path) -> None:
        with path.open("w", encoding="utf-8", newline="") as file:
            file.writelines(lines(network))

    return write


TABLE_WRITERS: dict[str, Callable[[TypedTable, Path], None]] = {".csv": write_table_csv, ".parquet": write_parquet}
NETWORK_WRITERS: dict[str, Callable[[Network, Path], None]] = {
    ".graphml": _as_text(graphml),
    ".gexf": _as_text(gexf),
    ".vna": _as_text(vna),
    ".csv": lambda network, path: write_table_csv(edge_list(network), path),
    ".parquet": lambda network, path: write_parquet(edge_list(network), path),
}


def _given(columns: Columns, values: Iterable[Any]) -> list[tuple[str, Any]]:
    return [(name, value) for name, value in zip(columns, values, strict=True) if value is not None]


def _text(value: Any) -> str:
    return escape(_NOT_XML.sub("", value), {"\r": "&#13;"}) if isinstance(value, str) else cell(value)


@lru_cache(REMEMBERED, typed=True)
def _quoted(value: Any) -> str:
    return quoteattr(_NOT_XML.sub("", cell(value)))


@lru_cache(REMEMBERED, typed=True)
def _vna_value(value: Any) -> str:
    if isinstance(value, int | float):
        return f"{value:.6f}".rstrip("0").rstrip(".")
    return '"' + " ".join(_NOT_XML.sub("", cell(value)).replace('"', "'").split()) + '"'
