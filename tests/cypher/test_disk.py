"""A disk that is nearly full, or that fills in the middle of a write."""

import os
import shutil
import subprocess

import pytest

from cypher.connection import Unusable, connect
from cypher.server import disk, launch, torn_log
from cypher.server.process import Files
from tests.in_process import SAMPLE, invoke, rows_of


@pytest.fixture
def small_disk(tmp_path):
    folder = tmp_path / "disk"
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=200m", "tmpfs", folder]
    if not shutil.which("mount") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("needs to mount a tmpfs")
    yield folder
    launch.stop(folder / "home")
    subprocess.run(["umount", "--lazy", folder], check=True)


def leave(folder, megabytes):
    (folder / "filler").write_bytes(b"")
    with (folder / "filler").open("wb") as filler:
        os.posix_fallocate(filler.fileno(), 0, disk.free(folder) - int(megabytes * disk.MB))


def test_work_is_refused_in_time_and_a_filled_disk_is_recovered_from(small_disk, dge, tmp_path):
    home = small_disk / "home"

    def refused(*command, purpose):
        message = dge(*command, home=home, expect=1).stderr
        assert f"The disk {small_disk}, " in message
        assert f"too full to {purpose}" in message

    def sittings():
        return rows_of("cypher", "RETURN COUNT { (:Sitting) } AS n", home=home)[0]["n"]

    leave(small_disk, 2)
    refused("load", SAMPLE, purpose="create a store")
    (small_disk / "filler").unlink()
    invoke("load", SAMPLE, home=home)

    leave(small_disk, 1)
    refused("analyse", "--method", "sentiwordnet", purpose="write to the store")
    assert sittings() == 8

    with pytest.raises(Unusable), connect(launch.start(home), home) as unguarded:
        unguarded.write("CREATE (:Note {text: $text})", text=os.urandom(2 * disk.MB).hex())
    assert sittings() == 8

    leave(small_disk, 0.1)
    refused("db", "backup", small_disk, purpose="hold the backup")
    leave(small_disk, 2)
    invoke("db", "backup", tmp_path / "store.dump", home=home)
    refused("db", "restore", tmp_path / "store.dump", "--yes", purpose="hold the backup beside")
    invoke("db", "reset", "--yes", home=home)
    assert not Files(home).data.exists()


def test_a_torn_log_is_cut_back_to_its_last_whole_transaction(graph, tmp_path):
    for _ in range(8):
        graph.write("CREATE (:Note)")
    ours = max(Files(graph.home).transactions.glob("neostore.*"), key=lambda log: int(log.suffix[1:]))
    whole, files = ours.read_bytes(), Files(tmp_path)
    graph.write("CREATE (:Note {text: 'the last'})")
    last = ours.read_bytes()[len(whole) :]
    for folder in (files.transactions, files.log.parent):
        folder.mkdir(parents=True)
    log = files.transactions / ours.name

    def trimmed(content):
        log.write_bytes(content)
        torn_log.trim(files)
        return log.read_bytes()

    assert trimmed(whole + last) == whole + last
    for tail in (last[:-1], last[:50] + last, last[:50] + whole[-1000:]):
        assert trimmed(whole + tail) == whole
    rotten = whole[:140] + bytes([whole[140] ^ 1]) + whole[141:]
    assert trimmed(rotten) == rotten

    checkpoints = (ours.parent / "checkpoint.0").read_bytes()
    (files.transactions / "checkpoint.0").write_bytes(checkpoints + checkpoints[-232:-100] + checkpoints[-232:])
    log.with_suffix(f".{int(log.suffix[1:]) + 1}").touch()
    assert trimmed(whole) == whole
    assert {file.read_bytes() for file in files.transactions.iterdir()} == {whole, checkpoints}
