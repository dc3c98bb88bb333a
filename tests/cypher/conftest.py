import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


@pytest.fixture
def site(monkeypatch):
    """A local web server. `replies` holds each path's bodies, one a request and the last for ever."""
    monkeypatch.setattr("cypher.runtime.http.FIRST_PAUSE", 0)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            bodies = server.replies.get(self.path)
            self.send_response(200 if bodies else 404)
            self.end_headers()
            if bodies:
                self.wfile.write(bodies.pop(0) if bodies[1:] else bodies[0])

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.replies, server.asked = f"http://127.0.0.1:{server.server_port}", {}, []
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
