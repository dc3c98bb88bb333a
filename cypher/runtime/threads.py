"""Work in other threads, which keeps Python and the server busy at the same time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from typing import TypeVar

Batch = TypeVar("Batch")
Result = TypeVar("Result")


@contextmanager
def thread_pool(threads: int) -> Iterator[ThreadPoolExecutor]:
    """Its threads' notices go where this thread's do. An interruption does not wait for them: it may end their work."""
    context = copy_context()
    pool = ThreadPoolExecutor(threads, initializer=lambda: [variable.set(context[variable]) for variable in context])
    try:
        yield pool
    except BaseException as error:
        pool.shutdown(wait=isinstance(error, Exception), cancel_futures=True)
        raise
    pool.shutdown()


def map_in_background(
    work: Callable[[Batch], Result], batches: Iterable[Batch], *, threads: int = 1
) -> Iterator[Result]:
    """Like `map`, but `work` runs in other threads while this one makes the next batch and uses the last result.

    A batch is not begun until the one `threads` places before it has ended.
    """
    with thread_pool(threads) as pool:
        running: deque[Future[Result]] = deque()
        for batch in batches:
            finished = [running.popleft().result()] if len(running) == threads else []
            running.append(pool.submit(work, batch))
            yield from finished
        for future in running:
            yield future.result()
