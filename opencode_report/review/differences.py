"""Compares the input files of two trees: configs value by value, and other files line by line.

Equality is decided on the real content, and only masked content is returned for display.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from opencode_report.analysis.skill_files import get_file_digest
from opencode_report.compare.matching import match_items
from opencode_report.enums import ChangeKind
from opencode_report.loaders.files import read_content, read_normalized, read_text, screen_file
from opencode_report.loaders.opencode.config_keys import KeyImpact, classify_config_key
from opencode_report.loaders.opencode.config_leaves import ConfigLeaf, encode_value, iter_config_leaves
from opencode_report.loaders.opencode.config_masking import find_credential_lines, mask_config_value
from opencode_report.parsers.jsonc import map_key_lines
from opencode_report.parsers.line_diff import compute_hunks
from opencode_report.parsers.secrets.masking import MASK
from opencode_report.parsers.yaml_values import find_nearest_line
from opencode_report.review.input_files import CREDENTIAL_KEY_PATH, InputFile, InputRole, parse_structured
from opencode_report.utils.grouping import group_by
from opencode_report.vfs.tree import FILE, Node, Tree

_CREDENTIAL_FILES = (".env", ".npmrc", ".netrc", ".pypirc")
_STRUCTURED_SUFFIXES = (".json", ".jsonc", ".toml")
_MAX_INLINE_LIST_LENGTH = 100
_MAX_COMPARED_LINES = 20_000  # Matching takes time in proportion to the product of both line counts.
_ORDER_KEY = "(order of keys)"


class Line(NamedTuple):
    real: str
    masked: str


class ValueDifference(NamedTuple):
    """One key of a config whose value differs. `old` or `new` is None where the key is absent."""

    old: ConfigLeaf | None
    new: ConfigLeaf | None
    line: int | None = None

    @property
    def leaf(self) -> ConfigLeaf:
        leaf = self.new or self.old
        assert leaf
        return leaf

    @property
    def impact(self) -> KeyImpact:
        return classify_config_key(self.leaf.key_path)

    def format_lines(self) -> list[str]:
        """Return the old and the new value as lines of a diff. A long list or text gives only its changed parts."""
        key, sides = self.leaf.dotted_key, {"-": self.old, "+": self.new}
        if any(leaf and _is_multiline(leaf.masked_value) for leaf in sides.values()):
            lines = diff_lines(_split_value(self.old), _split_value(self.new))
            if changed := [line for line in lines if line[0] != "@"]:
                return [f"@@ {key}", *changed]
        return [f"{sign}{key}: {encode_value(leaf.masked_value)}" for sign, leaf in sides.items() if leaf]


class FileDifference(NamedTuple):
    """One input file that differs. A valid config has `values`, and any other file has `lines`."""

    path: str
    real_path: str
    change: ChangeKind
    use: InputFile
    lines: Sequence[str] = ()
    values: Sequence[ValueDifference] = ()
    old_path: str | None = None  # if it is renamed


def diff_input_files(
    old_tree: Tree, new_tree: Tree, uses: Mapping[str, InputFile], modes: Mapping[str, tuple[str, str]]
) -> Iterator[FileDifference]:
    """Yield each of the files in `uses` that differs. `modes` has the old and new git mode of those whose mode does."""
    pairs = [(old_tree.get_node(path), new_tree.get_node(path)) for path in sorted(uses)]
    removed = [old for old, new in pairs if old.kind == FILE and not _is_present(new)]
    added = [new for old, new in pairs if new.kind == FILE and not _is_present(old)]

    def get_rename_key(file: Node) -> object:
        if uses[file.path].role is InputRole.CONFIG:  # opencode.json and opencode.jsonc are read alike.
            return file.path.removesuffix("c")
        return None

    renames = {new: old for old, new in match_items(removed, added, get_rename_key) if old and new}
    for old, new in pairs:
        if old not in renames.values():
            old = renames.get(new, old)
            mode = modes.get(new.real.path)
            if mode or old.path != new.path or _get_state(old) != _get_state(new):
                yield from _diff_file(old, new, uses[new.path], mode)


def _is_present(file: Node) -> bool:
    return file.kind == FILE or file.is_link


def _get_link_target(file: Node) -> str | None:
    return file.tree.read_link(file.directory.real.get_child(file.name).path) if file.is_link else None


def _get_state(file: Node) -> object:
    return _is_present(file) and (get_file_digest(file), _get_link_target(file))


def _diff_file(old: Node, new: Node, use: InputFile, mode: tuple[str, str] | None) -> Iterator[FileDifference]:
    change = (
        ChangeKind.ADDED if not _is_present(old) else ChangeKind.CHANGED if _is_present(new) else ChangeKind.REMOVED
    )
    real_path = (new if _is_present(new) else old).real.display_path
    old_path = old.display_path if old.path != new.path else None
    lines = [f"-file mode {mode[0]}", f"+file mode {mode[1]}"] if mode else []
    if (targets := [_get_link_target(old), _get_link_target(new)])[0] != targets[1]:
        lines += [f"{sign}symlink to {target}" for sign, target in zip("-+", targets, strict=True) if target]
    configs: list[Any] = [parse_structured(file) if file.kind == FILE else {} for file in (old, new)]
    values: list[ValueDifference] = []
    if new.name.endswith(_STRUCTURED_SUFFIXES) and not use.key_path and all(isinstance(c, dict) for c in configs):
        values = list(_diff_values(configs[0], configs[1], read_text(new)))
        if use.role is not InputRole.CONFIG:
            # The agent reads such a file as text, so a changed comment counts too.
            lines += [line for value in values for line in value.format_lines()] or _diff_content(old, new, use)
            values = []
    elif get_file_digest(old) != get_file_digest(new):
        lines += _diff_content(old, new, use)
    if lines or values or old_path or change != ChangeKind.CHANGED:
        yield FileDifference(new.display_path, real_path, change, use, lines, values, old_path)


def _diff_content(old: Node, new: Node, use: InputFile) -> list[str]:
    contents = [read_content(file) for file in (old, new) if file.kind == FILE]
    if any(data is None or b"\0" in data for data in contents):
        return ["@@ The file is binary or cannot be read, so its content is not shown."]
    if use.role is not InputRole.CODE and read_normalized(old) == read_normalized(new):
        return []
    return diff_lines(_read_lines(old, use), _read_lines(new, use)) or ["@@ Only blank lines or line endings differ."]


def _read_lines(file: Node, use: InputFile) -> list[Line]:
    """Return the lines of `file`. One that is a config value, or a config that cannot be parsed, is masked as such."""
    if not (data := read_content(file)):
        return []
    real, masked = _split_bytes(data), _split_bytes(screen_file(file).masked or data)
    if key_path := CREDENTIAL_KEY_PATH if file.name.startswith(_CREDENTIAL_FILES) else use.key_path:
        masked = [mask_config_value(line, key_path) for line in masked]
    elif file.name.endswith(_STRUCTURED_SUFFIXES):
        hidden = {line for credential in find_credential_lines(data) for line in _split_bytes(credential)}
        masked = [MASK if line and line in hidden else shown for line, shown in zip(real, masked, strict=False)]
    return _pair_lines(real, masked)


def _split_bytes(data: bytes) -> list[str]:
    return data.decode("utf-8-sig", "replace").replace("\r\n", "\n").split("\n")


def _pair_lines(real: list[str], masked: list[str]) -> list[Line]:
    """Pair each line with its masked form. If masking has joined lines, those past the end are masked as a whole."""
    return [Line(line, masked[index] if index < len(masked) else MASK) for index, line in enumerate(real)]


def diff_lines(old: Sequence[Line], new: Sequence[Line]) -> list[str]:
    """Return the masked form of the lines that really differ, as a unified diff without context or blank lines."""
    if min(len(old), len(new)) > _MAX_COMPARED_LINES:
        return [f"@@ The file has more than {_MAX_COMPARED_LINES:,} lines, so they are not compared."]
    result = []
    for hunk in compute_hunks([line.real for line in old], [line.real for line in new], context=0):
        signs = [sign for sign, _ in hunk.lines]
        removed = old[hunk.old_index : hunk.old_index + signs.count("-")]
        added = new[hunk.new_index : hunk.new_index + signs.count("+")]
        lines = [
            sign + line.masked for sign, side in (("-", removed), ("+", added)) for line in side if line.real.strip()
        ]
        result += [f"@@ line {hunk.old_index + 1}", *lines] if lines else []
    return result


def _diff_values(old: dict[str, Any], new: dict[str, Any], new_text: str) -> Iterator[ValueDifference]:
    old_leaves, new_leaves = (_index_leaves(config) for config in (old, new))
    lines = map_key_lines(new_text)
    for key_path in new_leaves | old_leaves:
        before, after = old_leaves.get(key_path), new_leaves.get(key_path)
        if not (before and after) or encode_value(before.value) != encode_value(after.value):
            yield ValueDifference(before, after, find_nearest_line(lines, key_path) if after and lines else None)
    # The last matching permission rule decides, so the order of their keys is a value too.
    old_orders, new_orders = _list_key_orders(old_leaves, new_leaves), _list_key_orders(new_leaves, old_leaves)
    for key_path, after in new_orders.items():
        if old_orders[key_path].value != after.value:
            yield ValueDifference(old_orders[key_path], after, find_nearest_line(lines, key_path))


def _index_leaves(config: dict[str, Any]) -> dict[tuple[str, ...], ConfigLeaf]:
    return {leaf.key_path: leaf for leaf in iter_config_leaves(config, split_lists=False)}


def _list_key_orders(
    leaves: dict[tuple[str, ...], ConfigLeaf], others: dict[tuple[str, ...], ConfigLeaf]
) -> dict[tuple[str, ...], ConfigLeaf]:
    """Return a leaf for each block of permission rules, whose value lists the keys that are also in `others`."""

    def find_block_depth(leaf: ConfigLeaf) -> int:
        return next((depth for depth, key in enumerate(leaf.key_path, 1) if key in ("permission", "tools")), 0)

    shared = (leaf for key_path, leaf in leaves.items() if key_path in others and find_block_depth(leaf))
    return {
        block: ConfigLeaf(
            block,
            [leaf.key_path[len(block) :] for leaf in group],
            (*group[0].masked_path[: len(block)], _ORDER_KEY),
            [".".join(leaf.masked_path[len(block) :]) for leaf in group],
        )
        for block, group in group_by(shared, lambda leaf: leaf.key_path[: find_block_depth(leaf)]).items()
    }


def _is_multiline(value: Any) -> bool:
    if isinstance(value, list):
        return len(encode_value(value)) > _MAX_INLINE_LIST_LENGTH
    return isinstance(value, str) and "\n" in value


def _split_value(leaf: ConfigLeaf | None) -> list[Line]:
    def split(value: Any) -> list[str]:
        if isinstance(value, str):
            return value.split("\n")
        return [encode_value(item) for item in (value if isinstance(value, list) else [value])]

    return _pair_lines(split(leaf.value), split(leaf.masked_value)) if leaf else []
