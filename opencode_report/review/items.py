"""The entries of a review, and how each difference between the input files is assigned to exactly one of them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from opencode_report.enums import ChangeKind, ChangeSubject, Version
from opencode_report.history.changes import Delta
from opencode_report.loaders.opencode.config_keys import KeyImpact
from opencode_report.loaders.opencode.config_leaves import encode_value
from opencode_report.loaders.opencode.models import DEFAULT_KEYS
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.permissions.matching import ANY
from opencode_report.review.differences import FileDifference, ValueDifference
from opencode_report.utils.grouping import group_by

IMPACT_RANK = {impact: rank for rank, impact in enumerate(KeyImpact)}
# The path of such a delta says where its cause is written. Any other delta is about the whole file or config entry.
_EFFECT_SUBJECTS = (ChangeSubject.PERMISSION, ChangeSubject.MODEL, ChangeSubject.REACH)


class ItemRevision(NamedTuple):
    """The subject of a change as it is on one side. A file that only another tool reads has no row."""

    row: Any = None
    text: bytes = b""  # with secrets masked
    tokens: int = 0
    content_hash: str | None = None


@dataclass
class ReviewItem:
    """One change, with the changed lines or config values that show it."""

    delta: Delta
    old: ItemRevision = field(default_factory=ItemRevision)
    new: ItemRevision = field(default_factory=ItemRevision)
    lines: list[str] = field(default_factory=list)  # as in a unified diff, and masked
    values: list[ValueDifference] = field(default_factory=list)
    file: FileDifference | None = None
    old_path: str | None = None  # if it is renamed
    copies: list[str] = field(default_factory=list)  # other paths with the same change, such as symlinks
    version: Version | None = None  # set if it holds only for the version that the repository is not judged under

    @property
    def impact(self) -> KeyImpact:
        """The worst impact among `values`."""
        return min((value.impact for value in self.values), key=IMPACT_RANK.__getitem__, default=KeyImpact.NONE)

    def add_values(self, values: list[ValueDifference]) -> None:
        self.values += sorted(values, key=lambda value: IMPACT_RANK[value.impact])
        self.lines = [line for value in self.values for line in value.format_lines()]


def assign_differences(items: list[ReviewItem], differences: list[FileDifference]) -> list[ReviewItem]:
    """Return `items` with the `differences` that they are about, followed by a new item for each that is left."""
    by_path = group_by(items, lambda item: item.delta.path)
    moved = {item.old_path for item in items}
    shown: set[str] = set()
    result = list(items)
    for file in sorted(differences, key=lambda file: file.path not in by_path):
        candidates = by_path.get(file.path, [])
        owners = [item for item in candidates if _is_about_file(item)]
        for item in owners:
            item.file = file
            if not item.old_path and (item.delta.change == file.change or not item.lines):
                item.lines = list(file.lines)
        is_explained = owners or file.path in moved or (file.real_path in shown and not _is_symlink_change(file))
        if not is_explained and (file.lines or file.old_path or not file.values):
            path = file.path if _is_symlink_change(file) else file.real_path
            delta = Delta(ChangeSubject.FILE, path, file.change, path)
            result.append(ReviewItem(delta, lines=list(file.lines), file=file, old_path=file.old_path))
        if file.real_path not in shown or candidates:
            result += _assign_values(file, candidates)
        shown.add(file.real_path)
    return [item for item in result if not _is_shown_by_files(item, differences)]


def _is_symlink_change(file: FileDifference) -> bool:
    return any(line[1:].startswith("symlink to ") for line in file.lines[:3])


def _is_about_file(item: ReviewItem) -> bool:
    """Return True if the subject of `item` is a whole file, and not an entry in a config."""
    row = item.new.row or item.old.row
    is_entry = getattr(row, "inline", False) or str(item.delta.path).endswith((".json", ".jsonc"))
    return item.delta.kind not in _EFFECT_SUBJECTS and not (row and is_entry)


def _assign_values(file: FileDifference, candidates: list[ReviewItem]) -> Iterator[ReviewItem]:
    """Add each value of `file` to the item for its config entry, and yield items for the values that have none."""
    deltas = [item.delta for item in candidates]
    values = (value for value in file.values if not _is_stated(value, deltas))
    entries = {
        (item.delta.kind.value, item.delta.name): item for item in candidates if item.delta.kind not in _EFFECT_SUBJECTS
    }
    # The sentence for a git or URL plugin has only its host, so the plugin list is shown below it.
    plugins = (item for item in candidates if item.delta.kind == ChangeSubject.PLUGIN)
    entries |= {(item.delta.kind.value, key): item for item in plugins for key in ("plugin", "plugins")}

    def get_group_key(value: ValueDifference) -> tuple[str, ...]:
        path = value.leaf.masked_path
        return path[: 3 if path[:2] == ("mcp", "servers") and len(path) > 3 else 2 if len(path) > 2 else 1]

    for key, group in group_by(values, get_group_key).items():
        item = entries.get((key[0].removesuffix("s"), key[-1]))
        if not item:
            has_old, has_new = any(value.old for value in group), any(value.new for value in group)
            change = ChangeKind.CHANGED if has_old and has_new else ChangeKind.ADDED if has_new else ChangeKind.REMOVED
            line = min(filter(None, (value.line for value in group)), default=None)
            delta = Delta(ChangeSubject.CONFIG, ".".join(key), change, file.path, line=line)
            if len(group) == 1:
                before, after = (leaf and _format_scalar(leaf.masked_value) for leaf in (group[0].old, group[0].new))
                delta = delta._replace(name=group[0].leaf.dotted_key, before=before, after=after)
            yield (item := ReviewItem(delta))
        item.add_values(group)


def _format_scalar(value: Any) -> str:
    return value if isinstance(value, str) and value.strip() else encode_value(value)


def _is_stated(value: ValueDifference, deltas: list[Delta]) -> bool:
    """Return True if the sentences for `deltas` give the real old and new value of this key."""
    key_path = value.leaf.key_path
    old, new = (leaf and leaf.value for leaf in (value.old, value.new))
    if len(key_path) == 1 and key_path[0] in DEFAULT_KEYS:
        return any((d.kind, d.name, d.before, d.after) == (ChangeSubject.MODEL, *key_path, old, new) for d in deltas)
    if key_path[0] == "permission" and isinstance(new, str):
        rule = (*key_path[1:], ANY)[:2]
        return any((d.name, d.pattern) == rule and d.after == new and old in (None, d.before) for d in deltas)
    if key_path in (("plugin",), ("plugins",)) and all(isinstance(side or [], list) for side in (old, new)):
        plugins = [delta for delta in deltas if delta.kind == ChangeSubject.PLUGIN]
        removed, added = [d.before for d in plugins], [d.after for d in plugins]
        old_rest, new_rest = [p for p in old or [] if p not in removed], [p for p in new or [] if p not in added]
        return bool(plugins) and old_rest == new_rest
    return False


def _is_shown_by_files(item: ReviewItem, differences: list[FileDifference]) -> bool:
    """Return True if `item` says only that something changed, and the files behind that have items of their own."""
    delta = item.delta
    if item.values or item.file or item.old_path or delta.change != ChangeKind.CHANGED or delta.before != delta.after:
        return False
    directory = str(delta.path).removesuffix(SKILL_FILE)
    return delta.kind not in _EFFECT_SUBJECTS and any(
        (directory != delta.path and file.path.startswith(directory)) or f".{delta.name}." in file.use.named_by
        for file in differences
    )
