"""The options that every call which reads repositories takes, and how they become a scan."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, TypedDict

from opencode_report.errors import UsageError
from opencode_report.parallel import ProcessPool
from opencode_report.review.proposed_change import ProposedChange, open_proposed_change
from opencode_report.runner import cluster, run
from opencode_report.runner.fleet_pass import ScannedFleet
from opencode_report.utils.suggestions import validate_choice

Source = str | Path


class ScanOptions(TypedDict, total=False):
    """The options that `scan`, `audit`, `check` and `fix` share. One that is None comes from the settings file."""

    opencode: str | None
    search_boundary: str | None
    file_types: str | Iterable[str] | None
    home: Source | None
    ref: str | None
    config: Source | None
    jobs: int | None
    dask: str | None
    executor: Executor | None
    progress: bool | None


@contextmanager
def open_scan(
    sources: Iterable[Source | Iterable[Source]],
    options: ScanOptions,
    request: run.ScanRequest,
    fail_on: str | None = None,
    while_waiting: Callable[[], None] = lambda: None,
    names: Mapping[str, str] = {},
) -> Iterator[ScannedFleet]:
    """Read the settings, find the repositories that the sources name, and scan them.

    The workers stay until the context exits, for `compare`. `names` overrides the names of repositories, by location.
    """
    plan, settings = run.prepare_scan(
        _flatten_sources(sources), options.get("config"), **_get_overrides(options, fail_on)
    )
    for index, target in enumerate(plan.targets):
        if target.location in names:
            plan.targets[index] = replace(target, name=names[target.location], is_name_final=True)
    with ProcessPool(options.get("jobs")) as pool:
        with cluster.connect_cluster(options.get("dask")) as dask:
            execution = run.Execution(pool, dask or options.get("executor"), options.get("progress"), while_waiting)
            scanned = run.execute_scan(plan, settings, request, execution)
        yield scanned


@contextmanager
def open_change(
    sources: Iterable[Source | Iterable[Source]], base: str, options: ScanOptions, fail_on: str | None
) -> Iterator[ProposedChange]:
    """Open the change that one checkout has made since it branched from `base`, up to `ref` if that is given."""
    directory, *others = _flatten_sources(sources) or ["."]
    if others or not Path(directory).expanduser().is_dir():
        raise UsageError(
            "--base checks one checkout. Give its directory as the only source, or none for the current one."
        )
    overrides = _get_overrides(options, fail_on)
    with open_proposed_change(
        Path(directory), base, overrides.pop("ref"), options.get("config"), **overrides
    ) as change:
        yield change


def _get_overrides(options: ScanOptions, fail_on: str | None) -> dict[str, Any]:
    """Return the options that override the settings file."""
    for name in options:
        validate_choice(name, ScanOptions.__annotations__, "option")
    home = options.get("home")
    same_names = {name: options.get(name) for name in ("opencode", "search_boundary", "file_types", "ref")}
    return same_names | {"home": str(home) if home else None, "fail_on": fail_on}


def _flatten_sources(sources: Iterable[Source | Iterable[Source]]) -> list[Source]:
    sources = list(sources)
    flat = [item for source in sources for item in ([source] if isinstance(source, (str, Path)) else source)]
    if sources and not flat:
        raise UsageError("The list of sources is empty.")
    return flat
