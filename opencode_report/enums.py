"""The enums that every layer shares. Their values appear in the tables and in JSON, so they must not change."""

from enum import StrEnum


class Kind(StrEnum):
    """The role of a file or config entry in a coding tool."""

    INSTRUCTION = "instruction"
    SKILL = "skill"
    AGENT = "agent"
    COMMAND = "command"
    CONFIG = "config"
    FOLDER = "folder"
    # Only comparisons name these three. The `extensions` table has `ExtensionKind`.
    MCP = "mcp"
    PLUGIN = "plugin"
    TOOL = "tool"

    @property
    def table(self) -> str:
        """The name of the table that holds items of this kind."""
        return f"{self}s"

    @property
    def noun(self) -> str:
        """The noun that messages use for this kind."""
        return "instruction file" if self == Kind.INSTRUCTION else self.value


DEFINITION_KINDS = (Kind.SKILL, Kind.AGENT, Kind.COMMAND)


class ExtensionKind(StrEnum):
    """What sort of code OpenCode runs or connects to."""

    MCP = "mcp"
    PLUGIN = "plugin"
    TOOL = "tool"
    SCRIPT = "script"  # It is bundled in a skill.
    FORMATTER = "formatter"
    LSP = "lsp"
    SHELL = "shell"
    PROVIDER = "provider"  # Only one whose host or package a config sets.
    WORKFLOW = "workflow"  # A CI job that runs OpenCode.


class SourceKind(StrEnum):
    """Where an extension's code comes from."""

    PACKAGE = "package"
    IMAGE = "image"
    PROGRAM = "program"  # It is installed on the machine.
    HOST = "host"
    FILE = "file"
    ACTION = "action"  # A GitHub action or reusable workflow, or a GitLab component.


class Ecosystem(StrEnum):
    """The namespace in which the name of a package, image or action is unique."""

    NPM = "npm"
    JSR = "jsr"
    PYPI = "pypi"
    GOLANG = "golang"
    DOCKER = "docker"
    GITHUB = "github"


class RunState(StrEnum):
    """Whether an extension runs."""

    RUNNING = "running"
    DISABLED = "disabled"
    SKIPPED = "skipped"  # OpenCode refuses its entry, does not read it, or uses another in its place.
    BLOCKED = "blocked"  # It is enabled, but OpenCode does not start.


class Status(StrEnum):
    """What OpenCode does with a file or a config entry."""

    LOADED = "loaded"
    SHADOWED = "shadowed"  # Another one of the same name replaces it.
    MERGED = "merged"  # A later definition of the same name overrides it key by key.
    DISABLED = "disabled"
    REJECTED = "rejected"  # OpenCode reads it and refuses it.
    IGNORED = "ignored"  # OpenCode does not use it, or a scan cannot tell.
    EXCLUDED = "excluded"  # The settings leave it out of the audit.


# The statuses of a definition that OpenCode reads and accepts, whether or not it wins.
READ_STATUSES = (Status.LOADED, Status.SHADOWED, Status.MERGED)


class UnreadReason(StrEnum):
    """Why OpenCode does not read a file that appears to be written for a coding agent."""

    MISPLACED = "misplaced"  # It would load under a slightly different path.
    PLACE_TAKEN = "place_taken"  # The same, but another file already has that path.
    SWITCHED_OFF = "switched_off"  # By an environment variable. Only `explain` gives this and the next.
    ABOVE_ROOT = "above_root"
    RULES_FOLDER = "rules_folder"
    MCP_FILE = "mcp_file"
    SKIPPED_SKILL = "skipped_skill"  # It is in a skills directory, where the search does not reach it.
    OUTSIDE_SKILLS = "outside_skills"
    OTHER_FOLDER = "other_folder"  # It loads when OpenCode starts in another directory. Only `explain` gives this.
    NOT_INSTALLED = "not_installed"  # It seems to be kept for copying to a home directory.
    OTHER_TOOL = "other_tool"


class Scope(StrEnum):
    """Where a file is: in the repository, in a directory above it, or in a home directory."""

    REPO = "repo"
    ABOVE = "above"
    HOME = "home"


class Version(StrEnum):
    """A major version of OpenCode."""

    V1 = "v1"
    V2 = "v2"

    @property
    def label(self) -> str:
        return f"OpenCode {self.upper()}"


class Tool(StrEnum):
    """Another coding tool that reads some of the same files."""

    CLAUDE = "claude"
    CODEX = "codex"
    COPILOT = "copilot"

    @property
    def label(self) -> str:
        return {Tool.CLAUDE: "Claude Code", Tool.CODEX: "Codex", Tool.COPILOT: "Copilot CLI"}[self]


class Reach(StrEnum):
    """How much of a file's text a tool sends to the model at startup."""

    FULL = "full"
    CUT = "cut"
    NONE = "none"


class Severity(StrEnum):
    """The severity of a finding, from highest to lowest."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"

    @property
    def rank(self) -> int:
        """1 for an error, 2 for a warning and 3 for a note."""
        return list(Severity).index(self) + 1


class Decision(StrEnum):
    """The outcome of a permission rule for a tool call, from least to most restrictive."""

    ALLOW = "allow"
    UNKNOWN = "unknown"  # It depends on a `{env:}` or `{file:}` value that was not read.
    ASK = "ask"
    DENY = "deny"

    @property
    def strictness(self) -> int:
        return _STRICTNESS[self]

    @property
    def may_allow(self) -> bool:
        """Whether a call with this decision may run without a prompt."""
        return self in (Decision.ALLOW, Decision.UNKNOWN)


_STRICTNESS = {decision: number for number, decision in enumerate(Decision)}


class ShellAccess(StrEnum):
    """How freely an agent runs shell commands. The members that `Decision` also has are its default decision."""

    UNRESTRICTED = "unrestricted"
    RESTRICTED = "restricted"  # The default is `allow`, but a pattern asks or denies.
    UNKNOWN = "unknown"
    ASK = "ask"
    DENY = "deny"
    BLOCKED = "blocked"  # OpenCode does not start.


class Applicability(StrEnum):
    """How `fix` can repair a finding."""

    SAFE = "safe"
    UNSAFE = "unsafe"  # Only with `--unsafe`, because it guesses or because another tool would undo it.


class RuleFamily(StrEnum):
    """The group that a rule belongs to. Outputs list the groups in this order."""

    LOADING = "loading"
    NAMING = "naming"
    SHADOWING = "shadowing"
    COVERAGE = "coverage"
    RISK = "risk"
    POLICY = "policy"
    FLEET = "fleet"


class ContentRelation(StrEnum):
    """How the contents of two files with the same name compare."""

    SAME_FILE = "same_file"
    IDENTICAL = "identical"
    DIVERGED = "diverged"


class ShadowingOutcome(StrEnum):
    """What happens to a file when another with the same name takes precedence."""

    SHADOWED = "shadowed"
    MERGED = "merged"
    DISABLED = "disabled"
    SLASH_COMMAND = "slash_command"  # The skill loads, but a command takes its `/name`.


class Coverage(StrEnum):
    """Which instructions apply to a directory."""

    OWN = "own"
    INHERITED = "inherited"
    FALLBACK = "fallback"  # No AGENTS.md applies, but other instructions do.
    NONE = "none"


class DifferenceKind(StrEnum):
    """How an item loads differently under another profile."""

    GAINED = "gained"
    LOST = "lost"
    RENAMED = "renamed"
    WINNER = "winner"  # Another file of the same name takes effect.
    MODE = "mode"
    UNRESTRICTED = "unrestricted"
    ERROR = "error"  # The other version has an error there that no other change explains.
    HIDDEN = "hidden"  # The model is no longer told about a skill.
    UNVERIFIED = "unverified"  # Only a plugin's code can tell whether it runs there, and that is never read.
    BLOCKS = "blocks"  # OpenCode no longer starts.


BREAKING_DIFFERENCES = (DifferenceKind.LOST, DifferenceKind.UNRESTRICTED, DifferenceKind.BLOCKS)


class CopyState(StrEnum):
    """How a repository's copy compares with an item of the catalogue."""

    CURRENT = "current"
    OUTDATED = "outdated"  # It equals an earlier version.
    MODIFIED = "modified"  # It equals no version.
    MISSING = "missing"


class ComplianceStatus(StrEnum):
    """Whether a repository meets one entry of the standard."""

    PASS = "pass"
    FAIL = "fail"
    EXEMPT = "exempt"
    UNKNOWN = "unknown"


class Readiness(StrEnum):
    """The impact on a repository of switching to the other version of OpenCode."""

    READY = "ready"
    CHANGES = "changes"
    LOSSES = "losses"


class ChangeSubject(StrEnum):
    """The kind of item that a change affects, from highest to lowest risk."""

    REPOSITORY = "repository"
    PERMISSION = "permission"
    MCP = "mcp"
    PLUGIN = "plugin"
    TOOL = "tool"
    SCRIPT = "script"
    FORMATTER = "formatter"
    LSP = "lsp"
    SHELL = "shell"
    PROVIDER = "provider"
    WORKFLOW = "workflow"
    MODEL = "model"
    CONFIG = "config"  # Any other top-level key of an OpenCode config.
    SETTINGS = "settings"  # opencode-report.toml. Only `diff` has it.
    SUBMODULE = "submodule"  # Only `diff` has it.
    INSTRUCTION = "instruction"
    SKILL = "skill"
    AGENT = "agent"
    COMMAND = "command"
    FILE = "file"  # Any other file that a tool reads or runs. Only `diff` has it.
    REACH = "reach"  # What another tool gets.
    FINDING = "finding"


class ChangeKind(StrEnum):
    """What happened to the subject of a change."""

    ADDED = "added"
    CHANGED = "changed"
    REMOVED = "removed"
    UNLISTED = "unlisted"
    WIDENED = "widened"
    NARROWED = "narrowed"
    GAINED = "gained"
    LOST = "lost"
    FOUND = "found"
    FIXED = "fixed"
