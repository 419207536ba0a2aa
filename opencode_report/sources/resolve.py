"""Turns the sources that the user gave into the list of repositories to read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from opencode_report.errors import UsageError
from opencode_report.settings import Forges
from opencode_report.settings_file import resolve_entry_path
from opencode_report.sources.discovery import find_repositories
from opencode_report.sources.lists import ListEntry, read_list
from opencode_report.sources.targets import Target, TargetKind
from opencode_report.sources.urls import is_url_like, parse_network_url, parse_url
from opencode_report.utils.hashing import compute_fingerprint

_FORGE_PREFIXES = ("github:", "gitlab:")
_NOT_FOUND_ERROR = (
    "It is neither a directory, nor a URL, nor a repository of another source. Give its URL or its directory."
)


@dataclass
class ScanPlan:
    """The repositories that a scan will read."""

    targets: list[Target] = field(default_factory=list)
    complete_sources: list[str] = field(default_factory=list)  # the sources that were listed to the end
    label_entries: list[Target] = field(default_factory=list)  # list entries that can only be labels for other sources
    has_own_settings: bool = False  # the settings file belongs to the one repository, and is not trusted


def resolve_sources(sources: Iterable[str], forges: Forges) -> ScanPlan:
    plan = ScanPlan()
    targets: dict[str, Target] = {}
    for source in sources:
        key, resolved = _resolve_source(source, forges)
        if all(target.kind != TargetKind.FAILED for target in resolved):
            plan.complete_sources.append(key)
        for target in resolved:
            target = replace(target, source=key)
            if target.kind == TargetKind.NAME:
                plan.label_entries.append(target)
            else:
                first = targets.get(identity := _get_identity(target), target)
                targets[identity] = replace(first, labels=first.labels | target.labels)
    plan.targets = list(targets.values())
    if not plan.label_entries and all(target.location.startswith(_FORGE_PREFIXES) for target in plan.targets):
        causes = " ".join(f"{target.name}: {target.error}" for target in plan.targets)
        raise UsageError(causes or "There is nothing to scan: the sources hold no repository.")
    return plan


def _get_identity(target: Target) -> str:
    """Return a key that is equal for all URLs of one repository: with or without `.git`, over HTTPS or SSH."""
    url = parse_network_url(target.location) if target.kind == TargetKind.REMOTE else None
    return f"{url.host.lower()}/{url.name}" if url else target.location


def _resolve_source(source: str, forges: Forges) -> tuple[str, list[Target]]:
    if source.startswith(_FORGE_PREFIXES):
        return compute_fingerprint(source, forges, *_get_conditions(source, forges)), _list_forge(source, forges)
    path = _resolve_existing_path(source)
    if path and path.is_dir():
        return compute_fingerprint(path), find_repositories(path)
    if path:
        entries = read_list(Path(source).expanduser())
        conditions = sorted({condition for item in entries for condition in _get_conditions(item.entry, forges)})
        return compute_fingerprint(path, forges, *conditions), [
            t for entry in entries for t in _resolve_list_entry(entry, path, forges)
        ]
    if not is_url_like(source):
        raise UsageError(
            f"{source} does not exist. A source is a directory, a list, a git URL, github:ORG or gitlab:GROUP."
        )
    try:
        target = _create_remote_target(source)
    except UsageError as error:
        raise UsageError(f"One source cannot be used. {error}") from None
    return compute_fingerprint(target.location), [target]


def _resolve_existing_path(text: str) -> Path | None:
    try:
        return Path(text).expanduser().resolve(strict=True) if text else None
    except (OSError, RuntimeError, ValueError):
        return None


def _list_forge(source: str, forges: Forges) -> list[Target]:
    from opencode_report.sources.forges import list_forge_repositories  # httpx is slow to import

    try:
        return list_forge_repositories(source, forges)
    except UsageError as error:
        return [Target(TargetKind.FAILED, source, source, error=str(error))]


def _get_conditions(source: str, forges: Forges) -> list[str]:
    """Return the listing conditions for a source's key, so that a narrower listing marks no repository as removed."""
    if not source.startswith(_FORGE_PREFIXES):
        return []
    from opencode_report.sources.forges import get_listing_conditions

    try:
        return get_listing_conditions(source, forges)
    except UsageError:  # The listing fails in the same way, and that is reported.
        return []


def _create_remote_target(text: str) -> Target:
    url = parse_url(text)
    return Target(TargetKind.REMOTE, url.plain, url.name, login=url.login)


def _resolve_list_entry(item: ListEntry, file: Path, forges: Forges) -> Iterator[Target]:
    entry, location = item.entry, f"{file.name}:{item.line}"
    directory = _resolve_existing_path(resolve_entry_path(file, entry))
    if entry.startswith(_FORGE_PREFIXES):
        resolved = _list_forge(entry, forges)
    elif directory and directory.is_dir():
        resolved = find_repositories(directory)
    elif is_url_like(entry):
        try:
            resolved = [_create_remote_target(entry)]
        except UsageError as error:
            resolved = [Target(TargetKind.FAILED, location, location, error=str(error))]
    else:
        is_name = not Path(entry).is_absolute() and "@" not in entry
        resolved = [
            Target(
                TargetKind.NAME, resolve_entry_path(file, entry), entry if is_name else location, error=_NOT_FOUND_ERROR
            )
        ]
    return (replace(target, labels=item.labels) for target in resolved)
