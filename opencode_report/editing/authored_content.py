"""Compares what a file's author wrote, its keys, values and prose, before and after an edit."""

from __future__ import annotations

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import Any, NamedTuple

from opencode_report.editing.editor import decode_lossless, decode_utf_16
from opencode_report.editing.front_matter import KEY_LINE
from opencode_report.loaders.files import read_content, read_document
from opencode_report.loaders.opencode.diagnosis import COLORS
from opencode_report.messages import Message, public
from opencode_report.parsers import jsonc
from opencode_report.parsers.front_matter import BOM
from opencode_report.parsers.yaml_values import to_js_string
from opencode_report.permissions.tools import OTHER_NAMES, resolve_tool_name
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.edits import EditError
from opencode_report.vfs.tree import Node

_WORD = compile_lazily(r"[^\W_]+")
_TERM = compile_lazily(r"[^\W_]+(?:-[^\W_]+)*")  # Hyphens join, since `acme-pdf` is another name than `pdf`.
_IMPORT_LINE = compile_lazily(r"@\S+\s*")
_RESTRICTIONS = ("deny", "ask")
# The spellings, lowercase and without punctuation, that stand for the same key or value.
_SPELLINGS = {
    "allow": ("true", "yes", "on", "allowed", "always"),
    "ask": ("prompt", "confirm"),
    "deny": ("false", "no", "off", "denied", "never", "none", "block", "disallow"),
    "permission": ("permissions", "tools"),
    "disable": ("disabled",),
    "mcp": ("mcpservers",),
    "command": ("args",),
    "environment": ("env",),
    "url": ("serverurl", "httpurl"),
    "headers": ("httpheaders",),
    "local": ("stdio",),
    "remote": ("http", "sse", "streamablehttp"),
}
_CANONICAL_SPELLINGS = {
    **{spelling: canonical for canonical, spellings in _SPELLINGS.items() for spelling in spellings},
    **{name.replace("_", ""): tool for name, tool in OTHER_NAMES.items()},
    **{name: color[1:].lower() for name, color in COLORS.items()},
}


class _Leaf(NamedTuple):
    """A scalar with the keys above it. In a file that does not parse, only the key on its own line is known."""

    keys: tuple[str, ...]
    value: str

    @property
    def key(self) -> str:
        return self.keys[-1] if self.keys else ""

    @property
    def effect(self) -> str | None:
        """`allow`, `ask` or `deny` if the leaf is a permission rule. A list of tools denies all others."""
        value = _normalize_value(self.value)
        if value not in ("allow", *_RESTRICTIONS):
            return "deny" if _normalize_value(self.key) == "permission" else None
        is_rule = self.value == value or "permission" in map(_normalize_value, self.keys) or resolve_tool_name(self.key)
        return value if is_rule else None


def find_content_loss(old_file: Node, new_file: Node) -> Message | None:
    """Return a clause that names what `new_file` drops or changes of `old_file`, or None if it keeps everything.

    Raises `EditError` if it corrupts bytes, or loses a permission rule and has no rule in its place.
    """
    path = public(old_file.path)
    old_text, new_text = _decode_text(old_file), _decode_text(new_file)
    if new_text.count("\ufffd") > old_text.count("\ufffd"):
        raise EditError(Message("it would corrupt bytes of `{path}` that are not UTF-8", path=path))
    if old_file.name.endswith((".json", ".jsonc")):
        old_data, new_data = _parse_config(old_text), _parse_config(new_text)
        changed_old, changed_new = _drop_equal_values(old_data, new_data)
        if not any(_find_lost_leaves(list(_flatten_value(changed_old)), set(_flatten_value(changed_new)))):
            return None  # More leaves on the new side could only match more.
        old, new, keeps_prose = list(_flatten_value(old_data)), list(_flatten_value(new_data)), True
    else:
        old, new, keeps_prose = _read_markdown(old_file, new_file)
    lost = list(_find_lost_leaves(old, set(new)))
    if rule := _find_dropped_rule(lost, old, new):
        raise EditError(Message("it would drop the rule for `{key}` in `{path}`", key=rule.key, path=path))
    if lost and lost[0].keys:
        return Message("it changes or drops the value of `{key}` in `{path}`", key=lost[0].key, path=path)
    return None if keeps_prose and not lost else Message("it edits the text of `{path}`", path=path)


def _decode_text(file: Node) -> str:
    data = read_content(file) or b""
    return decode_utf_16(data) if b"\0" in data[:8] else decode_lossless(data).removeprefix(BOM)


def _parse_config(text: str) -> Any:
    """Return the value of `text`, or if it is invalid, the text without comments as one string."""
    try:
        return jsonc.parse_jsonc_cached(text)
    except json.JSONDecodeError:
        bare_text = jsonc.strip_comments(text)
        return bare_text if _WORD.search(bare_text) else None


def _drop_equal_values(old: Any, new: Any) -> tuple[Any, Any]:
    """Return `old` and `new` without the keys, at any depth, whose values are equal in both."""
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return old, new
    old, new = dict(old), dict(new)
    for key in old.keys() & new.keys():
        if old[key] == new[key] and repr(old[key]) == repr(new[key]):  # `1 == True`
            del old[key], new[key]
        else:
            old[key], new[key] = _drop_equal_values(old[key], new[key])
    return old, new


def _read_markdown(old_file: Node, new_file: Node) -> tuple[list[_Leaf], list[_Leaf], bool]:
    """Return the old leaves, the new leaves, and whether the new body has only old lines and `@` imports."""
    old, new = read_document(old_file), read_document(new_file)
    new_leaves = list(_flatten_value(new.data))
    if old.data:
        bodies = (_drop_added_imports(doc.body.splitlines(keepends=True), old.body) for doc in (old, new))
        keeps_prose = old.body == new.body or len({"".join(lines).strip() for lines in bodies}) == 1
        return list(_flatten_value(old.data)), new_leaves, keeps_prose
    old_lines = [line.strip() for line in _decode_text(old_file).encode(errors="replace").decode().splitlines()]
    body = _drop_added_imports(new.body.replace("\ufffd", "?").splitlines(), old.text)
    body_lines = Counter(filter(None, map(str.strip, body)))
    old_counts = Counter(line.replace("\ufffd", "?") for line in old_lines)
    header = list((old_counts - body_lines).elements())
    if old.has_front_matter:  # A closing fence that is inserted too early turns keys into prose.
        header += takewhile(lambda line: not line.strip() or (KEY_LINE.match(line) and not line[0].isupper()), body)
    return list(filter(None, map(_read_line, header))), new_leaves, not body_lines - old_counts


def _drop_added_imports(lines: list[str], old_text: str) -> list[str]:
    return [line for line in lines if not _IMPORT_LINE.fullmatch(line) or line.strip() in old_text.split()]


def _read_line(line: str) -> _Leaf | None:
    """Return the leaf on one line of front matter that does not parse, or None if the line has no value."""
    pair = KEY_LINE.match(re.sub(r"^(\s*[\w-]+):(?=[^\s/])", r"\1: ", line.replace("\xa0", " ")))
    value = (pair["rest"] if pair else line).strip()
    value = re.sub(r"^(\w+|\".*\"|'.*'|)\s*(?<!\S)#.*", r"\1", value).strip("\"'")
    return _Leaf((pair["key"].strip("\"'"),) if pair else (), value) if _WORD.search(value) else None


def _flatten_value(value: Any, keys: tuple[str, ...] = ()) -> Iterator[_Leaf]:
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _flatten_value(item, (*keys, key))
    elif isinstance(value, list):
        for item in value:
            yield from _flatten_value(item, keys)
    elif value is not None:
        yield _Leaf(keys, to_js_string(value))


@lru_cache(maxsize=4096)
def _normalize_value(text: str) -> str:
    letters = "".join(_WORD.findall(text.lower())) or text
    return _CANONICAL_SPELLINGS.get(letters, letters)


def _split_terms(text: str) -> set[str]:
    return set(map(_normalize_value, _TERM.findall(text)))


def _find_lost_leaves(old_leaves: list[_Leaf], new_leaves: set[_Leaf]) -> Iterator[_Leaf]:
    """Yield each of `old_leaves` whose value is not under the same keys in `new_leaves`, in any spelling."""
    if new_leaves.issuperset(old_leaves):
        return
    leaves_by_term: dict[str, set[_Leaf]] = defaultdict(set)
    for leaf in new_leaves:
        for text in (*leaf.keys, leaf.value):
            leaves_by_term[_normalize_value(text)].add(leaf)
    for leaf in old_leaves:
        has_short_form = leaf.key == "*" and _Leaf(leaf.keys[:-1], leaf.value) in new_leaves
        is_default = (leaf.key, leaf.value) == ("model", "inherit")  # OpenCode spells it by omitting `model`.
        if leaf in new_leaves or has_short_form or is_default:
            continue
        matches = set.intersection(
            *sorted([new_leaves, *(leaves_by_term[_normalize_value(key)] for key in leaf.keys)], key=len)
        )
        texts = {text for match in matches for text in (*match.keys, match.value)}
        terms = {term for text in texts for term in (_normalize_value(text), *_split_terms(text))}
        if not texts or not (_normalize_value(leaf.value) in terms or _split_terms(leaf.value) <= terms):
            yield leaf


def _find_dropped_rule(lost: list[_Leaf], old_leaves: list[_Leaf], new_leaves: list[_Leaf]) -> _Leaf | None:
    """Return the first rule in `lost` that has no successor: an added or moved rule, or a denial of its key."""
    if not (lost_rules := [leaf for leaf in lost if leaf.effect]):
        return None
    old_rules, new_rules = ({(leaf.key, leaf.effect) for leaf in leaves} for leaves in (old_leaves, new_leaves))
    added_effects = {effect for _, effect in new_rules - old_rules if effect}
    denied_keys = {_normalize_value(key) for key, effect in new_rules if effect == "deny"}
    values = {leaf.value for leaf in new_leaves}
    added_leaves = (
        leaf for leaf in set(new_leaves) - set(old_leaves) if "permission" in map(_normalize_value, leaf.keys)
    )
    moved_rules = {(leaf.key, leaf.effect) for leaf in added_leaves}
    for rule in lost_rules:
        has_added_rule = added_effects if rule.effect == "allow" else added_effects.intersection(_RESTRICTIONS)
        has_denial = rule.effect != "deny" and _normalize_value(rule.key) in denied_keys
        has_become_text = any(f"{rule.key}: {rule.value}" in value for value in values)
        if has_become_text or not (has_added_rule or has_denial or (rule.key, rule.effect) in moved_rules):
            return rule
    return None
