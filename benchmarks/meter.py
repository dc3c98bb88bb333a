"""Time a command, and watch its memory and the server's."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import psutil

from cypher.server import launch
from cypher.server.process import running


class Timing(NamedTuple):
    seconds: float
    output: str


@dataclass
class Meter:
    home: Path  # The server's.
    environment: dict[str, str]

    def dge(self, step: str, *arguments: str | Path) -> Timing:
        return self.time(step, sys.executable, "-m", "dge", *arguments)

    def time(self, step: str, *command: str | Path) -> Timing:
        """Also prints the step's row. Memory is the peak resident set, sampled ten times a second."""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("NEO4J_")}
        server = running(self.home)
        assert server
        start, ended, peaks = time.perf_counter(), threading.Event(), [0, 0]
        process = psutil.Popen(
            command, env=inherited | self.environment, stdout=subprocess.PIPE, stderr=subprocess.PIPE
        )

        def watch(*watched: psutil.Process) -> None:
            while not ended.wait(0.1):
                with suppress(psutil.Error):
                    peaks[:] = map(max, peaks, [one.memory_info().rss >> 20 for one in watched])

        threading.Thread(target=watch, args=(process, psutil.Process(server.pid)), daemon=True).start()
        output, errors = process.communicate()
        seconds = time.perf_counter() - start
        ended.set()
        if process.returncode:
            print(f"| {step} | failed: {errors.decode().strip().splitlines()[-1]} | | |", flush=True)
        else:
            print(f"| {step} | {seconds:.2f} | {peaks[0]} | {peaks[1]} |", flush=True)
        return Timing(seconds, output.decode())


@contextmanager
def fresh_server(folder: Path, *, remote: bool) -> Iterator[Meter]:
    """With `remote`, commands reach it as they would a cluster: by NEO4J_URI with routing, from an empty home."""
    home = folder / "server"
    login = launch.start(home)
    environment = {"DGE_HOME": str(home)}
    if remote:
        environment = {"DGE_HOME": str(folder / "client"), "NEO4J_PASSWORD": login.password}
        environment["NEO4J_URI"] = login.uri.replace("bolt:", "neo4j:")
    try:
        yield Meter(home, environment)
    finally:
        launch.stop(home)
