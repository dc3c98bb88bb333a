"""Which members file to use: the newest of those given and the stored one."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from cypher.runtime.errors import DgeError
from cypher.runtime.notices import warn
from loader.files.file import File
from loader.members.roll import Roll, is_older, read_roll


class Members(NamedTuple):
    file: File
    sha256: str
    roll: Roll


def newer_members(
    files: Sequence[File], stored: Roll, stored_sha256: str | None, problems: list[str], *, replace: bool
) -> Members | None:
    """None if the stored one stands. A file of the same age is taken for a correction."""
    best: Members | None = None
    for file in files:
        try:
            content = file.read()
            sha256 = hashlib.sha256(content).hexdigest()
            members = Members(file, sha256, stored if sha256 == stored_sha256 else read_roll(file.name, content))
        except DgeError as error:
            problems.append(str(error))
            continue
        if best is None or is_older(best.roll, members.roll):
            best = members
    if best and not replace and best.roll is not stored and is_older(best.roll, stored):
        warn(
            f"{best.file.name} was not loaded: it is older than the stored members file, which has changes that it "
            "lacks. Give --replace to load it anyway."
        )
        return None
    if best and len(files) > 1:
        warn(f"Of {len(files)} members files, {best.file.name} was used: none is newer.")
    return best if best and best.roll is not stored else None
