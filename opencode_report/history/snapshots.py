"""Takes the snapshot of a repository: all that is needed to tell later what has changed."""

from __future__ import annotations

import json
from collections.abc import Iterator

import msgspec

from opencode_report.analysis.result import Analysis, ToolFile
from opencode_report.enums import DEFINITION_KINDS, ChangeSubject, Kind, Reach, Scope, Severity, SourceKind, Status
from opencode_report.faults import LoadOutcome
from opencode_report.history.permission_changes import iter_masked_rules
from opencode_report.loaders.opencode.names import TUI_CONFIG_NAMES
from opencode_report.settings import Forges, RepoFacts, Settings
from opencode_report.storage.in_memory import Tables, has_home_path
from opencode_report.storage.schema.extensions import ExtensionRow
from opencode_report.storage.schema.findings import FindingRow
from opencode_report.storage.snapshots import Snapshot, SnapshotFinding, SnapshotItem, SnapshotReach
from opencode_report.utils.grouping import group_by
from opencode_report.utils.hashing import compute_fingerprint
from opencode_report.version import __version__

_Items = Iterator[tuple[str, SnapshotItem]]


def take_snapshot(analysis: Analysis, date: str, settings: Settings) -> Snapshot:
    """Return the snapshot of the repository in `analysis`, which must already hold its findings."""
    repo, items = analysis.repos[0], dict(_iter_items(analysis))
    return Snapshot(
        repo=repo.repo,
        date=date,
        items=items,
        details=dict(_iter_details(analysis)) | dict(_iter_other_tool_items(analysis.tool_files, items)),
        permissions=analysis.permissions,
        tools=json.loads(repo.tools or "[]"),
        reach=_group_reach_by_tool(analysis.tool_files),
        findings={
            f.fingerprint: SnapshotFinding(f.rule, f.severity, f.path) for f in select_history_findings(analysis)
        },
        unreadable=sorted({fault.path for fault in analysis.faults if fault.effect == LoadOutcome.UNREADABLE}),
        is_blocked=repo.starts is False,
        scope_digest=_hash_scope_settings(settings, settings.profile_name),
        auto_scope_digest="" if settings.is_version_declared else _hash_scope_settings(settings, settings.opencode),
        rules_digest=_hash_rule_settings(settings),
        release=__version__,
    )


def select_history_findings(tables: Tables) -> list[FindingRow]:
    """Return the errors and warnings that depend only on the repository's files.

    Those that involve a home directory could not be published, and a stale path appears only in a clone that is deep
    enough to hold its removal.
    """
    return [
        finding
        for finding in tables.findings
        if finding.severity != Severity.NOTE and finding.rule != "stale-path" and not has_home_path(finding)
    ]


def _iter_items(tables: Tables) -> _Items:
    for kind in (Kind.INSTRUCTION, *DEFINITION_KINDS):
        for row in tables.get_rows(kind.table):
            if row.scope == Scope.REPO and row.status != Status.EXCLUDED:
                digest, directory_digest = row.content_hash or "", getattr(row, "folder_hash", None) or ""
                item = SnapshotItem(ChangeSubject(kind), row.name, row.path, digest, directory_digest, row.status)
                yield f"{kind}:{row.path}:{getattr(row, 'path_name', '')}", item


def _iter_details(analysis: Analysis) -> _Items:
    """Yield extensions, models and config keys, keyed by directory so that a move between its configs is no change."""
    for row in analysis.extensions:
        if row.scope == Scope.REPO:
            status = Status.LOADED if row.enabled else Status.DISABLED
            item = SnapshotItem(
                ChangeSubject(row.kind), row.name, row.path, row.content_hash, "", status, _format_source(row)
            )
            # The terminal UI loads its plugins separately, so it may have one of the same name.
            role = "tui" if row.path.endswith(TUI_CONFIG_NAMES) else row.kind
            yield f"{role}:{row.folder}:{row.name}", item
    for file in analysis.helper_files:
        yield f"helper:{file.path}", SnapshotItem(ChangeSubject.PLUGIN, file.path, file.path, file.digest)
    for use in analysis.models:
        if not use.path.startswith("../"):
            name = use.owner if use.kind == Kind.CONFIG else format_model_owner(use.kind, use.owner)
            yield (
                f"model:{use.folder}:{name}",
                SnapshotItem(ChangeSubject.MODEL, name, use.path, use.model, value=use.model),
            )
    yield from iter_masked_rules(analysis.permissions, analysis.real_permissions)
    for key in analysis.config_keys:
        yield f"config:{key.folder}:{key.name}", SnapshotItem(ChangeSubject.CONFIG, key.name, key.path, key.digest)


def format_model_owner(kind: str, name: str) -> str:
    """Return the name under which a change to the model of an agent or command is recorded."""
    return f"{kind} {name}"


def _format_source(row: ExtensionRow) -> str | None:
    """Return an extension's source with its version, or None if it has none or its path is the source."""
    if not row.source or (row.source_kind == SourceKind.FILE and row.path.endswith(row.source)):
        return None
    return f"{row.source}@{row.version}" if row.version else row.source


def _iter_other_tool_items(files: list[ToolFile], items: dict[str, SnapshotItem]) -> _Items:
    """Yield the instructions and skills that only other tools read."""
    known = {item.path for item in items.values()}
    for file in files:
        if file.path not in known:
            item = SnapshotItem(ChangeSubject(file.kind), file.name, file.path, file.content_hash)
            yield f"{file.kind}:{file.path}", item


def _group_reach_by_tool(files: list[ToolFile]) -> dict[str, list[SnapshotReach]]:
    loaded = group_by((file for file in files if file.reach != Reach.NONE), lambda file: file.tool)
    return {
        str(tool): [SnapshotReach(file.path, file.content_hash, file.reach) for file in group]
        for tool, group in loaded.items()
    }


def _hash_scope_settings(settings: Settings, version: str) -> str:
    profile = version, settings.search_boundary, settings.file_types
    return compute_fingerprint(*profile, settings.exclude, settings.extend_exclude, settings.ref)


def _hash_rule_settings(settings: Settings) -> str:
    """Return a digest of all `settings`, except those known not to affect a repository's own findings."""
    relevant = msgspec.structs.replace(
        settings, fail_on="", suppress=(), sources=(), home=None, forges=Forges(), repo=RepoFacts()
    )
    return compute_fingerprint(msgspec.json.encode(relevant, order="deterministic"))
