"""Reads and validates `opencode-report.toml`."""

from __future__ import annotations

import os
import re
import tomllib
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from opencode_report import limits
from opencode_report.enums import Severity, Tool
from opencode_report.errors import UsageError
from opencode_report.loaders.opencode.managed import find_managed_fault
from opencode_report.permissions.policy import ToolCall
from opencode_report.settings import (
    Allowed,
    Conventions,
    Forbidden,
    Forges,
    ManagedConfig,
    Override,
    Query,
    Required,
    Settings,
    Suppression,
)
from opencode_report.utils.input_files import read_input_file
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.patterns import compile_glob, compile_regex
from opencode_report.utils.suggestions import validate_choice

FILE_NAME = "opencode-report.toml"
_EXTERNAL_ACCESS_KEYS = ("sources", "home", "ref", "forges", "catalog", "managed")
_OVERRIDABLE_KEYS = ("opencode", "token_budget", "rules", "require", "forbid", "allow")
_QUERY_ID = compile_lazily(r"[a-z][a-z0-9]*(?:[-_][a-z0-9]+)*")
_SECTIONS: dict[str, type[Struct]] = {
    "conventions": Conventions,
    "require": Required,
    "forbid": Forbidden,
    "allow": Allowed,
    "suppress": Suppression,
    "query": Query,
    "forges": Forges,
}


def read_settings(config_path: str | Path | None, directories: Sequence[Path] = (Path(),)) -> Settings:
    """Read `config_path`, or else the first settings file in `directories`, which is treated as untrusted."""
    candidates = (directory / FILE_NAME for directory in directories if os.path.lexists(directory / FILE_NAME))
    path = Path(config_path).expanduser() if config_path else next(candidates, None)
    if not path:
        return Settings()
    if not (config_path or path.is_file()):
        raise UsageError(f"Cannot read {path}: it is not a regular file.")
    data = read_input_file(path, limits.FILE_BYTES)
    return attach_managed_text(parse_settings(data, path, str(path), is_trusted=bool(config_path)))


def attach_managed_text(settings: Settings, data: bytes | None = None) -> Settings:
    """Return `settings` with the validated text of its managed config, from `data` or else from the disk."""
    if not settings.managed:
        return settings
    path = settings.managed.path
    if data is None:
        data = read_input_file(Path(path), limits.FILE_BYTES, f"the managed config {path}")
    text = data.decode("utf-8-sig", "replace")
    if not text.strip():
        raise UsageError(f"The managed config {path} is empty.")
    if fault := find_managed_fault(text):
        raise UsageError(f"{path}:{fault.line or 1}: {fault.cause}.")
    return msgspec.structs.replace(settings, managed=ManagedConfig(path, text))


def parse_settings(data: bytes, path: Path, label: str, *, is_trusted: bool) -> Settings:
    """Parse and validate `data`. Relative paths are resolved against `path`, and errors name the file as `label`."""
    try:
        document = tomllib.loads(data.decode("utf-8-sig"))
        settings = _convert_document(document)
        if not is_trusted:
            _reject_external_access(document)
    except UnicodeDecodeError:
        raise UsageError(f"{label} is not UTF-8, which TOML requires. Save it as UTF-8.") from None
    except (UsageError, msgspec.ValidationError) as error:
        raise UsageError(f"{label}: {str(error).replace('`$.', '`')}") from None
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{label} is not valid TOML: {error}.") from None
    home, catalog = (entry and resolve_entry_path(path, entry) for entry in (settings.home, settings.catalog))
    sources = tuple(resolve_entry_path(path, source) for source in settings.sources)
    managed = settings.managed and ManagedConfig(resolve_entry_path(path, settings.managed.path))
    return msgspec.structs.replace(settings, home=home, catalog=catalog, sources=sources, managed=managed)


def resolve_entry_path(file: Path, entry: str) -> str:
    """Resolve `entry` against the directory of `file`. A URL or `github:ORG` is returned unchanged."""
    return entry if re.match(r"[^/\\]{2,}:", entry) else str(file.absolute().parent / os.path.expanduser(entry))


def _check_names(document: dict[str, Any]) -> None:
    """Raise `UsageError` for an unknown key or tool in `document`, suggesting the closest valid one."""
    for key, value in document.items():
        validate_choice(key, [name for name in Settings.__struct_fields__ if name != "repo"], "key")
        items = value if isinstance(value, list) else [value]
        for item in items:
            if key == "tools":
                validate_choice(str(item), list(Tool), "tool")
            elif key in _SECTIONS and isinstance(item, dict):
                valid = [f"{key}.{name}" for name in _SECTIONS[key].__struct_fields__]
                for name in item:
                    validate_choice(f"{key}.{name}", valid, "key")


def _convert_document(document: dict[str, Any]) -> Settings:
    _check_names(document)
    if "managed" in document:
        document = document | {"managed": {"path": document["managed"]}}
    _check_expiry_dates(document.get("suppress"))
    settings = msgspec.convert(document | {"override": ()}, Settings).with_overrides()
    settings = msgspec.structs.replace(settings, override=tuple(_convert_overrides(document.get("override", []))))
    if not all(entry.reason.strip() for entry in settings.suppress):
        raise UsageError("Every suppression needs a `reason`.")
    for severity in settings.rules.values():
        validate_choice(severity, (*Severity, "off"), "severity")
    for kind, pattern in msgspec.structs.asdict(settings.conventions).items():
        try:
            compile_regex(pattern or "")
        except UsageError as error:
            raise UsageError(f"`conventions.{kind}` is not a regular expression: {error}") from None
    _check_queries(settings.query)
    patterns = list(dict.fromkeys(_iter_patterns(settings)))
    _check_size([*patterns, *settings.forbid.actions])
    for action in settings.forbid.actions:
        ToolCall.parse(action)
    for pattern in patterns:
        compile_glob(pattern)  # Reject an invalid pattern once, not in each repository.
    return settings


def _check_size(patterns: list[str]) -> None:
    if len(patterns) > limits.SETTING_PATTERNS:
        raise UsageError(f"It has more than the limit of {limits.SETTING_PATTERNS:,} patterns and actions.")
    if len(longest := max(patterns, key=len, default="")) > limits.SETTING_CHARACTERS:
        raise UsageError(f"`{longest[:40]}…` is longer than the limit of {limits.SETTING_CHARACTERS} characters.")


def _check_expiry_dates(entries: Any) -> None:
    for entry in entries if isinstance(entries, list) else ():
        if isinstance(entry, dict) and "expires" in entry:
            try:
                msgspec.convert(entry["expires"], date)
            except msgspec.ValidationError:
                raise UsageError(
                    f"`suppress.expires` must be a day, written as YYYY-MM-DD, got `{entry['expires']}`."
                ) from None


def _convert_overrides(entries: Any) -> Iterator[Override]:
    if not isinstance(entries, list) or not all(isinstance(entry, dict) for entry in entries):
        raise UsageError("`override` must be a list of tables. Start each with `[[override]]`.")
    for number, entry in enumerate(entries, start=1):
        try:
            yield _convert_override(entry)
        except (UsageError, msgspec.ValidationError) as error:
            raise UsageError(f"`[[override]]` number {number}: {error}") from None


def _convert_override(entry: dict[str, Any]) -> Override:
    """Split `entry` into settings and selectors. Each key that is no setting names a column of the repository list."""
    selectors, values = {}, {}
    for key, value in entry.items():
        items = value if isinstance(value, list) else [value]
        if isinstance(value, dict) or (key in Settings.__struct_fields__ and key != "repo"):
            values[validate_choice(key, _OVERRIDABLE_KEYS, "key")] = value
        elif items and all(isinstance(item, str | int) for item in items):
            selectors[key.lower()] = tuple(map(str, items))
        else:
            raise UsageError(f"The selector `{key}` must be a pattern or a list of patterns, got `{value}`.")
    if not selectors:
        raise UsageError("It selects no repository. Add `team`, `repo` or a column of the repository list.")
    if not values:
        raise UsageError(f"It changes nothing. Add one of {', '.join(_OVERRIDABLE_KEYS)}.")
    _convert_document(values)
    for pattern in chain.from_iterable(selectors.values()):
        compile_glob(pattern.lower())
    return Override(selectors, values)


def _check_queries(queries: Sequence[Query]) -> None:
    seen = set()
    for query in queries:
        if not _QUERY_ID.fullmatch(query.id):
            raise UsageError(f"The query id `{query.id}` must be lower-case words with hyphens, such as `no-skills`.")
        if query.id in seen:
            raise UsageError(f"Two queries have the id `{query.id}`. Rename one.")
        seen.add(query.id)
        validate_choice(query.severity, list(Severity), f"severity of the query `{query.id}`:")


def _iter_patterns(settings: Settings) -> Iterator[str]:
    yield from (*settings.exclusion_patterns, *settings.forges.include, *settings.forges.skip)
    for entry in settings.suppress:
        yield from (entry.repo, entry.path, entry.team.lower())
    for allowed in msgspec.structs.astuple(settings.allow):
        yield from allowed or ()
    yield from settings.require.sections
    for names in (settings.require, settings.forbid):
        yield from (*names.skills, *names.agents, *names.commands)


def _reject_external_access(document: dict[str, Any]) -> None:
    """Raise `UsageError` if `document` makes a scan read elsewhere. A discovered file may come from a pull request."""
    keys = [key for key in _EXTERNAL_ACCESS_KEYS if key in document]
    if document.get("search_boundary") == "filesystem-root":
        keys.append("search_boundary")
    if keys:
        raise UsageError(
            f"`{keys[0]}` makes the scan read outside this directory. If you trust the file, name it with --config."
        )
