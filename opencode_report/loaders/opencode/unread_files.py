"""Classifies the agent files that OpenCode never reads, with a reason for each."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from opencode_report.enums import Kind, UnreadReason
from opencode_report.loaders.opencode.names import TOOL_DIRECTORIES
from opencode_report.messages import public
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node, escape_filename

OPENCODE, _CLAUDE_CODE = "OpenCode", "Claude Code"
OTHER_TOOL_DIRECTORIES = {
    ".cursor": "Cursor",
    ".codex": "Codex",
    ".gemini": "Gemini CLI",
    ".github": "GitHub Copilot",
    ".windsurf": "Windsurf",
    ".clinerules": "Cline",
    ".roo": "Roo Code",
    ".kiro": "Kiro",
    ".agent": "Antigravity",
}
_PRODUCTS = {".opencode": OPENCODE, ".claude": _CLAUDE_CODE, **OTHER_TOOL_DIRECTORIES}
UNDOTTED_DIRECTORY = "opencode"
_OTHER_INSTRUCTIONS = {
    ".cursorrules": "Cursor",
    ".windsurfrules": "Windsurf",
    ".clinerules": "Cline",
    "GEMINI.md": "Gemini CLI",
    "CLAUDE.local.md": _CLAUDE_CODE,
    "AGENTS.override.md": "Codex",
    "copilot-instructions.md": "GitHub Copilot",
}
_MCP_FILE = ".mcp.json"
_CONFIG_STEMS = (".opencode", "opencode.config", "Opencode", "OpenCode")
_NAMED_AFTER_OPENCODE = ("OPENCODE.md", "OpenCode.md")
_UNREAD_IN_OWN_DIRECTORY = ("CLAUDE.md", "agents.md", "instructions.md", "INSTRUCTIONS.md", "rules.md", "RULES.md")
CANDIDATE_NAMES = frozenset(
    {
        *("SKILL.md", "agents.md", "Agents.md", "AGENTS.MD", "AGENT.md", _MCP_FILE),
        *(f"{stem}.{ending}" for stem in _CONFIG_STEMS for ending in ("json", "jsonc")),
        *_NAMED_AFTER_OPENCODE,
        *_OTHER_INSTRUCTIONS,
    }
)

# The directories in which coding tools keep each kind of file.
KIND_BY_DIRECTORY = {
    **dict.fromkeys(("rule", "rules", "instructions", "steering"), Kind.INSTRUCTION),
    **dict.fromkeys(("agent", "agents"), Kind.AGENT),
    **dict.fromkeys(("command", "commands", "prompts", "workflows"), Kind.COMMAND),
    **dict.fromkeys(("skill", "skills"), Kind.SKILL),
}
CANDIDATE_DIRECTORIES = frozenset({*KIND_BY_DIRECTORY, "subagent", "subagents", "sub-agent", "sub-agents"})
_TOOLS = "|".join(map(re.escape, [*TOOL_DIRECTORIES, *OTHER_TOOL_DIRECTORIES]))
_IN_TOOL_DIRECTORY = compile_lazily(rf"(?:.*/)?(?P<tool>{_TOOLS})/(?P<rest>.+)", re.S)
CANDIDATE_SUFFIXES = (".md", ".mdc", ".mdx", ".markdown", ".json", ".jsonc")
_SKILLS = r"\.(?:opencode|claude|agents)/skills?"


class UnreadFile(NamedTuple):
    """A file that OpenCode never reads. `reason` is a whole sentence."""

    node: Node
    kind: Kind
    cause: UnreadReason
    reason: str
    tool: str | None = None  # The tool that the file is written for.
    expected_node: Node | None = None  # Where it would load, if nothing is there yet.
    subject: str = ""  # The path or pattern that would load it, or the variable that prevents that.


class _PathCorrection(NamedTuple):
    kind: Kind
    pattern: re.Pattern[str]
    template: str  # A template for the path that would load.


def _compile_corrections(*entries: tuple[Kind, str, str]) -> list[_PathCorrection]:
    return [_PathCorrection(kind, compile_lazily(pattern, re.S), template) for kind, pattern, template in entries]


_TOOL_CORRECTIONS = _compile_corrections(
    (Kind.INSTRUCTION, r"\.opencode/AGENTS\.md", "AGENTS.md"),
    (Kind.CONFIG, r"\.opencode/config\.json(c?)", r".opencode/opencode.json\1"),
    (Kind.AGENT, r"\.opencode/(?:Agents?|AGENTS?)/(.+\.md)", r".opencode/agents/\1"),
    (Kind.COMMAND, r"\.opencode/(?:Commands?|COMMANDS?)/(.+\.md)", r".opencode/commands/\1"),
    (Kind.SKILL, r"(\.opencode|\.claude|\.agents)/(?:Skills?|SKILLS?)/(.+/SKILL\.md)", r"\1/skills/\2"),
    (Kind.AGENT, r"\.opencode/sub-?agents?/(.+\.md)", r".opencode/agents/\1"),
    (Kind.AGENT, r"(\.opencode/agents?/.+)\.(?:MD|Md|markdown|mdx)", r"\1.md"),
    (Kind.COMMAND, r"(\.opencode/commands?/.+)\.(?:MD|Md|markdown|mdx)", r"\1.md"),
    (Kind.SKILL, r"(\.claude|\.agents)/skill/(.+/SKILL\.md)", r"\1/skills/\2"),
    (Kind.SKILL, rf"({_SKILLS}/[^/]+)/(?!SKILL\.md)(?i:skills?\.md)", r"\1/SKILL.md"),
    (Kind.SKILL, rf"({_SKILLS})/(?![A-Z_-]+\.md|index\.md)([^/]+)\.md", r"\1/\2/SKILL.md"),
)
_OTHER_CORRECTIONS = _compile_corrections(
    (Kind.INSTRUCTION, r"[Aa]gents\.md", "AGENTS.md"),  # Below the root, this is nearly always documentation.
    (Kind.INSTRUCTION, r"(.*/)?(?:AGENTS\.MD|AGENT\.md)", r"\1AGENTS.md"),
    (Kind.CONFIG, rf"(.*/)?(?:{'|'.join(map(re.escape, _CONFIG_STEMS))})\.json(c?)", r"\1opencode.json\2"),
)
_MISSING_DOT_CORRECTIONS = _compile_corrections(
    (Kind.AGENT, r"(opencode/agents?/.+\.md)", r".\1"),
    (Kind.COMMAND, r"(opencode/commands?/.+\.md)", r".\1"),
    (Kind.SKILL, r"(opencode/skills?/.+/SKILL\.md)", r".\1"),
)


def classify_paths(root: Node, paths: Iterable[str]) -> Iterator[UnreadFile]:
    """Yield the agent files among `paths`, which are relative to `root` and were not opened by OpenCode."""
    for path in paths:
        if result := classify_path(root, path):
            yield result


def classify_path(root: Node, path: str) -> UnreadFile | None:
    """Return why OpenCode does not read the file at `path`, or None if it is not an agent file."""
    name = path.rpartition("/")[2]
    if name in _OTHER_INSTRUCTIONS:
        reason = public(f"OpenCode does not read files named `{name}`.")
        return UnreadFile(
            root.get_descendant(path), Kind.INSTRUCTION, UnreadReason.OTHER_TOOL, reason, _OTHER_INSTRUCTIONS[name]
        )
    if path in _NAMED_AFTER_OPENCODE:  # It is often written for people, so no rule reports it.
        reason = public(f"OpenCode does not read files named `{name}`.")
        return UnreadFile(root.get_child(name), Kind.INSTRUCTION, UnreadReason.OTHER_TOOL, reason, OPENCODE)
    if name == _MCP_FILE:
        return _describe_mcp_file(root.get_descendant(path), _CLAUDE_CODE)
    if not name.lower().endswith(CANDIDATE_SUFFIXES):
        return None
    if match := _IN_TOOL_DIRECTORY.fullmatch(path):
        result = classify_tool_path(root.get_descendant(path[: match.end("tool")]), match["tool"], match["rest"])
    else:
        result = _match_corrections(root, path, _OTHER_CORRECTIONS) or _check_missing_dot(root, path)
    if not result and name == "SKILL.md":
        reason = public(
            "OpenCode finds skills only in its own skills directories and in those that a config lists under `skills`."
        )
        return UnreadFile(root.get_descendant(path), Kind.SKILL, UnreadReason.OUTSIDE_SKILLS, reason)
    return result


def classify_tool_path(tool_root: Node, tool: str, rest: str) -> UnreadFile | None:
    """Classify the file at `rest` under `tool_root`, which has the layout of `tool`, such as `.claude`."""
    directory, _, subpath = rest.partition("/")
    kind = KIND_BY_DIRECTORY.get(directory) if subpath.endswith((".md", ".mdc")) else None
    is_skill = rest.rpartition("/")[2] == "SKILL.md"
    product, path = _PRODUCTS.get(tool), f"{tool}/{rest}"
    for correction in _TOOL_CORRECTIONS:
        if match := correction.pattern.fullmatch(path):
            expected = match.expand(correction.template).replace(tool, tool_root.name, 1)
            return describe_misplaced(
                tool_root.get_descendant(rest), correction.kind, tool_root.directory.get_descendant(expected)
            )
    if rest in ("mcp.json", "mcp.jsonc"):
        return _describe_mcp_file(tool_root.get_descendant(rest), product)
    if is_skill and tool in TOOL_DIRECTORIES and kind == Kind.SKILL:
        reason = public("This version of OpenCode skips skills that are in a hidden directory or are nested this deep.")
        return UnreadFile(tool_root.get_descendant(rest), Kind.SKILL, UnreadReason.SKIPPED_SKILL, reason, OPENCODE)
    if tool == ".opencode" and rest in _UNREAD_IN_OWN_DIRECTORY:
        file = tool_root.get_child(rest)
        reason = public(f"OpenCode takes no instructions from `{tool_root.display_path}` by itself.")
        return UnreadFile(
            file, Kind.INSTRUCTION, UnreadReason.RULES_FOLDER, reason, OPENCODE, subject=file.display_path
        )
    if tool == ".opencode":
        if kind != Kind.INSTRUCTION:
            return None  # Prompts and workflows there are files that agents and commands refer to.
        reason = public(
            f"OpenCode has no rules directory, so it does not read `{tool_root.get_child(directory).display_path}`."
        )
        file = tool_root.get_descendant(rest)
        pattern = f"{file.directory.display_path}/*.{file.name.rpartition('.')[2]}"
        return UnreadFile(file, Kind.INSTRUCTION, UnreadReason.RULES_FOLDER, reason, OPENCODE, subject=pattern)
    if is_skill:
        kind = Kind.SKILL
    elif rest in ("CLAUDE.md", "AGENTS.md"):
        kind = Kind.INSTRUCTION
    elif kind is None or kind == Kind.SKILL:
        return None
    reason = public(escape_filename(f"OpenCode does not read `{tool}/{directory}`."))
    return UnreadFile(tool_root.get_descendant(rest), kind, UnreadReason.OTHER_TOOL, reason, product)


def _describe_mcp_file(file: Node, tool: str | None) -> UnreadFile:
    reason = public(f"OpenCode takes MCP servers only from its own config, and does not read `{file.name}`.")
    return UnreadFile(file, Kind.CONFIG, UnreadReason.MCP_FILE, reason, tool)


def _check_missing_dot(root: Node, path: str) -> UnreadFile | None:
    """Classify a file in `opencode/`: misplaced, unless that directory is a copy of the global config."""
    result = _match_corrections(root, path, _MISSING_DOT_CORRECTIONS)
    if result and _is_global_copy(root):
        reason = public("OpenCode reads `.opencode`, and not a directory named `opencode` without the dot.")
        return result._replace(cause=UnreadReason.NOT_INSTALLED, reason=reason, expected_node=None)
    return result


def _is_global_copy(root: Node) -> bool:
    """Return True if `opencode/` appears to be a copy of `~/.config/opencode`, as in a dotfiles repository."""
    markers = (".opencode", "opencode/opencode.json", "opencode/opencode.jsonc", "opencode/AGENTS.md")
    return any(root.get_descendant(marker).exists for marker in markers)


def _match_corrections(base: Node, path: str, corrections: list[_PathCorrection]) -> UnreadFile | None:
    for kind, pattern, template in corrections:
        if match := pattern.fullmatch(path):
            return describe_misplaced(base.get_descendant(path), kind, base.get_descendant(match.expand(template)))
    return None


def describe_misplaced(file: Node, kind: Kind, expected: Node) -> UnreadFile:
    """Return the record for `file`, which would load at `expected`."""
    reason = public(f"OpenCode looks for `{expected.display_path}` instead.")
    if expected.exists:
        return UnreadFile(file, kind, UnreadReason.PLACE_TAKEN, reason, OPENCODE, subject=expected.display_path)
    return UnreadFile(file, kind, UnreadReason.MISPLACED, reason, OPENCODE, expected, expected.display_path)
