"""The process pool that scans, drift detection and report rendering use."""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, Any, Self, TypeVar

from opencode_report.vfs import git

if TYPE_CHECKING:
    from loky import ProcessPoolExecutor

T = TypeVar("T")
R = TypeVar("R")


def get_cpu_count() -> int:
    """Return the number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class ProcessPool:
    """Up to `size` worker processes, by default one per core. They start on first use, and exit with this process.

    A command uses one pool throughout, so the workers are forked while this process is still small. They do not
    collect garbage automatically.
    """

    def __init__(self, size: int | None = None) -> None:
        self.size = size
        self._executor: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        self.close(kill=error_type is not None)

    def close(self, *, kill: bool) -> None:
        """Stop the workers. With `kill`, as after Ctrl-C, running tasks are killed along with their git processes."""
        executor, self._executor = self._executor, None
        if executor:
            executor.shutdown(kill_workers=kill)

    def submit(self, function: Callable[..., R], *arguments: Any) -> Future[R]:
        """Call `function` in a worker. Raise `BrokenExecutor` if a worker has died since the last `close`."""
        if not self._executor:
            # Unlike the standard library's, loky's spawned workers do not import the user's script again.
            from multiprocessing import get_context

            from loky import ProcessPoolExecutor

            context = get_context("fork") if _can_fork() else None
            size = self.size or get_cpu_count()
            self._executor = ProcessPoolExecutor(size, context=context, initializer=_initialize_worker)
        return self._executor.submit(function, *arguments)  # type: ignore[no-any-return]

    def get_concurrency(self) -> int:
        """Return how many tasks `map` runs at once. It spawns no worker, since importing takes longer than a task."""
        return min(self.size or sys.maxsize, get_cpu_count()) if self._executor or _can_fork() else 1

    def map(self, function: Callable[[T], R], tasks: Sequence[T]) -> Iterator[R]:
        """Yield the result of `function` for each of `tasks`, in order. If a worker dies, the rest run here."""
        done_count = 0
        if min(len(tasks), concurrency := self.get_concurrency()) > 1:
            futures = (self.submit(function, task) for task in tasks)
            with suppress(BrokenExecutor):
                running = deque(islice(futures, 2 * concurrency))
                while running:
                    yield running.popleft().result()
                    done_count += 1
                    running.extend(islice(futures, 1))
        yield from map(function, tasks[done_count:])


def _can_fork() -> bool:
    """Return whether forking is safe. A lock that another thread holds would never be released in the child."""
    from multiprocessing import get_start_method  # A scan of one repository needs no pool, and starts sooner.

    is_allowed = get_start_method(allow_none=True) in (None, "fork")
    return is_allowed and sys.platform == "linux" and threading.active_count() == 1


def _initialize_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent handles Ctrl-C.
    signal.signal(signal.SIGTERM, _exit_worker)
    gc.freeze()
    gc.disable()
    threading.Thread(target=_exit_with_parent, args=[os.getppid()], daemon=True).start()


def _exit_with_parent(parent_pid: int) -> None:
    """Exit once the parent is gone. After SIGKILL, a worker would otherwise block on its queue for ever."""
    while os.getppid() == parent_pid:
        time.sleep(1)
    _exit_worker()


def _exit_worker(*_: object) -> None:
    git.kill_git_processes()
    os._exit(1)
