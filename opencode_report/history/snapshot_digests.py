"""Converts the digests of a snapshot between their forms in memory and in a database."""

from __future__ import annotations

from msgspec.structs import replace

from opencode_report.parsers.secrets.keyed_digests import is_same_content, protect_digest
from opencode_report.storage.snapshots import Snapshot, SnapshotItem


def protect_snapshot(snapshot: Snapshot) -> Snapshot:
    """Return `snapshot` with every digest in the form that may be stored."""

    def protect_items(items: dict[str, SnapshotItem]) -> dict[str, SnapshotItem]:
        return {
            key: replace(item, digest=protect_digest(item.digest), folder_digest=protect_digest(item.folder_digest))
            if "." in item.digest or "." in item.folder_digest
            else item
            for key, item in items.items()
        }

    reach = {
        tool: [file._replace(digest=protect_digest(file.digest)) for file in files]
        for tool, files in snapshot.reach.items()
    }
    return replace(snapshot, items=protect_items(snapshot.items), details=protect_items(snapshot.details), reach=reach)


def align_digests(old: Snapshot, new: Snapshot) -> Snapshot:
    """Return the stored snapshot `old` with the digests of `new` for unchanged content, so that `==` compares them."""

    def align_digest(old_digest: str, new_digest: str) -> str:
        return new_digest if old_digest != new_digest and is_same_content(old_digest, new_digest) else old_digest

    def align_items(items: dict[str, SnapshotItem], new_items: dict[str, SnapshotItem]) -> dict[str, SnapshotItem]:
        return items | {
            key: replace(
                item,
                digest=align_digest(item.digest, new_items[key].digest),
                folder_digest=align_digest(item.folder_digest, new_items[key].folder_digest),
            )
            for key, item in items.items()
            if new_items.get(key, item) != item
        }

    return replace(old, items=align_items(old.items, new.items), details=align_items(old.details, new.details))
