"""Against a stand-in for TagMe's service, on the loopback address."""

import json
from urllib.parse import parse_qs

import pytest

from cypher.runtime.errors import DgeError, UsageError
from dge.entities.service import open_service
from tests.dge.entities.standin import TOKEN, tag


def annotate(home, text="Well, a bus to the hospital by ferry"):
    with open_service(home) as service:
        return [(mention.start, mention.end, mention.title) for mention in service.annotate(text)]


def test_the_form_is_posted_and_weak_or_untitled_annotations_are_dropped(tagme, tmp_path):
    assert annotate(tmp_path) == [(3, 4, "Bus")]
    [request] = tagme.requests
    assert (request.command, request.path) == ("POST", "/tagme/tag")
    assert parse_qs(request.body.decode()) == {
        "gcube-token": [TOKEN],
        "lang": ["en"],
        "text": ["Well, a bus to the hospital by ferry"],
    }


def test_offsets_in_utf_16_find_their_spot(tagme, tmp_path):
    assert annotate(tmp_path, "🚌🚌🚌 a bus") == [(1, 2, "Bus")]


def test_a_text_is_sent_once_and_the_token_is_not_kept(tagme, tmp_path):
    assert annotate(tmp_path) == annotate(tmp_path)
    assert len(tagme.requests) == 1
    assert not any(TOKEN.encode() in path.read_bytes() for path in tmp_path.rglob("*.*"))


def test_a_busy_service_is_asked_again(tagme, tmp_path):
    failures = [(429, {"Retry-After": "0"}, b""), (503, {}, b"")]
    tagme.answer = lambda request: failures.pop() if failures else tag(request)
    assert annotate(tmp_path) == [(3, 4, "Bus")]


@pytest.mark.parametrize(
    ("status", "message", "requests"),
    [(401, "refused the token", 1), (500, "answered 500", 4), (307, "answered 307", 1), (200, "not a list", 1)],
)
def test_a_failure_is_explained_without_the_token_and_is_not_cached(tagme, tmp_path, status, message, requests):
    tagme.answer = lambda request: (status, {"Location": "/elsewhere"}, json.dumps({"error": TOKEN}).encode())
    with pytest.raises(DgeError, match=message) as failure:
        annotate(tmp_path)
    assert TOKEN not in str(failure.value)
    assert len(tagme.requests) == requests
    tagme.answer = tag
    assert annotate(tmp_path) == [(3, 4, "Bus")]


def test_nothing_is_sent_without_a_token(tagme, tmp_path, monkeypatch):
    monkeypatch.delenv("TAGME_TOKEN")
    with pytest.raises(UsageError, match="TAGME_TOKEN"):
        annotate(tmp_path)
    assert not tagme.requests


def test_an_address_that_is_not_https_is_refused(tagme, tmp_path, monkeypatch):
    monkeypatch.setenv("TAGME_URL", tagme.url.replace("http", "ftp"))
    with pytest.raises(UsageError, match="https"):
        annotate(tmp_path)
