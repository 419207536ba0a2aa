"""Finds rules whose tool name or pattern matches nothing that OpenCode checks, or less than it seems to."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from opencode_report.enums import ExtensionKind
from opencode_report.loaders.files import read_json_object
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.permissions.matching import ANY, PermissionRule, matches
from opencode_report.permissions.policy import ToolCall
from opencode_report.permissions.solver import SearchLimitError, Solver
from opencode_report.permissions.tools import EXTERNAL, OTHER_NAMES, PATH_TOOLS, SHELL, resolve_tool_name
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import DIRECTORY

_PLAIN_PATH = compile_lazily(r"(?!.*\.\.)[\w.][\w./-]*")
_COLON_STAR = compile_lazily(r"([^*?:]*[^\s*?:]):\*")
# The next argument of these commands can contain a real colon, as in `npm run test:unit` or `curl localhost:80`.
_BEFORE_REAL_COLON = compile_lazily(
    r".*\b(?:(?:run|run-script|task|rake|rails|artisan|console|composer|mvnw?|gradlew?|grunt|gulp|heroku) \S+"
    r"|https?|localhost|\d+\.\d+|\w+@\S+)"
)
_PLAIN_COMMAND = compile_lazily(r"[\w-]+(?: [\w-]+)*")
# Without arguments, these print the environment, read a script from a pipe, or wait for a terminal.
_BARE_PROGRAMS = compile_lazily(r"(?:ba|z|da|fi)?sh|(?:print)?env|set|history|python3?|node|irb|n?vim?|nano|less|h?top")
_FILE_PATTERN = compile_lazily(r"[^\s]*(?:/|\.[\w{])[^\s]*")
# Tools and permissions of some release, which configs keep for the users of that release.
_OTHER_BUILT_INS = ("list", "lsp", "todoread", "codesearch", "batch", "plan_enter", "plan_exit", "browser", "execute")
_SAMPLE_RESOURCES = {SHELL: "touch example", "grep": "password", "glob": "**/*"} | dict.fromkeys(
    PATH_TOOLS, "example.txt"
)
_SEARCH_TOOLS = ("grep", "glob")
_RESOURCE_PREFIXES = {EXTERNAL: r"[*?/~${\\]|[A-Za-z]:", "webfetch": r"[*?{]|http"}


class Targets(NamedTuple):
    """What the rules of one setup can refer to."""

    directories: frozenset[str]  # the patterns that name a directory
    script_prefixes: frozenset[str]  # `test` for the script `test:unit` in package.json
    servers: tuple[str, ...]  # the MCP servers, by the prefix of their tools' names
    custom_tools: tuple[str, ...]  # the stems of the files in `.opencode/tools`
    has_plugins: bool  # A plugin can define a tool of any name.

    def is_custom_tool(self, action: str) -> bool:
        return any(action == stem or _matches_prefix(action, stem) for stem in self.custom_tools)

    def is_server_tool(self, action: str) -> bool:
        return any(_matches_prefix(action, server) for server in self.servers)

    def is_undefined_tool(self, action: str) -> bool:
        """Return whether no tool can be named `action`. One with `_` may be of a server in a user's global config."""
        is_plain_word = re.fullmatch(r"[A-Za-z-]+", action) and action not in _OTHER_BUILT_INS
        is_foreign = action.startswith("mcp__")
        return bool(is_plain_word or is_foreign) and not (self.has_plugins or resolve_tool_name(action))

    def suggest_server_tools(self, rule: PermissionRule) -> list[str]:
        """Return patterns for the MCP tools that `rule` misses, as with `mcp`, `tickets` or `mcp__tickets__create`."""
        if self.is_server_tool(rule.action) or rule.action == ANY or resolve_tool_name(rule.action):
            return []
        name = re.sub(r"(?i)^mcp(?:[_.:/]+|(?=\*?$))", "", rule.action)
        if name in ("", ANY):
            name = rule.resource  # `mcp: {"tickets": deny}`
        if name == ANY:
            return [f"{server}_*" for server in self.servers]
        for server in sorted(self.servers, key=len, reverse=True):
            spellings = "[-_. ]".join(map(re.escape, re.split("[-_]", server)))
            if match := re.fullmatch(rf"(?i){spellings}(?:\*|[_.:/]+(.*))?", name):
                return [f"{server}_{match[1] or ANY}"]
        return []

    def suggest_command_prefix(self, pattern: str) -> str | None:
        """Return `npm publish *` for Claude Code's `npm publish:*`, or None if a command can have that colon."""
        match = _COLON_STAR.fullmatch(pattern)
        if not match or _BEFORE_REAL_COLON.fullmatch(match[1]):
            return None
        arguments = match[1].split()[1:]
        return None if arguments and arguments[-1] in self.script_prefixes else f"{match[1]} *"


def collect_targets(setup: LoadedConfiguration, rules: Iterable[PermissionRule]) -> Targets:
    """Return the targets for `rules`. The repository's files are looked at only for the patterns that need it."""
    root, patterns = setup.start.git_root or setup.start.directory, {rule.pattern for rule in rules}
    paths = (path for action, path in patterns if action in PATH_TOOLS and _PLAIN_PATH.fullmatch(path))
    has_colon = any(resource.endswith(":*") for _, resource in patterns)
    manifests = (
        read_json_object(parent.get_child("package.json")) for parent in setup.start.project_chain if has_colon
    )
    scripts = (
        name for manifest in manifests if isinstance(manifest.get("scripts"), dict) for name in manifest["scripts"]
    )
    names = {
        kind: [extension.name for extension in setup.extensions if extension.kind == kind] for kind in ExtensionKind
    }
    tool_directories = (
        parent.get_child(".opencode").get_child(name)
        for parent in setup.start.project_chain
        for name in ("tool", "tools")
    )
    tool_files = (
        name for directory in tool_directories if directory.kind == DIRECTORY for name in directory.list_entries()
    )
    return Targets(
        frozenset(path for path in paths if root.join(path).kind == DIRECTORY),
        frozenset(name.partition(":")[0] for name in scripts if ":" in name),
        tuple(re.sub(r"[^A-Za-z0-9_-]", "_", name) for name in names[ExtensionKind.MCP]),
        tuple(name.partition(".")[0] for name in tool_files),
        bool(names[ExtensionKind.PLUGIN]),
    )


def _matches_prefix(action: str, prefix: str) -> bool:
    """Return whether the pattern `action` matches the name of some tool `PREFIX_NAME`."""
    head, star, _ = action.partition(ANY)
    start = f"{prefix}_"
    return matches(start[: len(head)], head[: len(start)] or ANY) and (bool(star) or len(head) > len(start))


def create_example(tool: str, resource: str) -> ToolCall:
    """Return a call that reads naturally and matches the patterns `tool` and `resource`."""
    tool = tool.replace(ANY, "example") if tool != ANY else SHELL
    if not resource.strip(ANY):
        return ToolCall(tool, _SAMPLE_RESOURCES.get(tool, ANY))
    try:
        return ToolCall(*Solver().instantiate_pattern((tool, resource), [(tool, resource)], 0))
    except SearchLimitError:
        return ToolCall(tool, resource)


def is_bare_command(pattern: str) -> bool:
    """Return whether `pattern` matches only one command line, to which a call usually adds arguments."""
    return bool(_PLAIN_COMMAND.fullmatch(pattern)) and not _BARE_PROGRAMS.fullmatch(pattern)


def is_wrong_resource(tool: str, pattern: str, targets: Targets) -> bool:
    """Return whether `pattern` describes something other than what OpenCode matches for `tool`."""
    if not pattern.strip(ANY):
        return False
    if tool in _SEARCH_TOOLS:
        return bool(_FILE_PATTERN.fullmatch(pattern))
    if tool in _RESOURCE_PREFIXES:
        return not re.match(_RESOURCE_PREFIXES[tool], pattern)
    return tool == "lsp" or (tool[0] != ANY and tool not in OTHER_NAMES and targets.is_server_tool(tool))
