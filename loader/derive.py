"""After a load: derive what joins sittings from all that is stored, and write the difference."""

from cypher import schema
from cypher.connection import Graph, Transaction
from cypher.rules import settle_everything
from cypher.versions import Step
from loader.business.joins import join
from loader.write.business import write_business
from loader.write.members import settle_unlisted
from loader.write.topics import write_topics
from loader.write.transcripts import stored_summaries

_UNUSED_ENTITIES = """
MATCH (entity:Entity {dge: true}) WHERE NOT (entity)--() AND size(keys(entity)) <= $ours AND size(labels(entity)) = 1
DELETE entity"""


def derive(graph: Graph) -> None:
    """Nothing is done unless a sitting, the members or the way of deriving has changed since the last time."""
    marker = schema.marker(graph)
    if Step.rules.is_stale(marker):
        settle_everything(graph)
    if marker.get("joined") is not False and not Step.business.is_stale(marker):
        return
    with schema.building_speech_index(graph):
        summaries = list(stored_summaries(graph))
        business = join(summary.outline for _, summary in summaries)

        def write(tx: Transaction) -> None:
            write_business(tx, business)
            write_topics(tx)
            settle_unlisted(tx, summaries)
            tx.run(_UNUSED_ENTITIES, ours=1 + len(schema.PROPERTIES["Entity"])).consume()

        graph.change(write)
    Step.rules.record(graph)
    Step.business.record(graph)
    schema.mark(graph, joined=True)
