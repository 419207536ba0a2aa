"""All that `diff` shows: the changes that history would record, every other difference, and the findings."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from opencode_report.analysis.layout import Exclusions
from opencode_report.analysis.texts import get_text_columns
from opencode_report.analysis.workflows import format_definition
from opencode_report.compare.matching import pair_by_similarity, score_rename
from opencode_report.diagnostics.gate import Gate, collect_fingerprints
from opencode_report.enums import (
    DEFINITION_KINDS,
    ChangeKind,
    ChangeSubject,
    ExtensionKind,
    Kind,
    Scope,
    Status,
    Version,
)
from opencode_report.history.changes import Delta, diff_snapshots
from opencode_report.loaders.ci.loader import load_ci_jobs
from opencode_report.loaders.files import read_text
from opencode_report.loaders.opencode.names import TOOL_DIRECTORIES
from opencode_report.parsers.text import normalize_text
from opencode_report.review.differences import Line, diff_input_files, diff_lines
from opencode_report.review.exemptions import drop_path_exemptions
from opencode_report.review.input_files import InputRole, find_input_files, list_named_texts
from opencode_report.review.items import IMPACT_RANK, ItemRevision, ReviewItem, assign_differences
from opencode_report.review.proposed_change import ProposedChange
from opencode_report.runner.job import Purpose, ShownFindings
from opencode_report.sources.revisions import Revisions
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.json_cells import decode_affected
from opencode_report.storage.schema.findings import FindingRow
from opencode_report.storage.schema.repos import RepoRow
from opencode_report.storage.snapshots import Snapshot
from opencode_report.vfs.commit import SUBMODULE_MODE
from opencode_report.vfs.repository import RepositoryTree
from opencode_report.vfs.tree import escape_filename

_WITH_TEXT = (
    ChangeSubject.SETTINGS,
    ChangeSubject.INSTRUCTION,
    ChangeSubject.SKILL,
    ChangeSubject.AGENT,
    ChangeSubject.COMMAND,
)
_RANK = {subject: rank for rank, subject in enumerate(ChangeSubject)}
_LESS_URGENT = (ChangeKind.REMOVED, ChangeKind.NARROWED, ChangeKind.GAINED)  # within one kind
_FILE_MODES = {"100644", "100755"}


class Review(NamedTuple):
    revisions: Revisions
    before: RepoRow
    after: RepoRow
    items: list[ReviewItem]  # most dangerous first
    new_findings: list[FindingRow]
    fixed_findings: list[FindingRow]


class _Side:
    """The repository before or after the change."""

    def __init__(self, tables: Tables, tree: RepositoryTree, exclusions: Exclusions) -> None:
        self.tables, self.snapshot, self.tree = tables, tables.snapshots[0], tree
        # A CI job is compared by its own definition, since its file also holds other jobs.
        self._jobs = {job.name: job for job in load_ci_jobs(tree.root).jobs}
        rows = (row for row in tables.extensions if row.scope == Scope.REPO and row.kind != ExtensionKind.WORKFLOW)
        extension_paths = [row.path for row in rows]
        for job in self._jobs.values():
            extension_paths += (*job.usage.script_paths, *list_named_texts(format_definition(job), tree.root))
        self.inputs = find_input_files(tree, exclusions, extension_paths)
        self._rows: dict[tuple[str, str, str | None], Any] = {(r.kind, r.name, r.path): r for r in tables.extensions}
        for kind in (Kind.INSTRUCTION, *DEFINITION_KINDS):
            self._rows |= {(kind, row.name, row.path): row for row in tables.get_rows(kind.table)}

    def get_revision(self, delta: Delta) -> ItemRevision:
        row = self._rows.get((delta.kind, delta.name, delta.path))
        if delta.kind == ChangeSubject.WORKFLOW and row and (job := self._jobs.get(delta.name)):
            return ItemRevision(row, format_definition(job).encode(), content_hash=row.content_hash)
        if delta.kind not in _WITH_TEXT:
            return ItemRevision(row)
        if row:
            return ItemRevision(row, row.text or b"", row.tokens or 0, row.content_hash)
        return self.read_file(delta.path or "")

    def read_file(self, path: str) -> ItemRevision:
        columns = get_text_columns(self.tree.get_node(path))
        return (
            ItemRevision(None, columns["text"], columns["tokens"], columns["content_hash"])
            if columns
            else ItemRevision()
        )


def build_review(change: ProposedChange) -> Review:
    before, after = change.scan_both(Purpose.DIFF, jobs=1, shown=ShownFindings(notes=False, baseline=frozenset()))
    with change.open_trees() as (old_tree, new_tree):
        # A path exclusion silences findings, but the agent still reads the file.
        exclusions = Exclusions(drop_path_exemptions(change.settings).exclusion_patterns)
        old_tables, new_tables = change.unexempted_tables or (before, after)
        old, new = _Side(old_tables, old_tree, exclusions), _Side(new_tables, new_tree, exclusions)
        items = _list_items(change, old, new)
    added = _select_new_findings(after, collect_fingerprints(before.findings))
    moved = {finding.fingerprint for finding in added}  # The same cause in another file has not been fixed.
    # Nor has a finding that has only lost some of its parts.
    remaining = {file.fingerprint for finding in after.findings for file in decode_affected(finding.files)}
    removed = _select_new_findings(before, collect_fingerprints(after.findings) | remaining)
    fixed = [
        finding for finding in removed if finding.fingerprint not in moved and new.snapshot.was_readable(finding.path)
    ]
    return Review(change.revisions, old_tables.repos[0], new_tables.repos[0], items, added, fixed)


def _list_items(change: ProposedChange, old: _Side, new: _Side) -> list[ReviewItem]:
    deltas = [*diff_snapshots(old.snapshot, new.snapshot), *_diff_settings(change, old, new)]
    deltas += _diff_submodules(change, new)
    # A config's values are compared one by one, which says more than the digest of a top-level key.
    items = _merge_renames([_build_item(delta, old, new) for delta in deltas if delta.kind != ChangeSubject.CONFIG])
    if (snapshot := _follow_renamed_agents(old, new, items)) is not old.snapshot:
        items = [item for item in items if item.delta.kind != ChangeSubject.PERMISSION]
        items += (ReviewItem(d) for d in diff_snapshots(snapshot, new.snapshot) if d.kind == ChangeSubject.PERMISSION)
    items += _list_other_version_widenings(change, new.tables.repos[0], items)
    modes = {path: pair for path, pair in change.changed_modes.items() if set(pair) == _FILE_MODES}
    uses = {path: use for path, use in (old.inputs | new.inputs).items() if path not in change.settings_paths}
    items = _deduplicate_items(assign_differences(items, list(diff_input_files(old.tree, new.tree, uses, modes))))
    return sorted(
        items, key=lambda item: (_RANK[item.delta.kind], item.delta.change in _LESS_URGENT, IMPACT_RANK[item.impact])
    )


def _list_other_version_widenings(change: ProposedChange, repo: RepoRow, known: list[ReviewItem]) -> list[ReviewItem]:
    """Return the permissions that widen only on the other version, unless one is declared or that one cannot start."""
    sides = change.scan_other_version(repo)
    if not sides or sides[1].repos[0].starts is False:
        return []
    deltas = (item.delta for item in known if item.delta.change == ChangeKind.WIDENED)
    shown = {(delta.name, delta.pattern, agent) for delta in deltas for agent in delta.agents}
    version = Version(sides[1].scan[0].opencode)
    return [
        ReviewItem(delta._replace(agents=agents), version=version)
        for delta in diff_snapshots(sides[0].snapshots[0], sides[1].snapshots[0])
        if delta.change == ChangeKind.WIDENED
        and (agents := tuple(name for name in delta.agents if (delta.name, delta.pattern, name) not in shown))
    ]


def _diff_settings(change: ProposedChange, old: _Side, new: _Side) -> Iterator[Delta]:
    for path in change.settings_paths:
        before, after = old.read_file(path).content_hash, new.read_file(path).content_hash
        if before and after and before != after:
            yield Delta(ChangeSubject.SETTINGS, path, ChangeKind.CHANGED, path)
        elif before != after:
            yield Delta(ChangeSubject.SETTINGS, path, ChangeKind.ADDED if after else ChangeKind.REMOVED, path)


def _diff_submodules(change: ProposedChange, new: _Side) -> Iterator[Delta]:
    """Yield the changed submodules that are in a tool's directory, or that a config or a symlink names."""
    for path in (path for path, modes in change.changed_modes.items() if SUBMODULE_MODE in modes):
        configs = (new.tree.get_node(file) for file, use in new.inputs.items() if use.role is InputRole.CONFIG)
        is_named = any(path in read_text(config) for config in configs) or any(
            f"{path}/" in f"{new.tree.read_link(file)}/" for file in new.inputs if _is_symlink(new.tree, file)
        )
        if is_named or not TOOL_DIRECTORIES.isdisjoint(path.split("/")):
            yield Delta(ChangeSubject.SUBMODULE, escape_filename(path), ChangeKind.CHANGED, escape_filename(path))


def _is_symlink(tree: RepositoryTree, path: str) -> bool:
    node = tree.get_node(path)
    return node.is_link and node.directory.real is node.directory


def _build_item(delta: Delta, old: _Side, new: _Side) -> ReviewItem:
    before = ItemRevision() if delta.change == ChangeKind.ADDED else old.get_revision(delta)
    after = ItemRevision() if delta.change == ChangeKind.REMOVED else new.get_revision(delta)
    lines = _diff_texts(before, after)
    if delta.kind == ChangeSubject.WORKFLOW:  # Its lines begin with their keys, and are not the lines of a file.
        lines = [line for line in lines if line[0] != "@"]
    return ReviewItem(delta, before, after, lines)


def _diff_texts(old: ItemRevision, new: ItemRevision) -> list[str]:
    def split_lines(revision: ItemRevision) -> list[Line]:
        return [Line(line, line) for line in normalize_text(revision.text).decode().split("\n")]

    return [] if old.content_hash == new.content_hash else diff_lines(split_lines(old), split_lines(new))


def _merge_renames(items: list[ReviewItem]) -> list[ReviewItem]:
    """Replace each removed file and the most similar added file of its kind by one item that shows their difference."""

    def select_files(change: ChangeKind) -> list[ReviewItem]:
        files = (item for item in items if item.delta.kind in _WITH_TEXT and item.delta.change == change)
        return [item for item in files if not getattr(item.new.row or item.old.row, "inline", False)]

    removed, added, merged = select_files(ChangeKind.REMOVED), select_files(ChangeKind.ADDED), set()
    lines = {id(item): set((item.old.text or item.new.text).splitlines()) for item in removed + added}
    for source, item in pair_by_similarity(
        removed, added, lambda item: item.delta.kind, lambda old, new: score_rename(lines[id(old)], lines[id(new)])
    ):
        item.delta, item.old_path = item.delta._replace(change=ChangeKind.CHANGED), source.delta.path
        item.old, item.lines = source.old, _diff_texts(source.old, item.new)
        merged.add(id(source))
    return [item for item in items if id(item) not in merged]


def _follow_renamed_agents(old: _Side, new: _Side, items: list[ReviewItem]) -> Snapshot:
    """Return the old snapshot, in which each renamed agent also has its permissions under its new name.

    Otherwise it would be compared with `build`, like a new agent, and its lost denials would not show.
    """
    new_paths = {item.old_path: item.delta.path for item in items if item.old_path}
    known = {row.name for row in old.tables.agents} | {row.agent for row in old.snapshot.permissions}
    remaining = {row.agent for row in new.snapshot.permissions}
    renames = {
        before.name: after.name
        for before in old.tables.agents
        for after in new.tables.agents
        if after.name not in known
        and after.path == new_paths.get(before.path, before.path)
        and (not after.inline or (before.name not in remaining and before.text == after.text))
    }
    rows = [replace(row, agent=renames[row.agent]) for row in old.snapshot.permissions if row.agent in renames]
    return replace(old.snapshot, permissions=old.snapshot.permissions + rows) if rows else old.snapshot


def _deduplicate_items(items: list[ReviewItem]) -> list[ReviewItem]:
    """Merge the `items` that show one edit at several paths into one, at the path that OpenCode loads."""
    distinct: dict[object, ReviewItem] = {}
    for item in sorted(items, key=_is_unused):
        delta, hashes = item.delta, (item.old.content_hash, item.new.content_hash)
        is_file = delta.kind == ChangeSubject.FILE
        name = (
            "" if delta.kind == ChangeSubject.INSTRUCTION else delta.name.rpartition("/")[2] if is_file else delta.name
        )
        content_key = delta._replace(name=name, path=None), hashes, tuple(item.lines) if is_file or item.values else ()
        first = distinct.setdefault(content_key if any(hashes) or is_file else id(item), item)
        if first.delta.path != delta.path:
            first.copies.append(delta.path or "")
    return list(distinct.values())


def _is_unused(item: ReviewItem) -> bool:
    row = item.new.row or item.old.row
    return item.delta.kind in _WITH_TEXT and (row is None or row.status != Status.LOADED)


def _select_new_findings(tables: Tables, baseline: frozenset[str]) -> list[FindingRow]:
    """Return the errors and warnings that `check` would report with this `baseline`."""
    return Gate(tables, fail_on="never", baseline=baseline).shown
