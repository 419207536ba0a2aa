"""The rows of the `shadowing` table: which file wins each shared name, and whether the two files differ."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from opencode_report.analysis.skill_files import hash_support_files
from opencode_report.analysis.texts import get_text_columns
from opencode_report.enums import ContentRelation, Kind, ShadowingOutcome
from opencode_report.loaders.files import read_document
from opencode_report.loaders.opencode.definitions.commands import CommandSource
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.names import BUILT_IN_PATH, SKILL_FILE
from opencode_report.storage.json_cells import to_json
from opencode_report.storage.schema.comparisons import ShadowingRow
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node


def compare_files(winner: Node, loser: Node) -> ContentRelation:
    if winner.identity == loser.identity:
        return ContentRelation.SAME_FILE
    hashes = [get_text_columns(node).get("content_hash") for node in (winner, loser)]
    return ContentRelation.IDENTICAL if hashes[0] and hashes[0] == hashes[1] else ContentRelation.DIVERGED


def iter_shadowing_rows(setup: LoadedConfiguration) -> Iterator[ShadowingRow]:
    directory = setup.start.directory.display_path
    yield from (_build_definition_row(entry, entry.winner, directory) for entry in setup.definitions if entry.winner)
    if setup.profile.skills_are_commands:
        yield from _iter_slash_command_rows(setup, directory)


def _build_definition_row(loser: Definition, winner: Definition, directory: str) -> ShadowingRow:
    differing = []
    if loser.config or winner.config:
        relation = ContentRelation.IDENTICAL if loser.settings == winner.settings else ContentRelation.DIVERGED
    else:
        relation = compare_files(winner.node, loser.node)
    if relation == ContentRelation.IDENTICAL and loser.node.name == winner.node.name == SKILL_FILE:
        left, right = (skill.node.directory.memoize(hash_support_files) for skill in (winner, loser))
        differing = sorted(path for path in left.keys() | right.keys() if left.get(path) != right.get(path))
    are_different_skills = loser.kind == Kind.SKILL and relation == ContentRelation.DIVERGED
    return ShadowingRow(
        kind=loser.kind,
        name=loser.name,
        winner=winner.node.display_path,
        loser=loser.node.display_path,
        relation=ContentRelation.DIVERGED if differing else relation,
        effect=ShadowingOutcome(loser.status),
        folder=directory,
        certain=loser.is_certain,
        differs=to_json(differing) if differing else None,
        tool_variants=are_different_skills and are_tool_variants(winner.node, loser.node),
    )


def build_instruction_row(loser: Node, winner: Node, directory: str) -> ShadowingRow:
    return ShadowingRow(
        kind=Kind.INSTRUCTION,
        name=loser.name,
        winner=winner.display_path,
        loser=loser.display_path,
        relation=compare_files(winner, loser),
        effect=ShadowingOutcome.SHADOWED,
        folder=directory,
    )


def _iter_slash_command_rows(setup: LoadedConfiguration, directory: str) -> Iterator[ShadowingRow]:
    for name, skill in setup.skills.items():
        command = setup.commands[name]
        if command.source != CommandSource.SKILL:
            winner = command.parts[-1].node.display_path if command.parts else BUILT_IN_PATH
            loser = skill.node.display_path
            relation = compare_files(command.parts[-1].node, skill.node) if command.parts else ContentRelation.DIVERGED
            yield ShadowingRow(
                kind=Kind.COMMAND,
                name=name,
                winner=winner,
                loser=loser,
                relation=relation,
                effect=ShadowingOutcome.SLASH_COMMAND,
                folder=directory,
            )


_TOOL_DIRECTORY = compile_lazily(r"\.(?:opencode|claude|agents|codex|github)/")
_TOOL_NAME = compile_lazily(r"OpenCode|Claude(?: Code)?|Codex|(?:GitHub )?Copilot(?: CLI)?")
# `/opsx:apply`, `/opsx-apply` and `$opsx-apply` are one command in the syntax of different tools.
_COMMAND = compile_lazily(r"(?<![\w./])[/$]([a-z][\w:-]*+)")
_MAX_OTHER_DIFFERENCES = 0.01  # A share of the words. It leaves room for the front matter keys of one tool.


def are_tool_variants(left: Node, right: Node) -> bool:
    """Return True if skills of two tools differ almost only in how they spell commands, tools or directories."""
    if _TOOL_DIRECTORY.findall(left.path) == _TOOL_DIRECTORY.findall(right.path):
        return False
    return left.tree.memoize(_differs_only_in_spelling)(read_document(left).text, read_document(right).text)


def _differs_only_in_spelling(left: str, right: str) -> bool:
    word_count = len(left.split()) + len(right.split())
    left_lines, right_lines = Counter(left.split("\n")), Counter(right.split("\n"))
    left, right = "\n".join((left_lines - right_lines).elements()), "\n".join((right_lines - left_lines).elements())
    remaining = _count_differing_words(_normalize_spelling(left), _normalize_spelling(right))
    return remaining < _count_differing_words(left, right) and remaining <= _MAX_OTHER_DIFFERENCES * word_count


def _count_differing_words(left: str, right: str) -> int:
    surplus = Counter(left.split())
    surplus.subtract(Counter(right.split()))
    return sum(map(abs, surplus.values()))


def _normalize_spelling(text: str) -> str:
    text = _COMMAND.sub(lambda command: "/" + command[1].replace(":", "-"), text)
    return _TOOL_NAME.sub("TOOL", _TOOL_DIRECTORY.sub(".tool/", text))
