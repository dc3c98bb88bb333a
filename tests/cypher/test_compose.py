import re
from pathlib import Path

import yaml

from cypher.server import jars
from cypher.server.settings import SAFETY, content_security_policy

TEXT = (Path(__file__).parents[2] / "docker-compose.yml").read_text(encoding="utf-8")
COMPOSE = yaml.safe_load(re.sub(r"\$\{\w+:-(\w+)\}", r"\1", TEXT))
SERVICE = COMPOSE["services"]["neo4j"]


def test_it_is_the_local_servers_version_with_a_volume_and_a_health_check():
    assert SERVICE["image"] == f"neo4j:{jars.version()}-community"
    assert SERVICE["volumes"] == [f"{name}:/data" for name in COMPOSE["volumes"]]
    assert "http://localhost:7474" in SERVICE["healthcheck"]["test"]


def test_it_listens_on_loopback_and_has_no_password_of_its_own():
    assert SERVICE["ports"] == ["127.0.0.1:7687:7687", "127.0.0.1:7474:7474"]
    assert SERVICE["environment"]["NEO4J_AUTH"].startswith("neo4j/${NEO4J_PASSWORD:?")


def test_it_has_the_local_servers_safety_settings():
    wanted = SAFETY | {"dbms.security.http_static_content_security_policy_header": content_security_policy(7687)}
    variables = {"NEO4J_" + name.replace("_", "__").replace(".", "_"): value for name, value in wanted.items()}
    assert variables.items() <= SERVICE["environment"].items()
