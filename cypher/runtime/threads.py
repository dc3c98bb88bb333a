"""Work in other threads, which keeps Python and the server busy at the same time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

Batch = TypeVar("Batch")
Result = TypeVar("Result")


class _Pool(ThreadPoolExecutor):
    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        """An interruption does not wait for the threads, since it may be what ends their work."""
        self.shutdown(wait=isinstance(error, Exception | None), cancel_futures=error is not None)


def thread_pool(threads: int) -> ThreadPoolExecutor:
    """Its threads' notices go where this thread's do."""
    context = copy_context()
    return _Pool(threads, initializer=lambda: [variable.set(context[variable]) for variable in context])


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
