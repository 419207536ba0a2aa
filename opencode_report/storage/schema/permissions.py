"""The table of what each agent may do."""

from typing import Annotated as Col

from msgspec import Struct

from opencode_report.enums import Decision, ShellAccess, Version
from opencode_report.storage.schema.base import FACET, Row, Team


class PermissionRow(Row, kw_only=True):
    """One row per agent that a person or another agent can use, built-in ones included."""

    agent: Col[str, "The agent's name."]
    shell: Col[Decision, "allow, ask, deny or unknown: running a command that no pattern names.", FACET]
    edit: Col[Decision, "allow, ask, deny or unknown: editing a file that no pattern names.", FACET]
    shell_access: Col[
        ShellAccess | None,
        "`shell`, with allow split into unrestricted and restricted (a pattern asks or denies). "
        "It is blocked if OpenCode does not start.",
    ] = None
    shell_via: Col[
        str | None, "If `shell` is ask or deny: the subagents through which it runs commands without asking, as JSON."
    ] = None
    edit_via: Col[
        str | None, "If `edit` is ask or deny: the subagents through which it edits files without asking, as JSON."
    ] = None
    mode: Col[str, "primary, subagent or all.", FACET]
    built_in: Col[bool, "Whether OpenCode has it built in. A file or a config may still change it.", FACET] = False
    is_default: Col[bool, "Whether a session starts with it: `default_agent`, `build`, or else a fallback."] = False
    subagent_depth: Col[int, "How deeply subagents may be nested. With 1, a subagent starts no other."] = 1
    path: Col[str | None, "The last file that defines or changes it, if there is one."] = None
    folder: Col[str, "Where OpenCode starts. A subdirectory has rows only for the agents that differ there."] = "."
    team: Team = None
    opencode: Col[Version, "v1 or v2: the version whose rules these are."]
    rules: Col[
        str | None,
        "Its effective rules in order, as a JSON list of action, resource, effect, path and line. "
        "The last match decides. A rule with no path is built into OpenCode.",
    ] = None


class BaselinePermissions(Struct):
    """The columns of a `PermissionRow` that a baseline keeps, to tell whether a forbidden action has widened."""

    repo: str | None
    opencode: Version
    folder: str
    agent: str
    rules: str
