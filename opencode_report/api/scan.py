"""`scan()` and `audit()`: read a fleet, and write what was found."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import NamedTuple, Unpack

from msgspec.structs import replace

from opencode_report.api.inventory import Inventory
from opencode_report.api.options import ScanOptions, Source, open_scan
from opencode_report.errors import UsageError
from opencode_report.outputs import sqlite
from opencode_report.outputs.output_directory import check_not_published, get_index_path
from opencode_report.runner.run import ScanRequest
from opencode_report.storage import database


class Audit(NamedTuple):
    """What `audit()` found, and the two files that it wrote."""

    fleet: Inventory
    report: Path
    database: Path

    def __repr__(self) -> str:
        return f"{self.fleet!r}\nReport: {self.report}\nDatabase: {self.database}"


def scan(
    *sources: Source | Iterable[Source],
    db: Source | None = None,
    since: str | date | None = None,
    every: str = "week",
    **options: Unpack[ScanOptions],
) -> Inventory:
    """Find out what OpenCode loads in every repository of the sources.

    A source is a directory, a list of repositories, a git URL, `github:ORG` or `gitlab:GROUP`. A repository that
    cannot be read is a row of `repos` with an `error`. With `db`, the scan is also added to that database.

    `since` adds history from git, starting at that date, with one point for `every` day, week or month.
    `opencode`, `search_boundary`, `file_types`, `home`, `ref`, `config`, `jobs` and `dask` are the command line's
    options. `executor` is any `concurrent.futures.Executor`, and `progress` turns the progress bar on or off.
    """
    path = Path(db).expanduser() if db else None
    if path:
        database.check_writable(path)
        check_not_published(path.parent)
    with open_scan(sources, options, ScanRequest(since=since, every=every)) as scanned:
        if not path:
            return Inventory(scanned.compare(), scanned.scope)
        saved = sqlite.save_scan(scanned.fleet, path, scanned.scope, while_indexing=scanned.compare)
    return Inventory(replace(scanned.fleet, history=saved.history, events=saved.events), scanned.scope)


def audit(
    *sources: Source | Iterable[Source],
    output: Source = "reports",
    single_file: bool = False,
    demo: bool = False,
    since: str | date | None = None,
    every: str = "week",
    **options: Unpack[ScanOptions],
) -> Audit:
    """Scan as `scan()` does, then write `audit.db` and the HTML report into the directory `output`.

    With `demo`, it audits a small invented fleet and takes no sources.
    """
    if demo:
        from opencode_report.demo import demo_fleet, demo_settings, get_demo_start

        if sources:
            raise UsageError("--demo takes no SOURCE. Leave one of the two out.")
        sources, since = (demo_fleet(),), since or get_demo_start()
        options["config"] = options.get("config") or demo_settings()
    directory = Path(output).expanduser()
    db = get_index_path(directory, single_file).with_name("audit.db")
    database.check_writable(db, follows_links=False)
    check_not_published(db.parent)
    with open_scan(sources, options, ScanRequest(since=since, every=every), while_waiting=_prepare_report) as scanned:
        fleet = Inventory(sqlite.save_scan(scanned.fleet, db, scanned.scope, while_indexing=scanned.compare))
        from opencode_report.outputs.html.pages import write_report

        return Audit(fleet, write_report(db, directory, single_file, scanned.pool), db)


def _prepare_report() -> None:
    from opencode_report.outputs.html.templating import compile_templates

    compile_templates()
