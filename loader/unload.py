"""Remove transcripts or the members from the graph, with all that was derived from them."""

from collections.abc import Sequence
from functools import partial

from cypher.connection import Graph
from cypher.runtime.batches import batched
from loader.load import load
from loader.write.members import delete_roll, stored_roll
from loader.write.sittings import delete_large_links, delete_transcripts

BATCH = 8  # Transcripts, of about the size that a load writes at once.


def unload(graph: Graph, ids: Sequence[str], *, members: bool = False) -> None:
    for batch in batched(ids, BATCH, "Unloading"):
        delete_large_links(graph, batch)
        graph.change(partial(delete_transcripts, ids=batch))
    if members:
        graph.change(partial(delete_roll, roll=stored_roll(graph)[0]))
    load(graph, [])
