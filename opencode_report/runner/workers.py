"""Distributes repositories to workers, and recovers when a worker dies."""

from __future__ import annotations

import logging
import os
from collections import deque
from collections.abc import Iterator
from concurrent import futures
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from dataclasses import replace

import msgspec

from opencode_report.errors import UsageError
from opencode_report.loaders.opencode.names import CONFIG_NAMES, SKILL_DIRECTORIES
from opencode_report.parallel import ProcessPool, get_cpu_count
from opencode_report.runner.cluster import Cluster
from opencode_report.runner.job import Job, RepoResult
from opencode_report.runner.repository import build_failure, scan_batch
from opencode_report.settings import Forges
from opencode_report.sources.targets import Target, TargetKind

_MIN_FETCH_JOBS = 8  # Fetching mostly waits, so it takes more workers than there are cores.
_POLL_SECONDS = 5
_WORKER_DIED_ERROR = "The worker that read it died twice, perhaps for lack of memory. Scan it alone to see why."
_CREDENTIALS_WARNING = (
    "Credentials are sent to workers only over TLS or loopback, so the workers use their own. "
    "Set the forge's token or a git credential helper on each worker, or give --dask a tls:// address."
)


def _scan_and_encode(targets: list[Target], job: Job) -> bytes:
    # This is several times quicker than pickling each row.
    return msgspec.msgpack.encode(scan_batch(targets, job), enc_hook=str)


def get_default_jobs(targets: list[Target]) -> int:
    is_fetching = any(target.kind == TargetKind.REMOTE for target in targets)
    return max(get_cpu_count(), _MIN_FETCH_JOBS if is_fetching else 1)


class Workers:
    """Scans on the executor that the user gave, on `pool`, or in this process."""

    def __init__(self, job: Job, pool: ProcessPool, executor: Executor | None) -> None:
        # Workers do not need the sources, and a URL among them may contain a password.
        settings = msgspec.structs.replace(job.settings, sources=(), forges=Forges(), catalog=None)
        self._job = msgspec.structs.replace(job, settings=settings)
        self._pool, self._jobs, self._executor = pool, pool.size or get_cpu_count(), executor
        self._running: dict[Future[bytes], list[Target]] = {}
        self._may_send_logins = executor is None or _is_confidential(executor)

    def scan(self, targets: list[Target]) -> Iterator[tuple[Target, RepoResult]]:
        """Return an iterator of each target with its result, in order of completion."""
        if not self._executor and (self._jobs == 1 or len(targets) == 1):
            return ((target, scan_batch([target], self._job)[0]) for target in targets)
        if not self._may_send_logins:
            targets = _strip_secrets(targets)
        return self._dispatch(deque(split_into_batches(targets, self._jobs)))

    def _dispatch(self, pending: deque[list[Target]]) -> Iterator[tuple[Target, RepoResult]]:
        failed: list[Target] = []
        while pending or self._running:
            # Our own pool gets few batches at a time, because it loses all of them if a worker dies.
            while pending and (self._executor or len(self._running) < 2 * self._jobs):
                self._submit(pending.popleft())
            batch, results = self._wait_for_batch()
            if results:
                yield from zip(batch, results, strict=True)
            else:
                failed += batch
        for target in failed:  # One at a time, so that only the repository which kills its worker fails.
            self._submit([target])
            _, results = self._wait_for_batch()
            yield target, results[0] if results else build_failure(target, _WORKER_DIED_ERROR, self._job)

    def _submit(self, batch: list[Target]) -> None:
        try:
            self._running[(self._executor or self._pool).submit(_scan_and_encode, batch, self._job)] = batch
        except BrokenExecutor as error:
            if self._executor:
                raise UsageError(f"The executor is broken ({error}). Pass a new one, or none.") from None
            self._pool.close(kill=bool(self._running))
            self._submit(batch)

    def _wait_for_batch(self) -> tuple[list[Target], list[RepoResult]]:
        """Return the next finished batch with its results, which are empty if its worker died."""
        while not (done := futures.wait(self._running, _POLL_SECONDS, futures.FIRST_COMPLETED).done):
            if isinstance(self._executor, Cluster):
                self._executor.require_workers()
        future = done.pop()
        batch = self._running.pop(future)
        if future.cancelled():
            return batch, []
        error = future.exception()
        if isinstance(error, ImportError):
            raise UsageError(str(error))
        return batch, [] if error else msgspec.msgpack.decode(future.result(), type=list[RepoResult])


def _is_confidential(executor: Executor) -> bool:
    """Return True if tasks cannot be read on the network. An unknown kind of executor may send them anywhere."""
    if isinstance(executor, Cluster):
        return executor.is_confidential()
    return isinstance(executor, (futures.ThreadPoolExecutor, futures.ProcessPoolExecutor))


def _strip_secrets(targets: list[Target]) -> list[Target]:
    if any(target.login for target in targets):
        logging.getLogger(__name__).warning(_CREDENTIALS_WARNING)
    return [replace(target, login=target.login.strip_secret()) if target.login else target for target in targets]


_MAX_BATCH_SIZE = 8
_MAX_BATCH_COST = 200  # A batch's results are in memory all at once, in the worker and then in the parent.
_BATCHES_PER_JOB = 6

# Cost is counted in skills: reading this much of git's index and listing its files takes as long as one skill.
_INDEX_BYTES_PER_SKILL = 20_000
_CONFIG_BYTES_PER_SKILL = 200
_BASE_COST = 10


def split_into_batches(targets: list[Target], jobs: int) -> Iterator[list[Target]]:
    """Yield batches of `targets`, largest first, because a large one that starts last leaves other workers idle."""
    yield from ([target] for target in targets if target.kind == TargetKind.REMOTE)
    local = [(_estimate_cost(target), target) for target in targets if target.kind != TargetKind.REMOTE]
    local.sort(key=lambda pair: pair[0], reverse=True)
    remaining = sum(cost for cost, _ in local)
    batch: list[Target] = []
    batch_cost = 0
    for cost, target in local:
        batch.append(target)
        batch_cost += cost
        remaining -= cost
        is_full = len(batch) == _MAX_BATCH_SIZE or batch_cost >= _MAX_BATCH_COST
        if is_full or batch_cost * _BATCHES_PER_JOB * jobs >= remaining:
            yield batch
            batch, batch_cost = [], 0


def _estimate_cost(target: Target) -> int:
    """Estimate the cost of scanning `target` with a few system calls. It only decides the order."""
    cost = _BASE_COST
    with suppress(OSError, ValueError):
        cost += os.stat(f"{target.location}/.git/index").st_size // _INDEX_BYTES_PER_SKILL
    for name in CONFIG_NAMES:
        with suppress(OSError, ValueError):
            cost += os.stat(f"{target.location}/{name}").st_size // _CONFIG_BYTES_PER_SKILL
    for directory in (*SKILL_DIRECTORIES, ".opencode/agent", ".opencode/agents"):
        with suppress(OSError, ValueError):
            cost += len(os.listdir(f"{target.location}/{directory}"))
    return cost
