"""Sharing a sum over the wake between threads."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from numbers import Integral

from ..errors import DynbemError

Task = Callable[[int, int], None]  # does one of so many shares of the work

_TARGETS_PER_THREAD = 2000  # about a millisecond of work
_SHARES_PER_THREAD = 4  # crowded parts of a wake take longer, so hand it out in smaller pieces


def thread_count(threads: int | None, targets: int) -> int:
    """The number asked for, or else one for each core that the targets can keep busy."""
    if threads is None:
        return min(os.cpu_count() or 1, 1 + targets // _TARGETS_PER_THREAD)
    if not isinstance(threads, Integral) or not 1 <= threads <= 1024:
        raise DynbemError(f"threads must be a whole number from 1 to 1024, not {threads!r}")
    return int(threads)


@contextmanager
def sharing(threads: int | None, targets: int) -> Iterator[Callable[[Task], None]]:
    """Yield a function that runs every share of a task, and returns when all are done."""
    count = thread_count(threads, targets)
    if count == 1:
        yield lambda task: task(0, 1)
        return
    shares = _SHARES_PER_THREAD * count
    with ThreadPoolExecutor(count) as pool:

        def run(task: Task) -> None:
            list(pool.map(task, range(shares), [shares] * shares))

        yield run
