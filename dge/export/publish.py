"""An export and its manifest, written together or not at all."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from cypher.connection import Graph
from cypher.runtime.errors import DgeError
from cypher.runtime.files import replacing
from dge.export.formats import Network, TypedTable
from dge.export.manifest import Request, provenance, read_state

Content = TypeVar("Content", Network, TypedTable)


def manifest_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.manifest.json")


def publish(
    graph: Graph, path: Path, request: Request, read: Callable[[], Content], write: Callable[[Content, Path], None]
) -> None:
    with replacing(manifest_path(path)) as manifest_part, replacing(path) as part:
        state = read_state(graph, request.scope.body)
        content = read()
        write(content, part)
        manifest = {
            "export": request.export,
            "file": {"format": path.suffix.lower()[1:], "bytes": part.stat().st_size, "sha256": _sha256(part)},
            **({"about": content.about} if isinstance(content, Network) else {}),
            **provenance(graph, request, state),
        }
        if read_state(graph, request.scope.body) != state:
            raise DgeError("Another command changed the store during the export, so nothing was written. Try again.")
        text = json.dumps(manifest, indent=1, ensure_ascii=False, default=str)
        manifest_part.write_text(text + "\n", "utf-8", newline="\n")


def holds_other_work(path: Path) -> bool:
    """Whether a file has contents that are not an earlier export's, just as its manifest describes them."""
    if not path.is_file() or not path.stat().st_size:
        return False
    manifest = manifest_path(path)
    return not manifest.is_file() or _sha256(path).encode() not in manifest.read_bytes()


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
