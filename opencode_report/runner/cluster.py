"""A Dask cluster as an executor, for `--dask`."""

from __future__ import annotations

import ipaddress
import logging
import pickle
import socket
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import Any, TypeVar
from urllib.parse import urlsplit

from opencode_report.errors import UsageError
from opencode_report.version import __version__

T = TypeVar("T")
_CONNECT_TIMEOUT = 15
_WORKER_TIMEOUT = 30
_ENCRYPTED_SCHEMES = ("tls", "wss")


class Cluster(Executor):
    def __init__(self, client: Any) -> None:
        self._client = client
        self._executor: Executor = client.get_executor(pure=False)

    def is_confidential(self) -> bool:
        """Return True if every connection, through the scheduler to each worker, is encrypted or loopback."""
        scheduler_addresses = [self._client.scheduler.address, self._client.scheduler_info()["address"]]
        return all(map(is_confidential_address, [*scheduler_addresses, *self._client.nthreads()]))

    def require_workers(self) -> None:
        """Raise `UsageError` if no worker appears within the timeout. Dask would keep tasks waiting indefinitely."""
        if self._client.nthreads():
            return
        address = self._client.scheduler.address
        logging.getLogger(__name__).warning("Waiting up to %d s for a Dask worker.", _WORKER_TIMEOUT)
        try:
            self._client.wait_for_workers(1, timeout=_WORKER_TIMEOUT)
        except TimeoutError:
            raise UsageError(f"The Dask cluster has no workers. Start one with `dask worker {address}`.") from None

    def submit(self, function: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        """Submit a task. The future raises `ImportError` if its worker lacks this version of the package."""

        # A local function is pickled whole, so Dask can unpack the task without this package. If it could not,
        # the task would never start and never fail.
        def scan_repositories(call: bytes, version: str) -> Any:
            hint = f"Install opencode-report {version} on every Dask worker."
            try:
                from opencode_report.version import __version__ as installed
            except ImportError:
                raise ImportError(f"The worker on {socket.gethostname()} lacks this package. {hint}") from None
            if installed != version:
                raise ImportError(f"The worker on {socket.gethostname()} has version {installed}. {hint}")
            function, args, kwargs = pickle.loads(call)
            return function(*args, **kwargs)

        return self._executor.submit(scan_repositories, pickle.dumps((function, args, kwargs)), __version__)


def is_confidential_address(address: str) -> bool:
    url = urlsplit(address)
    if url.scheme in _ENCRYPTED_SCHEMES or url.hostname == "localhost":
        return True
    try:
        return ipaddress.ip_address(url.hostname or "").is_loopback
    except ValueError:
        return False


@contextmanager
def connect_cluster(address: str | None) -> Iterator[Cluster | None]:
    """Yield the cluster of the scheduler at `address`, or None if `address` is empty."""
    if not address:
        yield None
        return
    try:
        from distributed import Client, Security
    except ImportError:
        raise UsageError("--dask needs Dask. Install this package with its `dask` extra.") from None
    if address.startswith("tls://") and not Security().tls_ca_file:  # type: ignore[no-untyped-call, attr-defined]
        raise UsageError(f"{address} needs certificates. Set them under `distributed.comm.tls` in Dask's settings.")
    try:
        client = Client(address, timeout=_CONNECT_TIMEOUT, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError):
        raise UsageError(f"No Dask scheduler answers at {address}. Start one with `dask scheduler`.") from None
    except RuntimeError:
        raise UsageError(f"Cannot connect to {address}. Check Dask's `distributed.comm.tls` settings.") from None
    with client:
        cluster = Cluster(client)
        cluster.require_workers()
        yield cluster
