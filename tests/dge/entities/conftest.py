import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from cypher.runtime import http
from dge.entities.build import build_knowledge
from dge.entities.knowledge import knowledge_path, open_knowledge
from dge.entities.linker import Linker
from dge.entities.parliament import Parliament
from tests.dge.entities import wiki
from tests.dge.entities.standin import TOKEN, tag


@pytest.fixture(scope="session")
def wiki_home(tmp_path_factory):
    """A home with the invented wiki's dump and its knowledge base."""
    home = tmp_path_factory.mktemp("wiki")
    (home / "wiki.xml").write_bytes(wiki.dump())
    build_knowledge(home / "wiki.xml", knowledge_path(home))
    return home


@pytest.fixture(scope="session")
def knowledge(wiki_home):
    with open_knowledge(knowledge_path(wiki_home)) as knowledge:
        yield knowledge


@pytest.fixture(scope="session")
def linker(knowledge):
    return Linker(Parliament([]), knowledge)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.requests.append(self)
        status, headers, body = self.server.answer(self)
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *arguments):
        pass


@pytest.fixture
def site(monkeypatch):
    """A server on the loopback address. Its `answer` gives a request's status, headers and body."""
    monkeypatch.setattr(http, "FIRST_PAUSE", 0)
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def tagme(site, monkeypatch):
    monkeypatch.setenv("TAGME_TOKEN", TOKEN)
    monkeypatch.setenv("TAGME_URL", f"{site.url}/tagme/tag")
    site.answer = tag
    return site
