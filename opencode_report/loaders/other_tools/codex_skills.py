"""How Codex reads one skill: its front matter, its `agents/openai.yaml`, and the plugin around it."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from opencode_report.faults import Fault
from opencode_report.loaders.files import read_content, read_document
from opencode_report.loaders.other_tools.skill_fields import (
    InvalidSkillError,
    create_field_error,
    create_front_matter_error,
    create_yaml_error,
    get_portable_fields,
)
from opencode_report.messages import Message
from opencode_report.parsers.yaml_dialects import SERDE_YAML, NumberLiteral, parse_front_matter
from opencode_report.parsers.yaml_values import YamlError, to_js_string
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node

_MAX_NAME_LENGTH = 64
_KNOWN_KEYS = (("name",), ("description",), ("metadata",), ("metadata", "short-description"))
_DIALECT = SERDE_YAML._replace(allows_duplicate=lambda path: path not in _KNOWN_KEYS)
_FENCE = compile_lazily(r"(?m)^[^\S\n]*+---[^\S\n]*+$")
_PAIR = compile_lazily(r"([^:]++:)\s++(.*)")
_TRAILING_COMMENT = compile_lazily(r"(?:^|\s)#")
_COLLECTION_AS_KEY = compile_lazily(r"(?m)^\? +[\[{]")
_COLON = compile_lazily(r":\s")
_PLUGIN_DIRECTORIES = (".codex-plugin", ".claude-plugin", ".cursor-plugin")
_PRODUCTS = ("codex", "chatgpt", "atlas")
_BOM = Fault("bom", Message("it starts with a byte order mark"), 1)
_NOT_UTF_8 = Fault("encoding", Message("it is not valid UTF-8"), 1)


def read_skill_name(file: Node) -> str:
    """Return the name of the skill in `file`. Raise `InvalidSkillError` if Codex drops it."""
    name = " ".join((file.memoize(_read_declared_name) or file.real.directory.name).split())
    if len(name) > _MAX_NAME_LENGTH:
        raise create_field_error(file, "name", "field:length", f"{_MAX_NAME_LENGTH} characters")
    return name


def _read_declared_name(file: Node) -> str:
    document = read_document(file)
    if document.has_bom:
        raise InvalidSkillError(_BOM)
    if "\ufffd" in document.text and document.text.encode() != read_content(file):
        raise InvalidSkillError(_NOT_UTF_8)
    fields = get_portable_fields(file)
    if fields is None or _find_mistyped_key(fields):
        fields = _parse_with_repair(file)
    if key := _find_mistyped_key(fields):
        expected = "a map, with text for `short-description`" if key == "metadata" else "text"
        raise create_field_error(file, key, "field:type", expected)
    if not _to_string(fields.get("description")):
        raise create_field_error(file, "description", "field:missing")
    return _to_string(fields.get("name"))


def _to_string(value: Any) -> str:
    if isinstance(value, NumberLiteral):
        return value.text
    return "" if value is None else to_js_string(value).strip()


def _find_mistyped_key(fields: dict[str, Any]) -> str | None:
    metadata = fields.get("metadata", {})
    if not isinstance(metadata, dict) or isinstance(metadata.get("short-description"), list | dict):
        return "metadata"
    return next((key for key in ("name", "description") if isinstance(fields.get(key), list | dict)), None)


def _parse_with_repair(file: Node) -> dict[str, Any]:
    """Return the front matter of `file`. If it is invalid or mistyped, quote some values and retry, as Codex does."""
    parts = _FENCE.split(read_document(file).text.replace("\r\n", "\n"), maxsplit=2)
    if len(parts) < 3 or parts[0]:
        raise create_front_matter_error(file)
    yaml_text = parts[1][1:-1]
    with suppress(YamlError):
        if not _find_mistyped_key(fields := _parse_yaml(yaml_text)):
            return fields
    try:
        return _parse_yaml("\n".join(_repair_lines(yaml_text)))
    except YamlError as error:
        raise create_yaml_error(file, error) from None


def _parse_yaml(yaml_text: str) -> dict[str, Any]:
    if _COLLECTION_AS_KEY.search(yaml_text):
        raise YamlError("found a key that is not text", 2)
    fields = parse_front_matter(yaml_text, _DIALECT)
    if fields.get("metadata", {}) is None and re.search(r"(?m)^metadata:[ \t]*(?:#.*)?$", yaml_text):
        del fields["metadata"]  # An empty value passes for an empty map, but `null` does not.
    return fields


def _repair_lines(yaml_text: str) -> Iterator[str]:
    block_indent = None
    for line in yaml_text.split("\n"):
        indent = len(line) - len(line.lstrip(" "))
        if block_indent is not None and (indent > block_indent or not line.strip()):
            yield line
            continue
        pair = _PAIR.fullmatch(line)
        value = _TRAILING_COMMENT.split(pair[2], maxsplit=1)[0].rstrip() if pair else ""
        block_indent = indent if value.startswith(("|", ">")) else None
        if pair and _needs_quotes(value):
            yield f"{pair[1]} {json.dumps(value, ensure_ascii=False)}"
        else:
            yield line


def _needs_quotes(value: str) -> bool:
    if value.startswith(("|", ">", "'", '"')):
        return False
    if _COLON.search(value):
        return True
    try:
        if value.startswith(("[", "{", "@", "`")):
            parse_front_matter(value, SERDE_YAML)
    except YamlError:
        return True
    return False


def get_hidden_reason(directory: Node) -> str | None:
    """Return why the skill's `agents/openai.yaml` hides it from the model, or None."""
    if "agents" not in directory.list_entries():
        return None
    return directory.get_child("agents").get_child("openai.yaml").memoize(_evaluate_policy)


def _evaluate_policy(file: Node) -> str | None:
    """Return why `file` hides the skill, or None. One mistyped value makes Codex ignore the whole file."""
    data = read_content(file) or b""
    if b"policy" not in data:
        return None
    try:
        fields = parse_front_matter(data.decode("utf-8-sig"), SERDE_YAML)
    except (YamlError, UnicodeDecodeError):
        return None
    sections = [fields.get(key) or {} for key in ("policy", "interface", "dependencies")]
    if not all(isinstance(section, dict) for section in sections):
        return None
    policy, interface, _ = sections
    is_allowed, products = policy.get("allow_implicit_invocation"), policy.get("products") or []
    if not isinstance(is_allowed, bool | None) or not isinstance(products, list):
        return None
    names = [to_js_string(product).lower() for product in products]
    if any(name not in _PRODUCTS for name in names) or any(isinstance(v, list | dict) for v in interface.values()):
        return None
    if names and "codex" not in names:
        return Message("its `agents/openai.yaml` limits it to other products")
    return Message("its `agents/openai.yaml` sets `allow_implicit_invocation: false`") if is_allowed is False else None


def find_plugin_name(directory: Node, cache: dict[Node, str]) -> str:
    """Return the name of the nearest plugin that contains `directory`, or "". Results are stored in `cache`."""
    if directory not in cache:
        name = _read_plugin_name(directory)
        cache[directory] = name or (find_plugin_name(directory.parent, cache) if directory.parent else "")
    return cache[directory]


def _read_plugin_name(directory: Node) -> str | None:
    manifests = (
        read_content(plugin.get_child("plugin.json"))
        for plugin in map(directory.get_child, _PLUGIN_DIRECTORIES)
        if plugin.exists
    )
    data = next((data for data in manifests if data is not None), None)
    if data is None:
        return None
    try:
        manifest = json.loads(data.decode())
    except (ValueError, RecursionError):
        return None
    if manifest == []:  # serde reads an empty list as a struct without fields.
        return directory.name
    name = manifest.get("name", "") if isinstance(manifest, dict) else None
    return (name.strip() or directory.name) if isinstance(name, str) else None
