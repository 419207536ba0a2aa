"""The tables of instruction files, configs, and files that OpenCode does not read."""

from typing import Annotated as Col

from opencode_report.enums import Kind, Scope, Status, UnreadReason
from opencode_report.storage.schema.base import (
    DIRECTORY_DOC,
    FACET,
    HASH_DOC,
    LINK_TARGET_DOC,
    PATH_DOC,
    SCOPE_DOC,
    SEARCH,
    STATUS_DOC,
    TIME,
    TOKENS_DOC,
    FileRow,
    Row,
    Team,
)


class InstructionRow(FileRow, kw_only=True):
    """One row per instruction file: AGENTS.md, CLAUDE.md, CONTEXT.md, and those that a config lists."""

    path: Col[str, PATH_DOC, SEARCH]
    status: Col[Status, STATUS_DOC, FACET]
    reason: Col[str, "Why it has that status."]
    name: Col[str, "The file's name.", FACET]
    scope: Col[Scope, SCOPE_DOC, FACET] = Scope.REPO
    folder: Col[str, DIRECTORY_DOC] = "."
    loads_on_read: Col[bool, "Whether OpenCode adds it to the prompt when the agent reads a file beside it."] = False
    listed: Col[bool, "Whether a config names it under `instructions`."] = False
    points_to: Col[str | None, "The other file, if this one does little but refer to it."] = None
    size: Col[int | None, "Its size in bytes."] = None
    tokens: Col[int | None, TOKENS_DOC] = None
    last_changed: Col[str | None, "The date of its last commit, in UTC. Empty for a shallow clone or a URL.", TIME] = (
        None
    )
    commits_since: Col[int | None, "The commits under `folder` since `last_changed`."] = None
    link_target: Col[str | None, LINK_TARGET_DOC] = None
    tracked: Col[bool | None, "Whether git tracks it. Empty outside git."] = None
    git_ignored: Col[bool, "Whether it is untracked and git ignores it."] = False
    team: Team = None
    content_hash: Col[str | None, HASH_DOC] = None
    text: Col[bytes | None, "The file, with secrets masked.", SEARCH] = None


class ConfigRow(FileRow, kw_only=True):
    """One row per opencode.json or opencode.jsonc. `config_values` has its values."""

    path: Col[str, PATH_DOC]
    status: Col[Status, STATUS_DOC, FACET]
    reason: Col[str, "Why it has that status."]
    scope: Col[Scope, SCOPE_DOC] = Scope.REPO
    folder: Col[str, DIRECTORY_DOC] = "."
    keys: Col[str, "Its top-level keys, as JSON."] = "[]"
    mcp_servers: Col[str, "The MCP servers that it turns on, as JSON."] = "[]"
    plugins: Col[str, "The plugins that it names, as JSON."] = "[]"
    model: Col[str | None, "The default model that it sets, unless another config in `folder` replaces it."] = None
    small_model: Col[str | None, "The model that it sets for small tasks, on the same condition."] = None
    link_target: Col[str | None, LINK_TARGET_DOC] = None
    tracked: Col[bool | None, "Whether git tracks it. Empty outside git."] = None
    git_ignored: Col[bool, "Whether it is untracked and git ignores it."] = False
    team: Team = None


class ConfigValueRow(Row, kw_only=True):
    """One row per leaf of a config, whether or not OpenCode knows the key. Credentials are masked."""

    path: Col[str, PATH_DOC]
    line: Col[int, "The line of the key, or of the nearest key around it."]
    key: Col[str | None, "The dotted key, with list indexes from 0: `mcp.notes.command.0`."] = None
    value: Col[str | None, "A string as written, with `{env:}` and `{file:}` references. Any other value is JSON."] = (
        None
    )
    team: Team = None


class UnreadRow(Row, kw_only=True):
    """One row per file that looks meant for a coding agent, but that OpenCode never reads."""

    path: Col[str, PATH_DOC]
    reason: Col[str, "Why OpenCode does not read it."]
    tool: Col[str | None, "The tool that it is written for.", FACET] = None
    read_by: Col[str | None, "Which of claude, codex and copilot load this instruction file or skill, as JSON."] = None
    should_be: Col[str | None, "Where it would load, if it looks misplaced or misspelt."] = None
    kind: Col[Kind | None, "What it would be: instruction, skill, agent, command or config.", FACET] = None
    cause: Col[UnreadReason | None, "The reason as a code, such as misplaced, rules_folder or other_tool.", FACET] = (
        None
    )
    fix: Col[str | None, "How to make OpenCode load it."] = None
    team: Team = None
