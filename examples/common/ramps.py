"""Smooth changes in time, for flight plans and gusts."""


def ramp(time: float, start: float, end: float) -> float:
    """From 0 at `start` to 1 at `end`, with no slope at either."""
    share = _share(time, start, end)
    return share * share * (3 - 2 * share)


def ramp_rate(time: float, start: float, end: float) -> float:
    """The slope of `ramp`, in 1/s."""
    share = _share(time, start, end)
    return 6 * share * (1 - share) / (end - start)


def _share(time: float, start: float, end: float) -> float:
    return min(max((time - start) / (end - start), 0.0), 1.0)
