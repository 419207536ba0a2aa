"""Finds the keys and values of an MCP entry that OpenCode misreads, and the form that both versions read."""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from opencode_report.enums import Version
from opencode_report.parsers.codes import DeviationCode
from opencode_report.parsers.command_sources.command_lines import SHELLS, get_program_name
from opencode_report.parsers.validation import UNRESOLVED_VARIABLE
from opencode_report.utils.lazy_regex import compile_lazily

_RENAMED = {"env": "environment", "serverUrl": "url", "httpUrl": "url", "http_headers": "headers"}
_OAUTH_KEYS = {
    "client_id": "clientId",
    "client_secret": "clientSecret",
    "callback_port": "callbackPort",
    "redirect_uri": "redirectUri",
}
_OPTIONAL = ("environment", "env", "args", "headers", "cwd", "timeout", "oauth", "enabled")
# `${NAME}`, `${NAME:-default}`, `${env:NAME}` and `${input:name}` anywhere; `$NAME` only as a value's last word.
SHELL_VARIABLE = compile_lazily(
    r"\$\{(?:(env|input):)?([A-Za-z_][\w-]*+)(:-[^{}]*+)?\}|(?<![^\s=])\$([A-Z_][A-Z0-9_]++)$"
)
_WELL_KNOWN = {"workspaceFolder": ".", "workspaceRoot": ".", "CLAUDE_PROJECT_DIR": ".", "userHome": "{env:HOME}"}

ServerEntry = dict[str, Any]


class Deviation(NamedTuple):
    code: str  # A formatted `DeviationCode`.
    problem: str  # A clause that names keys, and never a value.
    is_guess: bool = False  # whether there is more than one sensible way to correct it
    versions: tuple[Version, ...] = tuple(Version)  # the versions in which it causes trouble


class NormalizedEntry(NamedTuple):
    entry: ServerEntry
    deviations: list[Deviation]

    @property
    def is_guess(self) -> bool:
        return any(deviation.is_guess for deviation in self.deviations)


def normalize_entry(written: ServerEntry, is_native: bool = False) -> NormalizedEntry:
    """Return a normalized copy of `written`. `is_native` is for an entry under `mcp.servers`, which has V2's schema.

    Keys keep their order, and unknown ones stay. An entry that lacks both a command and a URL cannot be made to work.
    """
    entry: ServerEntry = json.loads(json.dumps(written))
    deviations = [deviation for step in _STEPS for deviation in step(entry)]
    deviations += _convert_to_native(entry) if is_native else _convert_to_classic(entry)
    return NormalizedEntry(entry, deviations) if deviations else NormalizedEntry(written, [])


def _rename_key(entry: ServerEntry, old: str, new: str) -> None:
    """Rename a key without changing its position. If both keys are there, the value of the old one wins."""
    items = [(new if key == old else key, value) for key, value in entry.items() if key != new]
    entry.clear()
    entry.update(items)


def _remove_empty_keys(entry: ServerEntry) -> Iterator[Deviation]:
    for key in _OPTIONAL:
        if key in entry and entry[key] is None:
            del entry[key]
            if key not in ("env", "args"):
                yield Deviation(DeviationCode.NULL.format(key=key), f"`{key}` is null")
        elif key in ("env", "args") and entry.get(key) in ({}, []):
            del entry[key]


def _rename_foreign_keys(entry: ServerEntry) -> Iterator[Deviation]:
    for old, new in _RENAMED.items():
        if old in entry:
            has_both = new in entry
            if has_both:
                are_maps = isinstance(entry[old], dict) and isinstance(entry[new], dict)
                entry[old] = entry[old] | entry[new] if are_maps else entry[new]
            _rename_key(entry, old, new)
            yield Deviation(
                DeviationCode.FOREIGN_KEY.format(old=old, new=new),
                f"`{old}` is not read (OpenCode's key is `{new}`)",
                is_guess=has_both,
            )


def _set_type(entry: ServerEntry) -> Iterator[Deviation]:
    fitting = [kind for kind, key in (("local", "command"), ("remote", "url")) if key in entry]
    written = entry.get("type")
    if not fitting or written in fitting or (isinstance(written, str) and UNRESOLVED_VARIABLE.search(written)):
        return
    is_ambiguous = len(fitting) > 1 and written != "stdio"
    rest = {key: value for key, value in entry.items() if key not in ("type", "transport")}
    entry.clear()
    entry.update(type=(expected := fitting[0]), **rest)
    yield Deviation(DeviationCode.WRONG_TYPE.format(expected=expected), f"`type` must be `{expected}`", is_ambiguous)


def _build_command(entry: ServerEntry) -> Iterator[Deviation]:
    command, arguments = entry.get("command"), entry.get("args")
    if entry.get("type") != "local" or not isinstance(command, (str, list)):
        return
    words = [command] if isinstance(command, str) else command
    # A space after a slash may be part of a path, as in `C:/Program Files/server.exe`.
    is_line = bool(words) and isinstance(words[0], str) and bool(re.match(r"[\w.-]+ +\S|\S+ +-", words[0]))
    is_guess = is_line and bool(re.search(r"[\\|&;<>]", words[0]))
    if isinstance(command, str):
        yield Deviation(
            DeviationCode.COMMAND_AS_TEXT, "`command` must be a list", is_guess or (not is_line and " " in command)
        )
    elif is_line:
        yield Deviation(
            DeviationCode.ARGUMENTS_IN_PROGRAM,
            "the first item of `command` holds arguments as well as the program",
            is_guess,
        )
    if is_line:
        words = _split_words(words[0]) + words[1:]
    if isinstance(arguments, (str, list)):
        added = _split_words(arguments) if isinstance(arguments, str) else arguments
        words = words if words[-len(added) :] == added else words + added
        del entry["args"]
        yield Deviation(
            DeviationCode.SEPARATE_ARGUMENTS,
            "`args` is not read (the arguments belong in `command`)",
            isinstance(arguments, str),
        )
    entry["command"] = words


def _split_words(line: str) -> list[str]:
    try:
        return shlex.split(line)
    except ValueError:
        return line.split()


def _list_values(entry: ServerEntry, key: str) -> Iterator[tuple[Any, Any]]:
    """Yield the container and the key or index of each single value under `key`."""
    value = entry.get(key)
    if isinstance(value, dict):
        yield from ((value, name) for name in value)
    elif isinstance(value, list):
        yield from ((value, index) for index in range(len(value)))
    elif key in entry:
        yield entry, key


def _quote_numbers(entry: ServerEntry) -> Iterator[Deviation]:
    """Quote the numbers and booleans in lists and maps. Quoting cannot repair a scalar that replaces the container."""
    for key in ("command", "environment", "headers"):
        numbers = [
            (container, index)
            for container, index in _list_values(entry, key)
            if container is not entry and isinstance(container[index], (int, float))
        ]
        for container, index in numbers:
            container[index] = json.dumps(container[index])
        if numbers:
            yield Deviation(DeviationCode.UNQUOTED_VALUES.format(key=key), f"the values in `{key}` must be strings")


def _parse_quoted_values(entry: ServerEntry) -> Iterator[Deviation]:
    if entry.get("enabled") in ("true", "false"):
        entry["enabled"] = entry["enabled"] == "true"
        yield Deviation(DeviationCode.QUOTED_ENABLED, "`enabled` must be `true` or `false`, without quotes")
    if isinstance(entry.get("timeout"), str) and re.fullmatch("[0-9]{1,15}", entry["timeout"]):
        entry["timeout"] = int(entry["timeout"])
        yield Deviation(DeviationCode.QUOTED_TIMEOUT, "`timeout` must be a number")
    if entry.get("oauth") is True:
        del entry["oauth"]
        yield Deviation(DeviationCode.OAUTH_TRUE, "`oauth` cannot be `true` (it is on unless it is `false`)")


def _convert_variables(entry: ServerEntry) -> Iterator[Deviation]:
    for key in ("command", "cwd", "environment", "url", "headers", "oauth"):
        if key == "command" and _expands_variables(entry.get(key)):
            continue
        found: list[re.Match[str]] = []
        for container, index in _list_values(entry, key):
            if isinstance(container[index], str):
                found += SHELL_VARIABLE.finditer(container[index])
                container[index] = SHELL_VARIABLE.sub(_format_reference, container[index])
        if found:
            is_guess = any(match[1] == "input" or match[3] or match[2] in _WELL_KNOWN for match in found)
            yield Deviation(
                DeviationCode.SHELL_VARIABLE.format(key=key),
                f"a `$` variable in `{key}` is not expanded (OpenCode's form is `{{env:NAME}}`)",
                is_guess,
            )


def _expands_variables(command: Any) -> bool:
    """Return whether `command` is a shell, or `mcp-remote`, which expands variables in its `--header` arguments."""
    words = [word for word in command if isinstance(word, str)] if isinstance(command, list) else []
    return any(
        get_program_name(word.partition("@")[0]) in (*SHELLS, "pwsh", "powershell", "mcp-remote") for word in words
    )


def _format_reference(match: re.Match[str]) -> str:
    name = match[2] or match[4]
    if match[1] == "input":
        name = name.upper().replace("-", "_")
    return _WELL_KNOWN.get(name, f"{{env:{name}}}")


def _remove_remote_environment(entry: ServerEntry) -> Iterator[Deviation]:
    if entry.get("type") == "remote" and entry.pop("environment", None):
        yield Deviation(
            DeviationCode.REMOTE_ENVIRONMENT,
            "a remote server gets no `environment` (credentials belong in `headers`)",
            is_guess=True,
        )


def _convert_to_classic(entry: ServerEntry) -> Iterator[Deviation]:
    for key, versions in (("disable", tuple(Version)), ("disabled", (Version.V2,))):
        if entry.get(key) is True and entry.get("enabled") is not False:
            is_contradicted = "enabled" in entry
            _rename_key(entry, key, "enabled")
            entry["enabled"] = False
            # V1 takes `disabled` only from an entry that is in V2's form throughout.
            is_read_by_v1 = not is_contradicted and not isinstance(entry.get("timeout"), int)
            yield Deviation(
                DeviationCode.CLASSIC_SWITCH.format(key=key),
                f"`{key}` does not turn it off (OpenCode's key is `enabled`)",
                is_contradicted,
                versions if is_read_by_v1 else tuple(Version),
            )
    if isinstance(timeout := entry.get("timeout"), dict):
        entry["timeout"] = max((value for value in timeout.values() if isinstance(value, int)), default=5000)
        yield Deviation(
            DeviationCode.CLASSIC_TIMEOUT,
            "`timeout` must be one number outside `mcp.servers`",
            is_guess=True,
            versions=(Version.V2,),
        )
    oauth = entry.get("oauth")
    for old, new in _OAUTH_KEYS.items():
        if isinstance(oauth, dict) and old in oauth and new not in oauth:
            _rename_key(oauth, old, new)
            yield Deviation(
                DeviationCode.OAUTH_KEY.format(old=old, new=new),
                f"`oauth.{old}` is not read (the key is `{new}`)",
                versions=(Version.V2,),
            )


def _convert_to_native(entry: ServerEntry) -> Iterator[Deviation]:
    if entry.get("enabled") is False and "type" in entry and entry.get("disabled") is not True:
        _rename_key(entry, "enabled", "disabled")
        entry["disabled"] = True
        yield Deviation(
            DeviationCode.NATIVE_SWITCH,
            "`enabled` does not turn it off under `mcp.servers` (use `disabled`)",
            versions=(Version.V2,),
        )
    if isinstance(entry.get("timeout"), int) and "enabled" not in entry:
        entry["timeout"] = dict.fromkeys(("catalog", "execution"), entry["timeout"])
        yield Deviation(
            DeviationCode.NATIVE_TIMEOUT, "`timeout` must be a map under `mcp.servers`", versions=(Version.V1,)
        )


_STEPS: tuple[Callable[[ServerEntry], Iterator[Deviation]], ...] = (
    _remove_empty_keys,
    _rename_foreign_keys,
    _set_type,
    _build_command,
    _quote_numbers,
    _parse_quoted_values,
    _remove_remote_environment,
    _convert_variables,
)
