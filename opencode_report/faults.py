"""The one type for what is wrong with a file, and what OpenCode does because of it."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from opencode_report.enums import Kind
from opencode_report.vfs.tree import Node


class LoadOutcome(StrEnum):
    """What OpenCode does because of a fault. The values appear in the JSON of `explain`."""

    BLOCKS = "blocks"  # OpenCode does not start.
    UNDECIDED = "undecided"  # Whether OpenCode starts depends on something that was not read.
    DROPPED = "dropped"  # OpenCode ignores the skill, agent or command.
    SKIPPED = "skipped"  # Part of a config has no effect.
    UNRESTRICTED = "unrestricted"  # An agent loads without its permission rules.
    NO_SETTINGS = "no-settings"  # A file loads without its front matter.
    CUT_SHORT = "cut-short"  # Part of a description is read as a YAML comment.
    UNREADABLE = "unreadable"
    BROKEN_LINK = "broken-link"
    NOT_CREATED = "not-created"  # A symlink points to a git-ignored path, which a fresh clone does not have.
    LOCAL_FILE = "local-file"  # A config names a git-ignored file, which each developer must create.
    SENT_TWICE = "sent-twice"
    NOT_IMPORTED = "not-imported"
    DEAD_REFERENCE = "dead-reference"
    OUTSIDE = "outside"  # A symlink or a config entry leads out of the repository.
    NO_MATCH = "no-match"  # A config entry matches no file or directory.
    REMOTE = "remote"  # A config entry is a URL.
    JAVASCRIPT = "javascript"
    SECRET = "secret"
    HIDDEN_TEXT = "hidden-text"
    UNKNOWN_AGENT = "unknown-agent"
    DENIAL_LOST = "denial-lost"  # A `deny` or `ask` rule never decides, and something looser does.
    PERMISSION_INEFFECTIVE = "permission-ineffective"
    DENIED_AT_ROOT_ONLY = "denied-at-root-only"
    PLAN_EDITS = "plan-edits"
    MISREAD_SERVER = "misread-server"
    FRAGILE_SERVER = "fragile-server"  # An MCP entry will fail once it is turned on, or on the other version.
    FOREIGN_SERVER = "foreign-server"  # An MCP server is configured only in another tool's file.
    PLUGIN_LOST = "plugin-lost"
    UNDISCOVERED = "undiscovered"  # A plugin or tool is where OpenCode does not look.
    NO_PROVIDER = "no-provider"
    PROMPT_LOST = "prompt-lost"
    IGNORED_KEY = "ignored-key"
    LITERAL_VARIABLE = "literal-variable"
    SENT_TO_PROVIDER = "sent-to-provider"
    RULE = "rule"  # A rule reports it, and names no effect.


class Fault(NamedTuple):
    """One mistake in a file. A loader states only the facts, from which `advice.py` derives the advice."""

    code: str  # It groups faults into findings. Baselines depend on it, so it never changes.
    cause: str  # A `Message` with a clause that can follow "because".
    line: int | None = None
    variant: str = ""  # What kind of mistake it is, if `code` is computed or is shared by several kinds.
    subject: str = ""  # What has to change, as a phrase for a message.
    expected: str = ""  # What `subject` must be.
    entry: str = ""  # The name of the agent or command, if it is one of several in a config.
    written: str | None = None  # The path or name that is wrong, exactly as the file has it, or the permission rule.
    replacement: str | None = None  # What works in its place. The loader has tried it.
    parts: tuple[str, ...] = ()  # If it sums up several mistakes, a name for each, which never quotes the file.
    read_failure: str = ""  # The code of the `UnreadableError`, if the file was not read.
    advice: str = ""  # Set only by a rule, for a fault that it found itself.

    # `locate` sets these. A parser leaves them unset, because all copies of a text share its result.
    effect: LoadOutcome = LoadOutcome.RULE
    node: Node = None  # type: ignore[assignment]
    kind: Kind = Kind.CONFIG

    def locate(self, effect: LoadOutcome, node: Node, kind: Kind = Kind.CONFIG) -> Fault:
        """Return a copy that has `effect` on the file `node`."""
        return self._replace(effect=effect, node=node, kind=kind)

    @property
    def details(self) -> tuple[object, ...]:
        """The fields that `locate` does not set. They are equal for one mistake, wherever it is found."""
        return self[:-3]

    @property
    def path(self) -> str:
        """The file's real path."""
        return self.node.real.display_path
