"""Opens one repository, wherever it is, and scans it. This runs in the workers."""

from __future__ import annotations

import gc
import logging
import os
import sys
from contextlib import closing, suppress
from functools import cache
from pathlib import Path

import msgspec

from opencode_report.errors import RepositoryError, UsageError
from opencode_report.loaders.opencode.instructions import FILESYSTEM_ROOT
from opencode_report.runner.backfill import backfill_history
from opencode_report.runner.inspection import Inspector, Provenance
from opencode_report.runner.job import Job, NestedRepository, RepoResult
from opencode_report.runner.repo_settings import find_labels
from opencode_report.sources.cache import read_cache_entry, write_cache_entry
from opencode_report.sources.stores import EmptyRepositoryError, RemoteStore, Store
from opencode_report.sources.targets import Target, TargetKind
from opencode_report.sources.urls import Url, find_origin_url, parse_network_url
from opencode_report.storage.in_memory import Tables
from opencode_report.utils.hashing import compute_fingerprint
from opencode_report.vfs.base_revision import BaseRevisionTree
from opencode_report.vfs.checkout import Checkout
from opencode_report.vfs.commit import CommitTree
from opencode_report.vfs.disk import DiskTree
from opencode_report.vfs.git import Git
from opencode_report.vfs.tree import Node

# The garbage collector's generations. What outlives a repository, such as the home directory, leaves the youngest.
_YOUNGEST_GENERATION, _OLDEST_GENERATION = 0, 2
_MAX_RECORDED_COMMITS = 50
_FATAL_STATUS = 128  # git's exit status


def scan_batch(targets: list[Target], job: Job) -> list[RepoResult]:
    _collect_garbage(_OLDEST_GENERATION)
    outer = inner = _Scanner(job)
    if job.has_own_settings:
        inner = _Scanner(msgspec.structs.replace(job, settings=job.settings.strip_policy()))
    results = []
    for target in targets:
        _collect_garbage(_YOUNGEST_GENERATION)
        results.append((inner if target.outermost else outer).scan(target))
    return results


def _collect_garbage(generation: int) -> None:
    """Collect `generation` if automatic collection is off. A scanned repository is one large reference cycle.

    Workers collect only here, when all of it is garbage. That halves their memory, and visits each object once.
    """
    if not gc.isenabled():
        gc.collect(generation)
        if generation == _OLDEST_GENERATION and sys.platform == "linux":
            import ctypes

            with suppress(AttributeError):  # Only glibc has it, and otherwise keeps the heap at its peak size.
                ctypes.CDLL(None).malloc_trim(0)


def build_failure(target: Target, cause: str, job: Job) -> RepoResult:
    return _Scanner(job).build_failure(target, cause)


class _Scanner:
    def __init__(self, job: Job) -> None:
        self.job, self.settings, self.inspector = job, job.settings, Inspector(job)
        self._open_parent = cache(_open_parent)  # The repositories of a fleet share their parents.

    def scan(self, target: Target) -> RepoResult:
        if target.error:
            return self.build_failure(target, target.error)
        provenance = self._build_provenance(target, None)
        try:
            git = Git(Path(target.location)) if target.kind in (TargetKind.CHECKOUT, TargetKind.BARE) else None
            provenance = self._build_provenance(target, _find_url(target, git))
            is_on_disk = target.kind == TargetKind.PLAIN or (
                target.kind == TargetKind.CHECKOUT and not self.settings.ref
            )
            result = (
                self._scan_disk(target, git, provenance) if is_on_disk else self._scan_git_objects(target, provenance)
            )
        except (RepositoryError, UsageError) as error:
            result = RepoResult(self.inspector.build_error_tables(str(error), provenance))
        except Exception as error:  # A bug of ours must neither stop the scan nor pass as a clean repository.
            logging.getLogger(__name__).error("Scanning %s failed.", target.name, exc_info=True)
            cause = f"opencode-report failed on it ({type(error).__name__}). Please report this."
            result = RepoResult(self.inspector.build_error_tables(cause, provenance))
        if url := provenance.url:
            result.host = url.host
            for snapshot in result.tables.snapshots:
                snapshot.origin = f"{url.host.lower()}/{url.name}"
        return result

    def build_failure(self, target: Target, cause: str) -> RepoResult:
        return RepoResult(self.inspector.build_error_tables(cause, self._build_provenance(target, None)))

    def _build_provenance(self, target: Target, url: Url | None) -> Provenance:
        name = url.name if url and not target.is_name_final else target.name
        labels = find_labels(self.job.label_index, target.location, name, target.name) | target.labels
        return Provenance(name, url, labels=labels)

    def _scan_disk(self, target: Target, git: Git | None, provenance: Provenance) -> RepoResult:
        if self.settings.ref:
            raise RepositoryError("It is not a git repository, so --ref cannot apply to it.")
        directory, inspector = Path(target.location), self.inspector
        with closing(Checkout(directory, git, hidden_paths=target.removed_paths)) as tree:
            commits = _list_latest_commits(git, "HEAD") if git and not self.job.findings_only else []
            provenance = provenance._replace(commit=commits[0] if commits else None)
            nested = self._list_nested(dict.fromkeys(tree.nested_repos))
            if target.is_excluded:
                return RepoResult(inspector.scan_excluded_tree(tree, provenance), nested=nested)
            if git and target.commit:
                return self._scan_base_revision(BaseRevisionTree(tree, git, target.commit), target, provenance)
            result = inspector.scan_tree(tree, self._list_ancestors(target), provenance)
        result.nested = nested
        if result.repair:
            result.repair.checkout = os.fsencode(directory)
        _record_commits(result.tables, commits)
        if commits and not provenance.url:
            _record_checkout_id(result.tables, directory)
        if commits and self.job.history_dates:
            with closing(Store(directory)) as store:
                past = store.prepare(commits[0], self.job.history_dates)
                result.notice = backfill_history(
                    result.tables, inspector, store, past, len(self.job.history_dates), provenance
                )
        return result

    def _scan_base_revision(self, tree: BaseRevisionTree, target: Target, provenance: Provenance) -> RepoResult:
        ancestors, provenance = self._list_ancestors(target), provenance._replace(commit=target.commit)
        with closing(tree):
            if self.job.needs_every_table:
                tables = self.inspector.scan_tree(tree, ancestors, provenance).tables
            else:
                tables = self.inspector.scan_past_tree(tree, ancestors, provenance)
        return RepoResult(tables, nested=self._list_nested(tree.nested_repos))

    def _list_nested(self, commits: dict[str, str | None]) -> list[NestedRepository]:
        paths = [] if self.job.for_diff else sorted(commits)
        is_excluded = self.inspector.exclusions.match_directory
        return [NestedRepository(os.fsencode(path), is_excluded(path), commits[path]) for path in paths]

    def _scan_git_objects(self, target: Target, provenance: Provenance) -> RepoResult:
        job, inspector = self.job, self.inspector
        with closing(
            RemoteStore(target) if target.kind == TargetKind.REMOTE else Store(Path(target.location))
        ) as store:
            try:
                commit = target.commit or store.resolve(self.settings.ref)
            except EmptyRepositoryError:
                return inspector.scan_tree(CommitTree(store.blobs, ""), [], provenance)
            # A repair holds unmasked text, and the two sides of a comparison would only evict each other.
            is_cached = not (job.fix or target.commit)
            entry_name = compute_fingerprint(
                target.location, self.settings.ref, job.findings_only, self.settings.opencode
            )
            catalog = job.catalog.commit, job.catalog.folder
            history = job.history_dates, is_cached and target.kind != TargetKind.REMOTE and store.git.is_shallow()
            expired = [entry.is_expired for entry in self.settings.suppress]
            shown = job.shown and (job.shown.notes, sorted(job.shown.baseline or ()))
            key = compute_fingerprint(
                commit, provenance, self.settings, expired, history, job.home_digest, catalog, shown, job.purpose.name
            )
            if is_cached and (result := _read_cached_result(entry_name, key, job.date)):
                return result
            past = store.prepare(commit, job.history_dates)
            result = store.read(commit, lambda tree: inspector.scan_tree(tree, [], provenance._replace(commit=commit)))
            if not job.findings_only:
                _record_commits(result.tables, _list_latest_commits(store.git, commit))
            if job.history_dates:
                result.notice = backfill_history(
                    result.tables, inspector, store, past, len(job.history_dates), provenance
                )
        if is_cached and not result.notice:
            write_cache_entry(entry_name, key, msgspec.msgpack.encode(result, enc_hook=str))
        return result

    def _list_ancestors(self, target: Target) -> list[Node]:
        """Return the parent directories up to the source. Each is its own tree, so no symlink leads outside it."""
        is_unbounded = self.settings.search_boundary == FILESYSTEM_ROOT
        parents = [p for p in Path(target.location).parents if is_unbounded or p.is_relative_to(target.within or "")]
        return [self._open_parent(parent, depth) for depth, parent in enumerate(parents, start=1)]


def _open_parent(directory: Path, depth: int) -> Node:
    return DiskTree(directory, "../" * depth).root


def _find_url(target: Target, git: Git | None) -> Url | None:
    if git:
        return find_origin_url(git)
    return parse_network_url(target.location) if target.kind == TargetKind.REMOTE else None


def _list_latest_commits(git: Git, revision: str) -> list[str]:
    """Return the latest commits, newest first: none on an unborn branch, and fewer if git's history is damaged."""
    return git.run(
        "rev-list", "--first-parent", f"-{_MAX_RECORDED_COMMITS}", revision, "--", ok_status=_FATAL_STATUS
    ).split()


def _record_commits(tables: Tables, commits: list[str]) -> None:
    for snapshot in tables.snapshots:
        snapshot.commits = [commit[:10] for commit in commits]


def _record_checkout_id(tables: Tables, directory: Path) -> None:
    """Identify the checkout by the inode and ctime of `.git/refs`, which a rename keeps and a copy does not."""
    with suppress(OSError):
        status = (directory / ".git/refs").stat()
        for snapshot in tables.snapshots:
            snapshot.checkout_id = compute_fingerprint(status.st_ino, status.st_ctime_ns)


def _read_cached_result(entry_name: str, key: str, date: str) -> RepoResult | None:
    """Return the cached result with its latest rows dated `date`, or None."""
    with suppress(msgspec.DecodeError):
        result = msgspec.msgpack.decode(read_cache_entry(entry_name, key) or b"", type=RepoResult)
        tables = result.tables
        for row in [*tables.events, *tables.snapshots, *tables.history]:
            if row.date == tables.history[-1].date:  # type: ignore[attr-defined]
                row.date = date  # type: ignore[attr-defined]
        return result
    return None
