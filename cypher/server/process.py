"""Where a home keeps its server, and whether it is running."""

import json
import socket
from dataclasses import dataclass
from pathlib import Path

import psutil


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
        """The end of the server's command line, by which we know a process for ours."""
        entry_point = "org.neo4j.server.CommunityEntryPoint"
        return [entry_point, f"--home-dir={self.root}", f"--config-dir={self.root / 'conf'}"]


def running(home: Path) -> Running | None:
    files = Files(home.resolve())
    try:
        server = Running(**json.loads(files.record.read_bytes()))
        if not (runs(server.pid, files.arguments) and files.password.exists()):
            return None
        socket.create_connection(("127.0.0.1", server.bolt)).close()
    except (FileNotFoundError, ConnectionError, ValueError, TypeError):
        return None
    return server


def runs(pid: int, *endings: list[str]) -> bool:
    """Whether this process's command line ends so. After a crash or a reboot, a recorded id may be any program's."""
    try:
        command = psutil.Process(pid).cmdline()
    except psutil.Error:
        return False
    return any(command[-len(ending) :] == ending for ending in endings)
