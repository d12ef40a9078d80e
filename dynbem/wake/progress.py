"""A progress bar that appears only once a run has proved long, and only on a terminal."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic

from rich.console import Console
from rich.progress import Progress

PATIENCE = 1.0  # s


@contextmanager
def progress_bar(label: str, wanted: bool) -> Iterator[Callable[[float], None]]:
    """Yield a function to call with the share that is done."""
    start, bar = monotonic(), None

    def show(share: float) -> None:
        nonlocal bar
        if bar is None and wanted and monotonic() - start >= PATIENCE:
            console = Console(stderr=True)
            bar = Progress(
                console=console,
                transient=True,
                redirect_stdout=False,
                disable=not console.is_terminal,
            )
            bar.add_task(label, total=1.0)
            shown.enter_context(bar)
        if bar is not None:
            bar.update(bar.task_ids[0], completed=share)

    with ExitStack() as shown:
        yield show
