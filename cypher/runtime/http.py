"""Asking other people's servers politely: by name, with a time limit, and backing off when they struggle."""

import time
from collections.abc import Callable
from email.utils import mktime_tz, parsedate_tz
from importlib.metadata import version
from typing import TypeVar

import httpx
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt

from cypher.runtime.errors import DgeError
from cypher.runtime.notices import note

ATTEMPTS = 4
FIRST_PAUSE = 1.0  # Seconds, doubled after each failure.
LONGEST_PAUSE = 120.0

T = TypeVar("T")


class RequestFailed(DgeError):
    """The message is the cause alone. It never quotes a reply, which might repeat a token."""

    def __init__(self, cause: str, *, transient: bool, status: int | None = None, pause: float = 0) -> None:
        super().__init__(cause)
        self.transient, self.status = transient, status
        self.pause = pause  # The seconds that the server asked for.


def client(*, silence: float, follow_redirects: bool = True) -> httpx.Client:
    agent = f"debate-graph/{version('debate-graph')} (a research tool for Hansard)"
    timeout = httpx.Timeout(silence, connect=min(silence, 15))
    return httpx.Client(headers={"User-Agent": agent}, timeout=timeout, follow_redirects=follow_redirects)


def retried(what: str, request: Callable[[], T]) -> T:
    """Run a request, and again while it fails in a way that may pass."""

    def attempt() -> T:
        try:
            return request()
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise _failure(error) from None

    def pause(state: RetryCallState) -> float:
        return max(_last(state).pause, FIRST_PAUSE * 2.0 ** (state.attempt_number - 1))

    return Retrying(
        retry=retry_if_exception(lambda error: isinstance(error, RequestFailed) and error.transient),
        stop=stop_after_attempt(ATTEMPTS),
        wait=pause,
        before_sleep=lambda state: note(f"{what}: {_last(state)}. Trying again in {state.upcoming_sleep:.0f} s."),
        reraise=True,
    )(attempt)


def timestamp(http_date: str | None) -> float | None:
    parts = parsedate_tz(http_date)
    return mktime_tz(parts) if parts else None


def _failure(error: Exception) -> RequestFailed:
    match error:
        case httpx.HTTPStatusError(response=response):
            status, after = response.status_code, response.headers.get("Retry-After", "")
            pause = float(after) if after.isdecimal() else max(0, (timestamp(after) or 0) - time.time())
            busy = response.is_server_error or status in (408, 429)
            cause = f"the server answered {status}"
            return RequestFailed(cause, transient=busy and pause <= LONGEST_PAUSE, status=status, pause=pause * busy)
        case httpx.TimeoutException():
            return RequestFailed("the server stalled", transient=True)
        case httpx.UnsupportedProtocol() | httpx.InvalidURL() | httpx.TooManyRedirects():
            return RequestFailed(f"it cannot be fetched ({error})", transient=False)
    detail = error if isinstance(error, httpx.ConnectError) else type(error).__name__
    return RequestFailed(f"the connection failed ({detail})", transient=True)


def _last(state: RetryCallState) -> RequestFailed:
    failure = state.outcome and state.outcome.exception()
    assert isinstance(failure, RequestFailed)
    return failure
