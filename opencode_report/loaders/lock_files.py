"""Which package manager installed a file, and from where: `skills-lock.json` (skills) and `apm.lock.yaml` (APM)."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from opencode_report.enums import Kind
from opencode_report.errors import UnreadableError
from opencode_report.faults import Fault
from opencode_report.loaders.files import create_unreadable_fault
from opencode_report.parsers import yaml_values
from opencode_report.parsers.jsonc import parse_jsonc
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import FILE, Node

SKILLS_LOCK, APM_LOCK = "skills-lock.json", "apm.lock.yaml"
LOCAL = "local"
# Captures the host and the path of an address, and leaves out its credentials, port and query.
_SOURCE_URL = compile_lazily(r"(?:[\w+]+://)?(?:[^/@]+@)?([\w.-]+)(?::\d+(?=/))?[:/]?([\w./-]*)")


class InstallOrigin(NamedTuple):
    source: str  # `owner/repo` on GitHub, `host/path` elsewhere, an npm package, or `local`
    lock_file: Node


def find_install_origin(file: Node, skill_name: str | None = None) -> InstallOrigin | None:
    """Return the origin of `file` in an APM lock file or, given `skill_name`, in `skills-lock.json`. Else None."""
    ancestors = file.list_ancestors()
    for depth, directory in enumerate(ancestors[1:], start=1):
        if (lock := directory.get_child(APM_LOCK)).exists:
            deployed = lock.memoize(_parse_apm_lock)
            paths = (node.path.removeprefix(directory.path).lstrip("/") for node in ancestors[: min(depth, 2)])
            if source := next((deployed[path] for path in paths if path in deployed), None):
                return InstallOrigin(source, lock)
        # That tool installs only into `.<agent>/skills/<name>` beside its lock file.
        if skill_name and depth == 4 and (lock := directory.get_child(SKILLS_LOCK)).exists:
            installed = lock.memoize(_parse_skills_lock)
            if source := installed.get(file.directory.name) or installed.get(skill_name):
                return InstallOrigin(source, lock)
    return None


def iter_lock_faults(directory: Node) -> Iterator[Fault]:
    """Yield a fault for each lock file in `directory` that is past a limit, so that its entries are unknown."""
    for lock in map(directory.get_child, (SKILLS_LOCK, APM_LOCK)):
        if lock.kind == FILE and isinstance(error := lock.memoize(_parse_lock), UnreadableError):
            yield create_unreadable_fault(lock, Kind.CONFIG, error)


def _parse_lock(lock: Node) -> Any:
    """Return the value of `lock`, None if it is invalid, or the `UnreadableError` if it is past a limit."""
    try:
        text = lock.read().decode("utf-8-sig", "replace")
        return (
            yaml_values.parse_yaml(text, yaml_values.YamlDialect())[0] if lock.name == APM_LOCK else parse_jsonc(text)
        )
    except UnreadableError as error:
        return UnreadableError(str(error).replace("front matter", "YAML"), error.code)
    except (yaml_values.YamlError, ValueError):
        return None


def _parse_skills_lock(lock: Node) -> dict[str, str]:
    skills = _get_field(lock.memoize(_parse_lock), "skills", dict)
    return {
        name: LOCAL if entry.get("sourceType") == LOCAL else _normalize_source(entry["source"])
        for name, entry in skills.items()
        if _get_field(entry, "source", str)
    }


def _parse_apm_lock(lock: Node) -> dict[str, str]:
    deployed: dict[str, str] = {}
    for package in _get_field(lock.memoize(_parse_lock), "dependencies", list):
        paths = [path.rstrip("/") for path in _get_field(package, "deployed_files", list) if isinstance(path, str)]
        deployed |= dict.fromkeys(paths, _get_apm_source(package))
    return deployed


def _get_apm_source(package: Any) -> str:
    if _get_field(package, "source", str) == LOCAL:
        return LOCAL
    url, host = _normalize_source(_get_field(package, "repo_url", str)), _get_field(package, "host", str)
    return _normalize_source(f"{host}/{url}") if host and not url.startswith(f"{host}/") else url


def _normalize_source(url: str) -> str:
    if package := re.fullmatch(r"@[\w.-]+/[\w.-]+", url):
        return package[0]
    match = _SOURCE_URL.match(url)
    if not match or url.startswith((".", "file:")):
        return LOCAL if url else ""
    return f"{match[1]}/{match[2]}".strip("/").removesuffix(".git").removeprefix("github.com/")


def _get_field(record: Any, key: str, value_type: type) -> Any:
    """Return `record[key]` if it is a `value_type`, or else an empty `value_type`."""
    value = record.get(key) if isinstance(record, dict) else None
    return value if isinstance(value, value_type) else value_type()
