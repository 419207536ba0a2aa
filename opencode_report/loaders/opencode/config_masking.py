"""Decides how a config value may be shown or stored.

Any header, variable, server argument or part of a URL can be a password that no pattern recognises. Such a value is
masked from its first word that is not known to be harmless.
"""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterator, Sequence
from io import BytesIO
from itertools import dropwhile
from typing import Any

from opencode_report.errors import UnreadableError
from opencode_report.parsers import jsonc
from opencode_report.parsers.command_sources.command_lines import analyze_command, get_program_name
from opencode_report.parsers.secrets.masking import MASK, mask_values
from opencode_report.parsers.validation import UNRESOLVED_VARIABLE
from opencode_report.utils.lazy_regex import compile_lazily

_CREDENTIAL_KEYS = frozenset({"headers", "environment", "env", "apiKey", "oauth"})
_SERVER_KEYS = frozenset({"mcp", "mcpServers", "mcp_servers"})
_COMMAND_KEYS = ("command", "args")
_PLAIN_SERVER_KEYS = frozenset({"type", "transport", "url", "serverUrl", "httpUrl", "cwd", "timeout"})
_REFERENCE = compile_lazily(rf"({UNRESOLVED_VARIABLE.pattern}|\$\{{[\w:]+\}}|\$[A-Z_][A-Z0-9_]*\b)")
_SENSITIVE_TEXT = compile_lazily(
    "|".join([*(rf"\b{key}\b" for key in _CREDENTIAL_KEYS | _SERVER_KEYS), "://"]).encode()
)
_JSON_SCALAR = compile_lazily(rb'"(?:[^"\\]|\\.)*"|-?[\d.]+')
_WORD = compile_lazily(r"[^\s=]+")
_URL = compile_lazily(r"(\b[a-z][a-z0-9+]{,15}://)([^\s/?#]*@)?([^\s/?#]*)(\S*)")
_STANDARD_URL_PATH = compile_lazily(r"(?:/(?:mcp|sse|api|v\d))*/?")
_REPOSITORY_PATH = compile_lazily(r"(?:/[\w.-]+){2}(?:#[\w./-]+)?")  # A reviewer must see whose code a git URL names.
_STANDARD_WORD = compile_lazily(r"true|false|Bearer|Basic|mcp|sse|stdio|run|exec|dlx|serve|start|\.")
_OPTION_OR_SCRIPT = compile_lazily(r"-[A-Za-z]|--[a-z]+(?:-[a-z]+)*|[\w./-]+\.(?:[cm]?js|ts|py|sh)")
_VERSION = compile_lazily(r"(?:[@:](?:latest|\d{1,5}(?:\.\d+){0,2}))?(?:@sha256:[0-9a-f]{64})?$")


def mask_config_value(value: Any, key_path: Sequence[str] = ()) -> Any:
    """Return `value`, which is at `key_path` in a config, with the same structure and with its credentials masked.

    Masked are the values under `_CREDENTIAL_KEYS`, an MCP server's arguments and unknown keys, a URL's user, path and
    query, and whatever the secret patterns match. To tell whether a value changed, compare the real values.
    """
    label = f'{key_path[-1]}="' if key_path else ""
    return mask_values(_mask_credentials(value, tuple(key_path), ()), label=label)


def find_credential_lines(data: bytes) -> set[bytes]:
    """Return the lines of the config file `data` that hold a value which is masked because of its key.

    If `data` is not valid JSONC, return every line from the first one that mentions such a key or a URL.
    """
    lines = list(BytesIO(data))
    try:
        config = jsonc.parse_jsonc(data.decode("utf-8-sig", "replace"))
    except (ValueError, UnreadableError):
        return set(dropwhile(lambda line: b"$schema" in line or not _SENSITIVE_TEXT.search(line), lines))
    pairs = zip(_list_leaves(config), _list_leaves(_mask_credentials(config, (), ())), strict=True)
    credentials = {str(real) for real, masked in pairs if real != masked}
    return {line for line in lines if not credentials.isdisjoint(map(_decode_scalar, _JSON_SCALAR.findall(line)))}


def _decode_scalar(token: bytes) -> str:
    try:
        return str(json.loads(token))
    except ValueError:  # It is part of a comment.
        return ""


def _list_leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _list_leaves(item)
    else:
        yield value


def _mask_credentials(value: Any, key_path: tuple[str, ...], public_words: Collection[str]) -> Any:
    is_server = not _SERVER_KEYS.isdisjoint(key_path[:1])
    if isinstance(value, dict):
        words: Collection[str] = _list_public_words(value) if is_server else ()
        return {key: _mask_credentials(item, (*key_path, key), words) for key, item in value.items()}
    is_command = is_server and key_path[-1] in _COMMAND_KEYS
    if isinstance(value, list):
        words = public_words or (_list_public_words({"command": value}) if is_command else ())
        return [_mask_credentials(item, key_path, words) for item in value]
    if value is None or isinstance(value, bool) or key_path == ("$schema",):
        return value
    is_opaque = is_server and len(key_path) > 2 and _PLAIN_SERVER_KEYS.isdisjoint(key_path[-2:])
    if is_opaque or is_command or not _CREDENTIAL_KEYS.isdisjoint(key_path):
        parts = _REFERENCE.split(str(value))
        parts[::2] = [_mask_from_unknown_word(literal, public_words, is_command) for literal in parts[::2]]
        return "".join(parts)
    return _URL.sub(_mask_url, value) if isinstance(value, str) else value


def _list_public_words(server: dict[str, Any]) -> set[str]:
    """Return the names of the program, packages and variables of `server`. The `extensions` table has the first two."""
    words = [word for key in _COMMAND_KEYS for leaf in _list_leaves(server.get(key, [])) for word in str(leaf).split()]
    if not words:
        return set()
    variables = [name for key in ("environment", "env") if isinstance(server.get(key), dict) for name in server[key]]
    return {
        get_program_name(words[0]) or "",
        *(source.name for source in analyze_command(words, {}).sources),
        *variables,
    }


def _mask_from_unknown_word(text: str, public_words: Collection[str], is_command: bool) -> str:
    for word in _WORD.finditer(text):
        is_option_value = text[: word.start()].endswith("=")
        is_option = not is_option_value and _OPTION_OR_SCRIPT.fullmatch(word[0])
        is_public = is_command and (is_option or _VERSION.sub("", word[0]) in public_words)
        if not (is_public or _STANDARD_WORD.fullmatch(word[0])):
            return text[: word.start()] + MASK
    return text


def _mask_url(url: re.Match[str]) -> str:
    scheme, user, host, path = url.groups()
    is_repository = scheme.startswith("git") and _REPOSITORY_PATH.fullmatch(path)
    shown_path = path if is_repository or _STANDARD_URL_PATH.fullmatch(_REFERENCE.sub("", path)) else f"/{MASK}"
    return f"{scheme}{f'{MASK}@' if user else ''}{host}{shown_path}"
