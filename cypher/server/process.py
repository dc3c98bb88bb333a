"""Where a home keeps its server, and whether it is running."""

import json
import os
import socket
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from cypher.connection import Address

ENTRY_POINT = "org.neo4j.server.CommunityEntryPoint"


@dataclass(frozen=True)
class Running:
    pid: int
    bolt: int
    http: int


@dataclass(frozen=True)
class Files:
    """Where a home keeps its server. Only the owner may enter `root`."""

    home: Path

    @property
    def root(self) -> Path:
        return self.home / "neo4j-server"

    @property
    def data(self) -> Path:
        return self.root / "data"

    @property
    def store(self) -> Path:
        return self.data / "databases" / "neo4j"

    @property
    def transactions(self) -> Path:
        return self.data / "transactions" / "neo4j"

    @property
    def reserve(self) -> Path:
        """Holds some room, to be given up when the disk is full."""
        return self.root / "reserve"

    @property
    def unclean(self) -> Path:
        """Neo4j's note of its process id, which only a clean stop removes."""
        return self.root / "run" / "neo4j.pid"

    @property
    def password(self) -> Path:
        return self.root / "password"

    @property
    def record(self) -> Path:
        """Exists from when the server is ready until it is told to stop."""
        return self.root / "running.json"

    @property
    def ports(self) -> Path:
        return self.root / "ports.json"

    @property
    def log(self) -> Path:
        return self.root / "logs" / "neo4j.log"

    @property
    def web(self) -> Path:
        """Browser's files, with our style and guide among them."""
        return self.root / "web"

    @property
    def trial(self) -> "Files":
        """A home within the home, where a backup is tried before it is restored."""
        return Files(self.root / "trial")

    @property
    def restored(self) -> Path:
        """A store that has passed its trial, and is about to replace `data`."""
        return self.root / "data.restored"

    @property
    def unfinished(self) -> Path:
        """Exists while a new store is being created."""
        return self.root / "unfinished"

    @property
    def admin_script(self) -> Path:
        """neo4j-admin's arguments. Other users can read a command line, and these may hold the password."""
        return self.root / "admin.arguments"

    @property
    def arguments(self) -> list[str]:
        """The end of the server's command line."""
        return [ENTRY_POINT, f"--home-dir={self.root}", f"--config-dir={self.root / 'conf'}"]


def running(home: Path) -> Running | None:
    """The server of a home that has been moved does not count: it looks for its files where they were."""
    files = Files(home.resolve())
    if not ((server := _recorded(files)) and files.password.exists()):
        return None
    try:
        process = psutil.Process(server.pid)
        if not (is_in_place(process, files) and files.root.samefile(process.cwd())):
            return None
        with suppress(TimeoutError):
            socket.create_connection(("127.0.0.1", server.bolt), timeout=1).close()
    except (psutil.Error, FileNotFoundError, ConnectionError):
        return None
    return server


def address(home: Path, server: Running) -> Address:
    password = Files(home).password.read_text(encoding="utf-8").strip()
    return Address(f"bolt://127.0.0.1:{server.bolt}", "neo4j", password, "neo4j", server.pid)


def processes(files: Files) -> list[psutil.Process]:
    """Servers and admin tools, known by their working folder: it follows a move, and a copy has its own.

    A move to another disk leaves only the recorded id. After a reboot, that alone may be any program's.
    """
    found, recorded = [], _recorded(files)
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            command = process.cmdline()
            if command[-3:-2] == [ENTRY_POINT] or (command and command[-1].endswith(files.admin_script.name)):
                folder = Path(process.cwd())
                orphan = recorded and recorded.pid == process.pid and not os.path.lexists(folder)
                if orphan or _same(folder, files.root) or _same(folder, files.trial.root):
                    found.append(process)
    return found


def is_in_place(process: psutil.Process, files: Files) -> bool:
    return process.cmdline()[-3:] == files.arguments


def _same(one: Path, other: Path) -> bool:
    with suppress(OSError):
        return one.samefile(other)
    return False


def _recorded(files: Files) -> Running | None:
    try:
        return Running(**json.loads(files.record.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return None
