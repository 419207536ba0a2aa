"""Which permissions differ between two snapshots."""

from __future__ import annotations

from collections.abc import Iterator

from opencode_report.analysis.permissions import decode_agent_graph, decode_policy, select_directory_rows
from opencode_report.enums import ChangeSubject
from opencode_report.permissions.comparison import PermissionChange, find_changes
from opencode_report.permissions.delegation import find_opened_routes
from opencode_report.storage.schema.permissions import PermissionRow
from opencode_report.storage.snapshots import SnapshotItem
from opencode_report.utils.hashing import compute_fingerprint, join_digests


def compare_permission_rows(old: list[PermissionRow], new: list[PermissionRow]) -> Iterator[PermissionChange]:
    """Yield each change for each agent, and each route through a subagent that opens, in every start directory."""
    for directory in sorted({row.folder for row in (*old, *new)}):
        if _get_rules(old, directory) != _get_rules(new, directory):
            before, after = (decode_agent_graph(select_directory_rows(rows, directory)) for rows in (old, new))
            yield from find_changes(before.policies, after.policies)
            yield from find_opened_routes(before, after)


def iter_masked_rules(masked: list[PermissionRow], real: list[PermissionRow]) -> Iterator[tuple[str, SnapshotItem]]:
    """Yield a snapshot item for each masked rule, with a digest of the real rules behind it.

    A snapshot stores only the `masked` rows, in which two patterns that differ in a secret are equal.
    """
    real_rules: dict[tuple[str, str, str, str], list[object]] = {}
    for masked_row, real_row in zip(masked, real, strict=True):
        if masked_row.rules != real_row.rules:
            for shown, rule in zip(decode_policy(masked_row).rules, decode_policy(real_row).rules, strict=True):
                if shown != rule:
                    key = shown.action, shown.resource, shown.effect.value, rule.path or "."
                    real_rules.setdefault(key, []).append((rule.action, rule.resource))
    for (action, resource, effect, path), rules in real_rules.items():
        key_digest = compute_fingerprint(action, resource, effect, path)
        digest = join_digests(key_digest, compute_fingerprint(*dict.fromkeys(rules)))
        yield f"permission:{key_digest}", SnapshotItem(ChangeSubject.PERMISSION, action, path, digest, value=resource)


def _get_rules(rows: list[PermissionRow], directory: str) -> dict[str, object]:
    return {row.agent: (row.rules, row.mode, row.subagent_depth) for row in rows if row.folder == directory}
