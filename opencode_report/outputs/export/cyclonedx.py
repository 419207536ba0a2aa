"""Writes the components of each repository as a CycloneDX 1.6 bill of materials."""

from __future__ import annotations

import json
from datetime import datetime
from pathlib import Path
from typing import Any
from urllib.parse import quote

from packageurl import PackageURL

from opencode_report.enums import Ecosystem, RunState, SourceKind, Status
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.schema.extensions import ComponentRow
from opencode_report.storage.schema.repos import RepoRow
from opencode_report.utils.grouping import group_by
from opencode_report.version import __version__

_TYPES = {SourceKind.PACKAGE: "library", SourceKind.IMAGE: "container", SourceKind.FILE: "file"}


def write_boms(tables: Tables, directory: Path) -> None:
    """Write `NAME.cdx.json` for each repository. `NAME` is percent-encoded, so no name leaves `directory`."""
    components = group_by(tables.components, lambda row: row.repo)
    unread = group_by((row for row in tables.configs if row.status == Status.IGNORED), lambda row: row.repo)
    timestamp = datetime.fromisoformat(tables.scan[0].date).isoformat()
    for repo in tables.repos:
        bom = _build_bom(
            repo, components.get(repo.repo, []), [row.path for row in unread.get(repo.repo, [])], timestamp
        )
        path = directory / f"{quote(repo.repo, safe='')}.cdx.json"
        path.write_text(json.dumps(bom, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")


def _build_bom(repo: RepoRow, rows: list[ComponentRow], unread_paths: list[str], timestamp: str) -> dict[str, Any]:
    uses = group_by((row for row in rows if row.source), _get_reference)
    entries = {reference: _build_entry(reference, group) for reference, group in uses.items()}
    services = {key: entries.pop(key) for key in list(entries) if "type" not in entries[key]}
    gaps = [f"{row.kind} {row.name} in {row.path}" for row in rows if row.opaque] + unread_paths
    gaps += ["the repository could not be read"] if repo.error else []
    return {
        "$schema": "http://cyclonedx.org/schema/bom-1.6.schema.json",
        "bomFormat": "CycloneDX",
        "specVersion": "1.6",
        "version": 1,
        "metadata": {
            "timestamp": timestamp,
            "tools": {"components": [{"type": "application", "name": "opencode-report", "version": __version__}]},
            "component": {"type": "application", "bom-ref": "repository", "name": repo.repo}
            | ({"version": repo.commit} if repo.commit else {}),
            "properties": _build_properties("opaque", gaps),
        },
        "components": list(entries.values()),
        "services": list(services.values()),
        "dependencies": [{"ref": "repository", "dependsOn": list(uses)}],
        # Never `complete`: the dependencies of a package are not read.
        "compositions": [{"aggregate": "incomplete" if gaps else "unknown", "dependencies": ["repository"]}],
    }


def _get_reference(row: ComponentRow) -> str:
    name = row.path if row.source_kind == SourceKind.FILE and row.path.endswith(f"/{row.source}") else row.source
    return f"{row.ecosystem or row.source_kind}:{name}" + (f"@{row.version}" if row.version else "")


def _build_entry(reference: str, rows: list[ComponentRow]) -> dict[str, Any]:
    """Return the component for `rows`, the uses of one source, or a service if it is a remote server."""
    first = rows[0]
    uses = [f"{row.state}: {row.kind} {row.name} in {row.path}" for row in rows]
    entry: dict[str, Any] = {"bom-ref": reference, "name": first.source, "properties": _build_properties("use", uses)}
    if first.source_kind == SourceKind.HOST and first.pinned is None:
        return entry
    if version := _get_version(first):
        entry["version"] = version
    elif first.version:
        entry["properties"] += _build_properties("requested-version", [first.version])
    if purl := build_purl(first):
        entry["purl"] = purl
    locations = dict.fromkeys((row.path, row.line) for row in rows)
    return {
        "type": _TYPES.get(first.source_kind or SourceKind.PROGRAM, "application"),
        **entry,
        "scope": "required" if any(row.state == RunState.RUNNING for row in rows) else "optional",
        "evidence": {"occurrences": [{"location": path} | ({"line": n} if n else {}) for path, n in locations]},
    }


def _build_properties(name: str, values: list[str]) -> list[dict[str, str]]:
    return [{"name": f"opencode-report:{name}", "value": value} for value in dict.fromkeys(values)]


def _get_version(row: ComponentRow) -> str | None:
    """Return the version of `row` as its registry spells it, or None for a range, a package's tag or a variable."""
    if not row.version or "$" in row.version or (row.source_kind == SourceKind.PACKAGE and not row.pinned):
        return None
    return row.version.lstrip("=v") if row.ecosystem in (Ecosystem.NPM, Ecosystem.JSR) else row.version


def build_purl(row: ComponentRow) -> str | None:
    """Return the package URL of `row`, or None if its ecosystem is unknown or has no package URL type."""
    if not row.source or row.ecosystem in (None, Ecosystem.JSR):
        return None
    parts, qualifiers, subpath = row.source.split("/"), {}, None
    if row.ecosystem == Ecosystem.GITHUB:
        parts, subpath = parts[:2], "/".join(parts[2:])
    elif row.ecosystem == Ecosystem.DOCKER and parts[1:] and ({".", ":"} & {*parts[0]} or parts[0] == "localhost"):
        registry = parts.pop(0)
        qualifiers = {} if registry == "docker.io" else {"repository_url": registry}
    *namespace, name = filter(None, parts)
    return PackageURL(str(row.ecosystem), "/".join(namespace), name, _get_version(row), qualifiers, subpath).to_string()
