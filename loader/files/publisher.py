"""Requests to the publisher, which is a charity: one at a time, and backing off when it struggles."""

import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

import httpx

from cypher.runtime import http
from cypher.runtime.errors import DgeError
from loader.files.archives import MB

SILENCE = 20.0  # How long a connection may stall.
SLOWEST = 2_000  # Bytes a second. A reply that trickles has stalled too.


class Reply(NamedTuple):
    content: bytes
    etag: str | None
    modified: str | None


class Overloaded(DgeError):
    """The server asked to be left alone for longer than we wait."""


def connect() -> httpx.Client:
    return http.client(silence=SILENCE)


def get(
    client: httpx.Client, url: str, *, is_whole: Callable[[bytes], bool], limit: int, conditions: Mapping[str, str]
) -> Reply | None:
    """None if the conditions show that it has not changed. `is_whole` is for servers that state no length."""

    def request() -> Reply | None:
        with client.stream("GET", url, headers=conditions) as response:
            if response.status_code == httpx.codes.NOT_MODIFIED and conditions:
                return None
            content = _receive(response.raise_for_status(), limit)
        if not is_whole(content):
            raise http.RequestFailed("the reply was cut short, or was another page", transient=True)
        return Reply(content, response.headers.get("ETag"), response.headers.get("Last-Modified"))

    try:
        return http.retried(url, request)
    except http.RequestFailed as error:
        if error.pause:
            minutes = max(error.pause / 60, 2)
            raise Overloaded(f"{url}: {error}. Run the command again in {minutes:.0f} minutes, as it asks.") from None
        advice = f", {http.ATTEMPTS} times. Run the command again to carry on" * error.transient
        raise DgeError(f"{url}: {error}{advice}.") from None


def _receive(response: httpx.Response, limit: int) -> bytes:
    content = bytearray()
    start = time.monotonic()
    for block in response.iter_bytes():
        content += block
        if len(content) > limit:
            raise http.RequestFailed(f"it is larger than the limit of {limit // MB} MB", transient=False)
        if time.monotonic() - start > SILENCE + len(content) / SLOWEST:
            raise httpx.ReadTimeout("it trickles")
    return bytes(content)
