"""The local server's Java flags and Neo4j settings, with a user's own from `neo4j.conf` in the home."""

from pathlib import Path
from typing import NamedTuple

from cypher.runtime.encoding import decode
from cypher.runtime.errors import DgeError

HEAP = "2g"

JAVA_FLAGS = [
    "-XX:+UseParallelGC",
    "-Xmn384m",  # Or garbage alone would grow an idle server to its whole heap.
    "-XX:MetaspaceSize=256m",  # Spares four full collections at each start.
    # Left to itself, the optimising compiler takes as much processor time as a load does. These cut that to a third.
    "-XX:MaxInlineLevel=4",
    "-XX:FreqInlineSize=70",
    "-XX:InlineSmallCode=600",
    "-XX:-DoEscapeAnalysis",
    "-XX:Tier4InvocationThreshold=50000",
    "-XX:Tier4MinInvocationThreshold=6000",
    "-XX:Tier4CompileThreshold=150000",
    "-XX:Tier4BackEdgeThreshold=400000",
    "-XX:+ExitOnOutOfMemoryError",  # The next command restarts a dead server, but would hang on a crippled one.
    "-XX:-UsePerfData",
    "-Djava.awt.headless=true",
    "--add-opens=java.base/java.nio=ALL-UNNAMED",
    "--add-opens=java.base/java.io=ALL-UNNAMED",
    "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
]

# docker-compose.yml repeats these.
SAFETY = {
    "dbms.usage_report.enabled": "false",
    "client.allow_telemetry": "false",
    "server.bolt.telemetry.enabled": "false",
    "dbms.security.allow_csv_import_from_file_urls": "false",
    "internal.dbms.cypher_ip_blocklist": "0.0.0.0/0,::/0",  # LOAD CSV reaches no address either.
}

TUNING = {
    "server.memory.pagecache.size": "512m",
    "internal.dbms.index.lucene.merge_factor": "16",  # At Neo4j's 2, the full-text index is rewritten again and again.
    "internal.dbms.block_size.strings": "248",  # Speeches and stored files are long, and Neo4j's 120 bytes are few.
    "internal.dbms.block_size.array_properties": "1016",
    "db.tx_log.preallocate": "false",
    "db.store.files.preallocate": "false",  # Or one commit could take 32 MB for each of the store's files.
    "db.tx_log.rotation.size": "32m",  # Logs are pruned a whole file at a time.
    "db.tx_log.rotation.retention_policy": "keep_none",
    "internal.dbms.bolt.netty_server_shutdown_quiet_period": "0",  # A stop takes 2 s, not 11.
}

SMALL_DISK = {"db.checkpoint.interval.time": "10s"}  # Only a checkpoint prunes the logs.


class Ports(NamedTuple):
    bolt: int
    http: int


class Settings(NamedTuple):
    neo4j: dict[str, str]
    java: list[str]
    ports: Ports


def settings_for(home: Path, free: Ports, *, small_disk: bool = False) -> Settings:
    file = home / "neo4j.conf"
    own = _read(file)
    java = [value for key, value in own if key == "server.jvm.additional"]
    chosen = {key: value for key, value in own if key != "server.jvm.additional"}
    try:
        ports = Ports(
            *(
                int(chosen.get(f"server.{connector}.listen_address", str(port)).rpartition(":")[2])
                for connector, port in free._asdict().items()
            )
        )
    except ValueError:
        raise DgeError(
            f"{file}: a listen_address must end with a port, as in server.bolt.listen_address=:7690"
        ) from None

    # Neo4j's own launcher would turn the heap settings into flags.
    heap = [f"-Xmx{chosen.get('server.memory.heap.max_size', HEAP)}"]
    heap += [f"-Xms{size}"] if (size := chosen.get("server.memory.heap.initial_size")) else []
    ours = _connectors(ports) | _browser(ports) | SAFETY | TUNING | (SMALL_DISK if small_disk else {})
    return Settings(ours | chosen, JAVA_FLAGS + heap + java, ports)


def content_security_policy(bolt: int) -> str:
    """Without it Browser contacts Google Fonts, Segment, Canny and Sentry, even with telemetry off."""
    return (
        "default-src 'self'; script-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; "
        "font-src 'self'; base-uri 'none'; object-src 'none'; frame-ancestors 'none'; "
        f"connect-src 'self' ws://localhost:{bolt} http://localhost:{bolt}"
    )


def _connectors(ports: Ports) -> dict[str, str]:
    settings = {"server.default_listen_address": "127.0.0.1"}
    for connector, port in ports._asdict().items():
        settings[f"server.{connector}.enabled"] = "true"
        settings[f"server.{connector}.listen_address"] = f":{port}"
        settings[f"server.{connector}.advertised_address"] = f"localhost:{port}"
    return settings


def _browser(ports: Ports) -> dict[str, str]:
    ours = f"http://localhost:{ports.http}/browser/dge"  # Browser refuses 127.0.0.1 here.
    return {
        "dbms.security.http_static_content_security_policy_header": content_security_policy(ports.bolt),
        "browser.post_connect_cmd": f"style {ours}/style.grass; play {ours}/guide.html",
    }


def _read(file: Path) -> list[tuple[str, str]]:
    if not file.exists():
        return []
    pairs = []
    for number, line in enumerate(decode(file.read_bytes()).splitlines(), 1):
        if line.strip() and not line.lstrip().startswith("#"):
            key, equals, value = line.partition("=")
            if not equals:
                raise DgeError(f"{file}, line {number}: write a setting as name=value.")
            pairs.append((key.strip(), value.strip()))
    return pairs
