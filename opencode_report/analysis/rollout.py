"""Compares a repository's skills, agents and commands with the catalogue's."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from opencode_report.analysis.result import Analysis, CatalogCopy
from opencode_report.analysis.skill_files import get_file_digest, hash_support_files
from opencode_report.enums import CopyState, Kind, Scope, Status
from opencode_report.loaders.files import read_content
from opencode_report.loaders.lock_files import find_install_origin
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.parsers.secrets.masking import mask_secrets
from opencode_report.settings import DefinitionNames
from opencode_report.sources.catalog.items import OWN_FILE, Catalog, CatalogItem, Listing, hash_listing, hash_text
from opencode_report.storage.json_cells import to_json
from opencode_report.storage.schema.definitions import DefinitionRow
from opencode_report.storage.schema.rollout import RolloutRow
from opencode_report.utils.grouping import group_by
from opencode_report.utils.patterns import matches_name
from opencode_report.vfs.tree import Node, Tree


def add_rollout(tables: Analysis, tree: Tree, catalog: Catalog, required: DefinitionNames) -> None:
    """Add each copy of a catalogue item to `tables`, and one `rollout` row for each item."""
    named = group_by(_iter_named_rows(tables.iter_definitions()), lambda pair: pair[0])
    for item in catalog.items:
        rows = [row for _, row in named.get((item.kind, item.name), [])]
        files = group_by(rows, lambda row: row.file)
        copies = [_classify_copy(paths, tree, item) for paths in files.values()]
        tables.catalog_copies += copies
        row = _build_rollout_row(item, copies)
        row.required = any(matches_name(item.name, pattern) for pattern in getattr(required, item.kind.table))
        tables.rollout.append(row)


def list_copy_files(file: Node, item: CatalogItem) -> Listing:
    """Return the blob id of each file of a copy, using the catalogue's id where the texts are equivalent."""
    if item.kind != Kind.SKILL:
        return {OWN_FILE: _hash_copy(file, get_file_digest(file), item)}
    listing = {SKILL_FILE: _hash_copy(file, get_file_digest(file), item)}
    if file.name == SKILL_FILE:
        for path, digest in file.directory.memoize(hash_support_files).items():
            listing[path] = _hash_copy(file.directory.get_descendant(path), digest, item)
    return listing


def _iter_named_rows(rows: Iterable[DefinitionRow]) -> Iterator[tuple[tuple[Kind, str], DefinitionRow]]:
    """Yield `((kind, name), row)` for each possible copy. A config entry without a prompt is only an override."""
    for row in rows:
        if row.scope == Scope.REPO and row.status != Status.EXCLUDED and (row.text or not row.inline):
            yield from (((row.kind, name), row) for name in dict.fromkeys([row.name, row.path_name]))


def _classify_copy(rows: list[DefinitionRow], tree: Tree, item: CatalogItem) -> CatalogCopy:
    """Return the copy of `item` that `rows` describe. Symlinks can give one file several rows."""
    row = rows[0]
    copy = CatalogCopy(item.kind, item.name, row.file, CopyState.MODIFIED)
    if row.inline:
        copy.entry_line = row.line
        return copy
    file = tree.get_node(row.file)
    listing = list_copy_files(file, item)
    if version := item.versions.get(hash_listing(listing)):
        copy.state, copy.version = CopyState.OUTDATED if version.behind else CopyState.CURRENT, version
    current = {path: own.blob for path, own in item.files.items()}
    copy.differs = sorted({mask_secrets(path) for path, _ in listing.items() ^ current.items()} - {OWN_FILE})
    skill_name = row.name if item.kind == Kind.SKILL else None
    origins = (find_install_origin(node, skill_name) for node in (file, *(tree.get_node(other.path) for other in rows)))
    copy.lock_file = next((origin.lock_file.display_path for origin in origins if origin), None)
    return copy


def _hash_copy(file: Node, blob: str, item: CatalogItem) -> str:
    """Return the `hash_text` digest of `file`. It is read only if the catalogue does not have its `blob` id."""
    return item.digests.get(blob) or (blob if (data := read_content(file)) is None else hash_text(data))


def _build_rollout_row(item: CatalogItem, copies: list[CatalogCopy]) -> RolloutRow:
    if not copies:
        return RolloutRow(kind=item.kind, name=item.name, state=CopyState.MISSING)
    worst = max(copies, key=lambda copy: copy.version.behind if copy.version else len(item.versions))
    row = RolloutRow(kind=item.kind, name=item.name, state=worst.state, path=worst.path, copies=len(copies))
    row.lock_file, row.differs = worst.lock_file, to_json(worst.differs) if worst.differs else None
    if version := worst.version:
        row.behind, row.version_commit, row.version_date = version.behind, version.commit, version.date
    return row
