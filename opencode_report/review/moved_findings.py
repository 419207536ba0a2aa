"""Recognises the findings of a base revision that a change has only moved to another path."""

from __future__ import annotations

from collections.abc import Iterator

from opencode_report.compare.matching import pair_by_similarity, score_rename
from opencode_report.loaders.files import read_content
from opencode_report.storage.json_cells import Affected, decode_affected
from opencode_report.storage.schema.findings import FindingRow
from opencode_report.vfs.tree import FILE, Tree


def find_moved_fingerprints(
    old_findings: list[FindingRow], new_findings: list[FindingRow], old_tree: Tree, new_tree: Tree
) -> Iterator[str]:
    """Yield the fingerprints in `new_findings` that repeat one of `old_findings` in a renamed file.

    Each old finding matches at most one new finding, so a copy of a faulty file still fails the gate.
    """
    old_files, new_files = _index_files(old_findings), _index_files(new_findings)
    resolved = (old_files[key] for key in old_files if key not in new_files)
    added = (new_files[key] for key in new_files if key not in old_files)
    pairs = pair_by_similarity(
        added, resolved, _get_match_key, lambda new, old: _is_renamed(old[1], new[1], old_tree, new_tree)
    )
    return (file.fingerprint for (_, file), _ in pairs)


def _index_files(findings: list[FindingRow]) -> dict[str, tuple[FindingRow, Affected]]:
    return {file.fingerprint: (finding, file) for finding in findings for file in decode_affected(finding.files)}


def _get_match_key(entry: tuple[FindingRow, Affected]) -> tuple[object, ...]:
    finding, file = entry
    return finding.repo, finding.rule, file.message.replace(file.path, ""), len(file.parts)


def _is_renamed(old: Affected, new: Affected, old_tree: Tree, new_tree: Tree) -> bool:
    """Return whether `new` is in a file with most of the lines of `old`'s file, and reports an equal line."""
    if old.path == new.path or old_tree.get_node(old.path).kind != FILE:
        return False
    old_lines = (read_content(old_tree.get_node(old.path)) or b"").splitlines()
    new_lines = (read_content(new_tree.get_node(new.path)) or b"").splitlines()
    is_similar = score_rename(set(old_lines), set(new_lines)) > 0
    return is_similar and _get_line(old_lines, old.line) == _get_line(new_lines, new.line)


def _get_line(lines: list[bytes], number: int | None) -> list[bytes]:
    return lines[number - 1 : number] if number else []
