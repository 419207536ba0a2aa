"""The tables of skills, agents and commands."""

from typing import Annotated as Col
from typing import ClassVar

from opencode_report.enums import Kind, Scope, Status
from opencode_report.storage.schema.base import (
    DIRECTORY_DOC,
    FACET,
    HASH_DOC,
    LINK_TARGET_DOC,
    PATH_DOC,
    SCOPE_DOC,
    SEARCH,
    STATUS_DOC,
    TOKENS_DOC,
    FileRow,
    Team,
)


class DefinitionRow(FileRow, kw_only=True):
    kind: ClassVar[Kind]
    name: Col[str, "What OpenCode calls it. If it does not load, the name that its path gives it.", SEARCH]
    path: Col[str, PATH_DOC]
    status: Col[Status, STATUS_DOC, FACET]
    reason: Col[str, "Why it has that status."]
    description: Col[str | None, "The `description` that its author wrote.", SEARCH] = None
    scope: Col[Scope, SCOPE_DOC, FACET] = Scope.REPO
    folder: Col[str, DIRECTORY_DOC] = "."
    line: Col[int, "The line of its `name`, or of its entry in a config."] = 1
    inline: Col[bool, "Whether it is an entry in a config."] = False
    path_name: Col[str, "The name that its directory, file or config key gives it."] = ""
    declared_name: Col[str | None, "The `name` in its front matter."] = None
    overrides_builtin: Col[bool, "Whether it has the name of one that is built into OpenCode."] = False
    link_target: Col[str | None, LINK_TARGET_DOC] = None
    tracked: Col[bool | None, "Whether git tracks it. Empty outside git."] = None
    git_ignored: Col[bool, "Whether it is untracked and git ignores it."] = False
    team: Team = None
    size: Col[int | None, "Its size in bytes."] = None
    tokens: Col[int | None, TOKENS_DOC] = None
    content_hash: Col[str | None, HASH_DOC] = None
    front_matter: Col[str | None, "Its front matter, or a config entry's settings, as JSON."] = None
    text: Col[bytes | None, "The file, or an entry's prompt or template, with secrets masked.", SEARCH] = None


class SkillRow(DefinitionRow, kw_only=True):
    """One row per skill file in a place where OpenCode looks."""

    kind = Kind.SKILL
    advertised: Col[bool, "Whether the model is told about it.", FACET] = False
    origin: Col[str | None, "Where a lock file says that it was installed from.", FACET] = None
    lock_file: Col[str | None, "The skills-lock.json or apm.lock.yaml that records it."] = None
    slash_command: Col[bool | None, "Whether `/name` runs it. Empty in V2, where skills are not slash commands."] = None
    folder_hash: Col[str | None, "A hash of the skill's whole directory, including its scripts."] = None


class AgentRow(DefinitionRow, kw_only=True):
    """One row per definition of an agent or mode, in Markdown or in a config."""

    kind = Kind.AGENT
    mode: Col[str | None, "primary, subagent or all, after merging.", FACET] = None
    model: Col[str | None, "The model that it asks for, after merging. Empty if it uses the default.", FACET] = None
    permissions: Col[str | None, "Its own rules, as a JSON list of action, resource and effect."] = None
    edit_permission: Col[str | None, "allow, ask, deny or unknown: editing a file that no pattern names.", FACET] = None
    shell_permission: Col[
        str | None, "allow, ask, deny or unknown: running a command that no pattern names.", FACET
    ] = None
    value_sources: Col[
        str | None, "For each merged column whose value another file sets, the path of that file, as JSON."
    ] = None


class CommandRow(DefinitionRow, kw_only=True):
    """One row per definition of a slash command, in Markdown or in a config."""

    kind = Kind.COMMAND
    agent: Col[str | None, "The agent that runs it.", FACET] = None
    model: Col[str | None, "The model that it asks for.", FACET] = None
    subtask: Col[bool | None, "Whether it runs as a subagent."] = None
    arguments: Col[str, "The placeholders that it uses, such as `$ARGUMENTS` and `$1`, as JSON."] = "[]"
    shell_substitutions: Col[str | None, "The shell commands that it runs when used, as JSON."] = None
