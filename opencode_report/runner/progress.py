"""The progress bar, for terminals and notebooks."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_NOTEBOOK_DELAY = 2  # seconds, so that a quick scan leaves nothing behind


@contextmanager
def show_progress(is_enabled: bool | None) -> Iterator[Callable[[int], None]]:
    """Yield a function to call after each repository, with the total known so far."""
    in_notebook = "ipykernel" in sys.modules
    if is_enabled is None:
        is_enabled = in_notebook or sys.stderr.isatty()
    if not is_enabled:
        yield lambda total: None
        return
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # its thread would rule out forking

    # Left to measure for itself, tqdm draws nothing in a terminal that reports no size, as containers' often do.
    width = min(shutil.get_terminal_size().columns - 1, 100)
    # A notebook paints standard error red, and keeps the empty line of a bar that was erased.
    stream, delay = (sys.stdout, _NOTEBOOK_DELAY) if in_notebook else (sys.stderr, 0)
    with Bar(desc="Scanning", unit=" repos", file=stream, delay=delay, leave=in_notebook, ncols=width, nrows=2) as bar:

        def advance(total: int) -> None:
            bar.total = total
            bar.update()

        yield advance
