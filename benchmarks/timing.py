"""Timing that both this package and the peer's environment can import."""

import time
from collections.abc import Callable

BATCH_SECONDS = 0.002
TURNS = 6


def best_time(action: Callable[[], object], seconds: float = 0.25) -> float:
    """CPU seconds a call: the least of many short batches, which other load disturbs the least."""
    action()
    start = time.process_time()
    action()
    calls = max(int(BATCH_SECONDS / (time.process_time() - start + 1e-7)), 1)
    best, end = float("inf"), time.process_time() + seconds
    while (start := time.process_time()) < end:
        for _ in range(calls):
            action()
        best = min(best, (time.process_time() - start) / calls)
    return best


def least_in_turns(*timers: Callable[[], float]) -> list[float]:
    """Each timer's least result over several turns, so that a slow spell falls on all alike."""
    turns = [[timer() for timer in timers] for _ in range(TURNS)]
    return [min(times) for times in zip(*turns, strict=True)]
