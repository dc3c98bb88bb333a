"""Our labels, relationships, constraints and indexes, and the marker that says whose database this is.

Every node that we create has `dge: true`. Nothing without it is ever changed or deleted.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from cypher.connection import Graph, Row, Transaction
from cypher.runtime.errors import DgeError
from cypher.runtime.notices import note

FORMAT = 2
COMMONS = "commons"  # The body of all that comes from Hansard.

# Each label's properties, beside `dge`. Any other property is a user's.
PROPERTIES = {
    label: names.split()
    for label, names in {
        "Bench": "party seats speeches words mps mp_speeches mp_words",
        "Bill": "id title",
        "Constituency": "name since",
        "Correction": "id field value author reason sitting debate motion mp division problem",
        "Debate": "id body position date url title subject kind grouped chain words predicted model analysed awaiting "
        "linked corrected inferred_division inferred_aye_means",
        "Detached": "was_label was_in was_keys was_id",
        "Division": "id body number position date url title ayes noes carried free deferred rebels voted_elsewhere "
        "divisions_that_day corrected inferred_free",
        "Entity": "title kind url",
        "MP": "id body name names since",
        "Motion": "id text kind sides url outcome",
        "Party": "id name since",
        "Roll": "id name sha256 content",
        "Sitting": "id body date chamber session revision predicted",
        "Speaker": "id mp name party government role words attitude method probability evidence evidence_url "
        "speech_probability speech_evidence speech_evidence_url voted record basis day_rank consistent corrected "
        "inferred_attitude inferred_evidence inferred_evidence_url",
        "Speech": "id body position date url text words speaker heading party government chair",
        "Tally": "party seats ayes noes both split",
        "Topic": "name debates general linked",
        "Transcript": "id body name revision sha256 content context summaries options",
    }.items()
}
LABELS = [*PROPERTIES, "DebateGraph", "DebateGraphLock"]
ATTITUDE_LABELS = ["Positive", "Negative", "Neutral", "Objective"]
# Start, type and end. Any other relationship is a user's.
RELATIONSHIPS = [
    tuple(pattern.split())
    for pattern in """MP MEMBER_OF Party, MP REPRESENTED Constituency, MP SPOKE Speech, MP MOVED Motion,
    MP VOTED Division, MP REBELLED_AGAINST Tally, MP TOOK_PART_AS Speaker, Sitting READ_FROM Transcript,
    Bench SAT_IN Sitting, Tally TALLY_OF Division, Division TAKEN_IN Sitting, Division DECIDED Motion,
    Debate HELD_IN Sitting, Debate CONSIDERED Motion, Debate TESTED_BY Division, Debate STAGE_OF Bill,
    Debate RESUMES Debate, Debate ABOUT Topic, Topic ALIGNED_WITH Entity, Speech IN_DEBATE Debate,
    Speech INTERVENED_ON Speech, Speech MENTIONS MP, Speech REFERS_TO Entity, Speech PREDICTED_TOPIC Topic,
    Speaker SPOKE_IN Debate, Speaker SUPPORT Speaker, Speaker OPPOSE Speaker,
    Correction CORRECTS Speaker, Correction CORRECTS Debate, Correction CORRECTS Division""".split(",")  # noqa: SIM905
]
RELATIONSHIP_PROPERTIES = [
    "aye_means", "corrected", "count", "division", "end", "government", "main", "minority", "no_means", "party",
    "position", "probability", "rank", "rebel", "salience", "score", "similarity", "stage", "start", "teller", "value",
    "vote",
]  # fmt: skip

KEYS = {label: names[0] for label, names in PROPERTIES.items() if label not in ("Bench", "Detached", "Tally")}
KEYS |= {"DebateGraph": "id"}
RANGE_INDEXES = [
    ("Debate", "awaiting"), ("Debate", "date"), ("Debate", "chain"), ("Division", "date"), ("MP", "name"),
    ("Sitting", "date"),
]  # fmt: skip
FULL_TEXT_INDEXES = {
    "speech_text": ("Speech", "text"),
    "motion_text": ("Motion", "text"),
    "debate_title": ("Debate", "title"),
}


def marker(graph: Graph) -> Row:
    """Its properties: none, in a database that we have never written to. A newer format is refused."""
    found = graph.read("MATCH (marker:DebateGraph {dge: true}) RETURN properties(marker) AS marker")
    properties: Row = found[0]["marker"] if found else {}
    if properties.get("format", 0) > FORMAT:
        raise DgeError(
            f"This store has format {properties['format']}, from a newer debate-graph; this one reads format {FORMAT}. "
            "Upgrade debate-graph, or use another store."
        )
    return properties


def mark(graph: Graph, **properties: object) -> None:
    graph.write("MATCH (marker:DebateGraph {dge: true}) SET marker += $properties", properties=properties)


def take_turn(tx: Transaction) -> None:
    """Wait for any other of a command's transactions that has called this to end."""
    tx.run("MATCH (marker:DebateGraph {dge: true}) SET marker.format = marker.format").consume()


def holds_other_data(graph: Graph) -> bool:
    """Nodes, indexes or constraints."""
    return bool(graph.read("MATCH (node) WHERE node.dge IS NULL RETURN 1 LIMIT 1") or _names(graph, ours=False))


def has_traces(graph: Graph) -> bool:
    """Even of a first write or a reset that was cut short."""
    return bool(marker(graph) or has_lock(graph) or _names(graph, ours=True))


def refuse_shared_names(graph: Graph) -> None:
    """Our searches would read another project's index."""
    for name in sorted(_names(graph, ours=False) & _definitions().keys()):
        raise DgeError(
            f"This database has an index named {name} that debate-graph did not create, so it was left alone. "
            "Choose an empty database with NEO4J_URI and NEO4J_DATABASE."
        )


def refuse_shared_labels(graph: Graph) -> None:
    """Our constraints would bind another project's nodes."""
    for row in graph.read("CALL db.labels() YIELD label WHERE label IN $ours RETURN label", ours=LABELS):
        if graph.read(f"MATCH (node:{row['label']}) WHERE node.dge IS NULL RETURN 1 LIMIT 1"):
            raise DgeError(
                f"This database has :{row['label']} nodes that debate-graph did not write, so it was left alone. "
                "Choose an empty database with NEO4J_URI and NEO4J_DATABASE."
            )


def create(graph: Graph) -> None:
    create_indexes(graph)
    graph.write("MERGE (marker:DebateGraph {id: 'store', dge: true}) ON CREATE SET marker.format = $n", n=FORMAT)


def create_indexes(graph: Graph) -> None:
    statements = [_constraint(label, key) for label, key in KEYS.items()]
    statements += [f"CREATE INDEX dge_{n}_{key} IF NOT EXISTS FOR (n:{n}) ON (n.{key})" for n, key in RANGE_INDEXES]
    statements += map(_full_text_index, FULL_TEXT_INDEXES)
    graph.write_with(lambda tx: [tx.run(statement).consume() for statement in statements])


def drop_indexes(graph: Graph) -> None:
    """All of ours but the lock's."""
    constraints = {f"dge_{label}" for label in KEYS}
    names = sorted(_names(graph, ours=True) - {"dge_DebateGraphLock"})
    statements = [f"DROP {'CONSTRAINT' if name in constraints else 'INDEX'} {name} IF EXISTS" for name in names]
    graph.write_with(lambda tx: [tx.run(statement).consume() for statement in statements])


def has_lock(graph: Graph) -> bool:
    return bool(graph.read("MATCH (lock:DebateGraphLock {dge: true}) RETURN 1"))


def create_lock(graph: Graph) -> None:
    if not has_lock(graph):
        graph.write(_constraint("DebateGraphLock", "id"))
        graph.write("MERGE (lock:DebateGraphLock {id: 'store', dge: true})")


def drop_lock_constraint(graph: Graph) -> None:
    """Unless another command has begun a new store."""
    if not has_lock(graph) and "dge_DebateGraphLock" in _names(graph, ours=True):
        graph.write("DROP CONSTRAINT dge_DebateGraphLock IF EXISTS")


def drop_speech_index(graph: Graph) -> None:
    """Before a large first load: building the index once is quicker than updating it in every transaction."""
    if "speech_text" in _names(graph, ours=True):
        graph.write("DROP INDEX speech_text IF EXISTS")


def speech_index_state(graph: Graph) -> str | None:
    found = graph.read("SHOW FULLTEXT INDEXES YIELD name, state WHERE name = 'speech_text'")
    return found[0]["state"] if found else None


@contextmanager
def building_speech_index(graph: Graph) -> Iterator[None]:
    """If it was dropped, or has failed for want of room, the server builds it meanwhile. It is ready at the end."""
    if (state := speech_index_state(graph)) == "ONLINE":
        yield
        return
    note("Indexing the speeches...")
    if state == "FAILED":
        drop_speech_index(graph)
    graph.write(_full_text_index("speech_text"))
    yield
    graph.write("CALL db.awaitIndex('speech_text', 86400)")


def _definitions() -> dict[str, tuple[str, str]]:
    """The label and property of each of our indexes and constraints, by its name."""
    keys = {f"dge_{label}": (label, key) for label, key in (KEYS | {"DebateGraphLock": "id"}).items()}
    return keys | {f"dge_{label}_{key}": (label, key) for label, key in RANGE_INDEXES} | FULL_TEXT_INDEXES


def _names(graph: Graph, *, ours: bool) -> set[str]:
    """Of indexes and constraints. One with a plain name is ours only beside the constraint that is created with it."""
    columns = "YIELD name, type, labelsOrTypes, properties WHERE type <> 'LOOKUP'"
    rows = graph.read(f"SHOW INDEXES {columns}") + graph.read(f"SHOW CONSTRAINTS {columns}")
    found = {row["name"]: (*row["labelsOrTypes"], *row["properties"]) for row in rows}
    own = {name for name, definition in _definitions().items() if found.get(name) == definition}
    own -= {name for name, (label, _) in FULL_TEXT_INDEXES.items() if f"dge_{label}" not in own}
    return own if ours else found.keys() - own


def _constraint(label: str, key: str) -> str:
    return f"CREATE CONSTRAINT dge_{label} IF NOT EXISTS FOR (n:{label}) REQUIRE n.{key} IS UNIQUE"


def _full_text_index(name: str) -> str:
    label, key = FULL_TEXT_INDEXES[name]
    return (
        f"CREATE FULLTEXT INDEX {name} IF NOT EXISTS FOR (n:{label}) ON EACH [n.{key}] "
        "OPTIONS {indexConfig: {`fulltext.analyzer`: 'english'}}"
    )
