"""A whole scan: settings and sources in, the fleet's tables out."""

from __future__ import annotations

import logging
import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from opencode_report.analysis.home import analyze_home
from opencode_report.analysis.result import Analysis
from opencode_report.autofix.fix_command import format_fix_options
from opencode_report.autofix.result import Repair
from opencode_report.diagnostics.fix import FixRequest
from opencode_report.drift.families import Fleet
from opencode_report.enums import Readiness
from opencode_report.errors import UsageError
from opencode_report.history import events
from opencode_report.history.writer import ScanScope
from opencode_report.loaders.opencode.profiles import PROFILES
from opencode_report.parallel import ProcessPool
from opencode_report.rules import registry
from opencode_report.rules.queries import execute_queries, list_enabled_queries
from opencode_report.rules.registry import build_rule_rows, check_rule_names
from opencode_report.runner.backfill import list_history_dates
from opencode_report.runner.fleet_pass import ScannedFleet
from opencode_report.runner.job import Job, Purpose, RepoResult, ShownFindings
from opencode_report.runner.progress import show_progress
from opencode_report.runner.repo_settings import find_labels, load_label_index, validate_selector_columns
from opencode_report.runner.repository import build_failure
from opencode_report.runner.workers import Workers, get_default_jobs
from opencode_report.settings import AUTO, RepoFacts, Settings
from opencode_report.settings_file import FILE_NAME, read_settings
from opencode_report.sources.catalog.items import Catalog
from opencode_report.sources.catalog.reader import read_catalog
from opencode_report.sources.discovery import create_nested_target
from opencode_report.sources.enclosing import list_directories_to_root
from opencode_report.sources.lists import LabelIndex
from opencode_report.sources.resolve import ScanPlan, resolve_sources
from opencode_report.sources.targets import Target, TargetKind, deduplicate_names
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.json_cells import to_json
from opencode_report.storage.schema.repos import RepoRow, ScanRow
from opencode_report.storage.spool import Spool
from opencode_report.utils.hashing import compute_fingerprint
from opencode_report.version import __version__
from opencode_report.vfs.disk import open_home_directory
from opencode_report.vfs.tree import escape_filename

ResultsByLocation = dict[str, tuple[Target, RepoResult]]  # by location
_CONFIG_HINT = "To use it for all, name it with --config."
_log = logging.getLogger(__name__)


class ScanRequest(NamedTuple):
    """What a scan must compute."""

    purpose: Purpose = Purpose.INVENTORY
    since: str | date | None = None  # History is read from git, starting at this date.
    every: str = "week"
    fix: FixRequest | None = None
    catalog: Catalog | None = None  # By default, it is read from where the settings say.
    shown: ShownFindings | None = ShownFindings()
    label_index: LabelIndex | None = None  # The same.
    base_facts: RepoFacts | None = None  # As in `Job`.


class Execution(NamedTuple):
    """How a scan runs. None of it changes the result."""

    pool: ProcessPool
    executor: Executor | None = None
    progress: bool | None = None
    on_start: Callable[[], None] = lambda: None  # It runs once the workers have started, while this process waits.


def prepare_scan(sources: Sequence[str | Path], config: str | Path | None, **options: Any) -> tuple[ScanPlan, Settings]:
    """Return the scan plan and the settings. `options` override the settings file."""
    from_file = read_settings(config)
    settings = validate_settings(from_file.with_overrides(**options))
    plan = resolve_sources([str(source) for source in sources] or settings.sources or ["."], settings.forges)
    cwd = Path.cwd()
    scanned_directories = {Path(target.location) for target in plan.targets if target.kind != TargetKind.REMOTE}
    is_scanned = any(map(cwd.is_relative_to, scanned_directories))
    up_to_root = list_directories_to_root(cwd)
    if not config and up_to_root[-1] != cwd and up_to_root[-1] in scanned_directories:
        from_file = read_settings(None, up_to_root)
        settings = validate_settings(from_file.with_overrides(**options))
    is_own = not config and is_scanned and from_file != Settings()
    if is_own and len(plan.targets) > 1:
        _log.warning("%s belongs to one of the repositories, so it is not used. %s", FILE_NAME, _CONFIG_HINT)
        return plan, validate_settings(Settings().with_overrides(**options))
    return replace(plan, has_own_settings=is_own), settings


def validate_settings(settings: Settings) -> Settings:
    check_rule_names(settings)
    if settings.ref is not None and (settings.ref.startswith("-") or not settings.ref.isprintable()):
        raise UsageError(f"--ref takes the name of a branch, a tag or a commit, got {settings.ref!r}.")
    if settings.home:
        home = Path(settings.home).expanduser()
        if not home.is_dir():
            raise UsageError(f"The home directory {settings.home} is not a directory.")
        settings = settings.with_overrides(home=str(home.resolve()))
    return settings


def execute_scan(plan: ScanPlan, settings: Settings, request: ScanRequest, execution: Execution) -> ScannedFleet:
    """Read every repository of `plan`. Call `compare` on the result to add the fleet-wide tables."""
    if (jobs := execution.pool.size) is not None and jobs < 1:
        raise UsageError(f"`--jobs` must be at least 1, got {jobs}.")
    if request.fix:
        settings = msgspec.structs.replace(settings, query=())  # No fixer knows what a query means.
    if len(plan.targets) > 1 or request.purpose == Purpose.INVENTORY:
        _validate_queries(plan, settings)
    catalog = request.catalog or read_catalog(settings.catalog)
    now = datetime.now(UTC)
    home, home_inputs = (
        analyze_home(open_home_directory(Path(settings.home)), settings.profile) if settings.home else (Analysis(), [])
    )
    job = Job(
        settings,
        events.format_timestamp(now),
        history_dates=list_history_dates(request.since, request.every, now),
        home_digest=compute_fingerprint(home_inputs),
        purpose=request.purpose,
        has_own_settings=plan.has_own_settings,
        fix=request.fix,
        catalog=catalog,
        # A query may read any finding.
        shown=ShownFindings() if list_enabled_queries(settings) else request.shown,
        label_index=_build_label_index(plan, settings, request),
        base_facts=request.base_facts,
    )
    scanned = _scan_plan(plan, job, execution)
    _warn_of_nested(plan, scanned)
    home.findings = registry.check_repo(home, settings) if settings.home else []
    return ScannedFleet(
        _assemble_fleet(scanned, home, job),
        _compute_scope(scanned, plan),
        _collect_repairs(scanned),
        job,
        execution.pool,
    )


def _build_label_index(plan: ScanPlan, settings: Settings, request: ScanRequest) -> LabelIndex:
    """Return the labels that the workers need to select settings, apart from those that each target carries."""
    index = load_label_index(settings) if request.label_index is None else dict(request.label_index)
    for entry in plan.label_entries if settings.selector_columns else ():
        index[entry.name.lower()] = index.get(entry.name.lower(), {}) | entry.labels
    validate_selector_columns(settings, [*index.values(), *(target.labels for target in plan.targets)])
    return index


def _scan_plan(plan: ScanPlan, job: Job, execution: Execution) -> ResultsByLocation:
    pool = execution.pool
    pool.size = min(pool.size or get_default_jobs(plan.targets), max(len(plan.targets), 2))
    workers = Workers(job, pool, execution.executor)
    with show_progress(execution.progress) as advance:
        scanned = _scan_all(plan.targets, workers, advance, execution.on_start)
        _join_by_name(plan.label_entries, scanned, job)
        # A name goes into fingerprints and suppressions, so the few repositories that need another are read again.
        names = deduplicate_names([(o.tables.repos[0].repo, o.host, target) for target, o in scanned.values()])
        renamed = [replace(scanned[location][0], name=name, is_name_final=True) for location, name in names.items()]
        scanned |= {target.location: (target, result) for target, result in workers.scan(renamed)}
    return scanned


def _warn_of_nested(plan: ScanPlan, scanned: ResultsByLocation) -> None:
    is_earlier = any(target.commit for target in plan.targets)  # The later side gives the same warning.
    has_nested = any(target.outermost and not target.is_excluded for target, _ in scanned.values())
    if plan.has_own_settings and has_nested and not is_earlier:
        _log.warning("%s does not apply to the repositories nested in this one. %s", FILE_NAME, _CONFIG_HINT)


def _collect_repairs(scanned: ResultsByLocation) -> list[Repair]:
    return sorted((result.repair for _, result in scanned.values() if result.repair), key=lambda repair: repair.repo)


def _scan_all(
    targets: list[Target], workers: Workers, advance: Callable[[int], None], on_start: Callable[[], None]
) -> ResultsByLocation:
    """Scan `targets`, and then in further rounds the repositories that are found nested in them."""
    scanned: ResultsByLocation = {}
    known = {target.location for target in targets}
    spool = Spool() if len(targets) > 1 else None
    while targets:
        nested = []
        for target, result in workers.scan(targets):
            if spool:
                spool.spill_large_fields(result.tables)
            scanned[target.location] = (target, result)
            for child in result.nested:
                inner = replace(
                    create_nested_target(target, os.fsdecode(child.path), child.is_excluded), commit=child.commit
                )
                if inner.location not in known:
                    known.add(inner.location)
                    nested.append(inner)
            advance(len(known))
            if len(scanned) == 1:
                on_start()
        targets = nested
    return scanned


def _join_by_name(entries: list[Target], scanned: ResultsByLocation, job: Job) -> None:
    """Add the labels of each of `entries` to the repository of that name, or add an error row if there is none."""
    locations: dict[str, list[str]] = {}
    for location, (target, result) in scanned.items():
        for name in {result.tables.repos[0].repo.lower(), target.name.lower()}:
            locations.setdefault(name, []).append(location)
    for entry in entries:
        for location in locations.get(entry.name.lower(), []):
            target, result = scanned[location]
            scanned[location] = (replace(target, labels=target.labels | entry.labels), result)
        if entry.name.lower() not in locations:
            scanned[entry.location] = (entry, build_failure(entry, str(entry.error), job))


def _compute_scope(scanned: ResultsByLocation, plan: ScanPlan) -> ScanScope:
    complete, skipped = set(plan.complete_sources), set()
    for target, result in scanned.values():
        if target.kind == TargetKind.NAME:
            # It may be a directory that is missing for now, with any number of repositories.
            complete.discard(target.source)
        elif result.tables.repos[0].error:
            skipped.add(target.outermost_digest)
        elif target.is_excluded:
            skipped.add(compute_fingerprint(target.location))
    return ScanScope(frozenset(complete), frozenset(skipped), frozenset(target.viewer for target in plan.targets))


def _assemble_fleet(scanned: ResultsByLocation, home: Tables, job: Job) -> Fleet:
    settings, profile = job.settings, job.settings.profile
    other = PROFILES[profile.other_version]
    fleet = Fleet(rules=build_rule_rows(settings))
    for target, result in sorted(scanned.values(), key=lambda pair: pair[1].tables.repos[0].repo):
        tables, repo = result.tables, result.tables.repos[0]
        labels = find_labels(job.label_index, target.location, repo.repo, target.name) | target.labels
        tables.set_repo(repo.repo, labels.pop("team", repo.team))
        repo.labels = to_json(labels) if labels else None
        if repo.other_version and repo.opencode == other.label:  # It has moved already.
            repo.other_version = Readiness.READY
        for snapshot in tables.snapshots:
            snapshot.sources = [target.source]
            snapshot.location = compute_fingerprint(target.location)
            snapshot.place = target.outermost_digest
            snapshot.forge_id, snapshot.viewer = target.forge_id, target.viewer
        if target.outermost:
            repo.nested_in = scanned[target.outermost][1].tables.repos[0].repo
            repo.nested_path = escape_filename(Path(os.path.relpath(target.location, target.outermost)).as_posix())
        if result.notice:
            _log.warning("%s: %s", repo.repo, result.notice)
        fleet.extend(tables)
    fleet.extend(home)
    if not job.for_diff:  # `diff` stores no hash, and compares these with the hashes of files.
        fleet.protect_hashes()
    labels_in_use = {repo.opencode for repo in fleet.repos if repo.root_state}
    modelled = [candidate for candidate in PROFILES.values() if candidate.label in labels_in_use] or [profile]
    scan = ScanRow(
        date=job.date,
        opencode=modelled[0].name if len(modelled) == 1 else AUTO,
        release=", ".join(candidate.release for candidate in modelled),
        label=" or ".join(candidate.label for candidate in modelled).replace(" or OpenCode", " or"),
        other=other.title,
        compared_with=other.label,
        search_boundary=settings.search_boundary,
        file_types=",".join(settings.file_types or ()) or None,
        fix_options=format_fix_options(settings, job.has_own_settings),
        token_budget=settings.token_budget,
        version=__version__,
    )
    fleet.scan = [scan]
    return fleet


def _validate_queries(plan: ScanPlan, settings: Settings) -> None:
    """Run the queries on empty tables, so that an error is raised before a long scan or a new database."""
    if list_enabled_queries(settings):
        labels = {
            name: "" for target in (*plan.targets, *plan.label_entries) for name in target.labels if name != "team"
        }
        execute_queries(list_enabled_queries(settings), Tables(repos=[RepoRow(repo="", labels=to_json(labels))]))
