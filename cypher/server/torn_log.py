"""Cutting Neo4j's logs back to their last whole entries.

After a write fails for want of room, Neo4j may flush the same buffer again. Recovery then takes those bytes for a
record's length and fails at every start, whatever `fail_on_corrupted_log_files` says. Nothing after the failed write
was ever acknowledged, or applied to the store.
"""

import os
import re
from pathlib import Path

from cypher.runtime.notices import note
from cypher.server.process import Files

HEADER_BYTES = 128
CHECKPOINT_BYTES = 232
FORMAT, FIRST_ENTRY = b"\x09", b"\x14\x01"  # Those of the pinned Neo4j. No other log is touched.
MOST_IN_FLIGHT = 3

# A commit entry is its version and type, an id and a time. Then comes the CRC-32C of its whole transaction.
_COMMIT = re.compile(rb"\x14\x05(.{5}\0\0\0).{5}[\x01-\x07]\0\0(?=(.{4}))", re.DOTALL)


def trim(files: Files) -> bool:
    """Whether there was anything to cut. The server is stopped."""
    trimmed = False
    for name, cut in (("checkpoint", _cut_checkpoints), ("neostore.transaction.db", _cut_transactions)):
        logs = sorted(files.transactions.glob(f"{name}.[0-9]*"), key=lambda log: int(log.suffix[1:]))
        if len(logs) > 1 and logs[-1].stat().st_size < HEADER_BYTES:  # There was no room to begin it.
            logs.pop().unlink()
            trimmed = True
        if logs and cut(logs[-1], files):
            trimmed = True
    if trimmed:
        note("Removed a write that was never finished from the end of Neo4j's log.")
    return trimmed


def _cut_checkpoints(log: Path, files: Files) -> bool:
    content, end = log.read_bytes(), HEADER_BYTES
    while len(entry := content[end : end + CHECKPOINT_BYTES]) == CHECKPOINT_BYTES:
        if _crc32c(entry[:-4], 0) != int.from_bytes(entry[-4:], "little"):
            break
        end += CHECKPOINT_BYTES
    if end == HEADER_BYTES or not 0 < len(content[end:].rstrip(b"\0")) <= MOST_IN_FLIGHT * CHECKPOINT_BYTES:
        return False
    os.truncate(log, end)
    return True


def _cut_transactions(log: Path, files: Files) -> bool:
    content = log.read_bytes()
    if not (content.startswith(FORMAT) and content.startswith(FIRST_ENTRY, HEADER_BYTES)):
        return False
    end, checked, checksum = HEADER_BYTES, HEADER_BYTES, 0
    unverified: set[bytes] = set()
    for commit in _COMMIT.finditer(content, HEADER_BYTES):
        checked, checksum = commit.end(), _crc32c(content[checked : commit.end()], checksum)
        if checksum == int.from_bytes(commit[2], "little"):
            end, checked, checksum, unverified = checked + 4, checked + 4, 0, set()
        else:
            unverified.add(commit[1])
    unverified -= {commit[1] for commit in _COMMIT.finditer(content, HEADER_BYTES, end)}  # Left in the buffer.
    if not content[end:].rstrip(b"\0") or len(unverified) > MOST_IN_FLIGHT:  # Then the damage is of another kind.
        return False
    if unverified:
        (files.log.parent / f"{log.name}.from-{end}").write_bytes(content[end:])
    os.truncate(log, end)
    return True


def _crc32c(data: bytes, checksum: int) -> int:
    checksum ^= 0xFFFFFFFF
    for byte in data:
        checksum = _TABLE[(checksum ^ byte) & 0xFF] ^ checksum >> 8
    return checksum ^ 0xFFFFFFFF


def _remainder(byte: int) -> int:
    for _ in range(8):
        byte = byte >> 1 ^ (0x82F63B78 if byte & 1 else 0)
    return byte


_TABLE = [_remainder(byte) for byte in range(256)]
