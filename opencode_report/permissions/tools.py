"""The names of OpenCode's tools in permission rules. Questions and results use V1's names for both versions."""

from __future__ import annotations

from functools import lru_cache

from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.suggestions import find_typo_correction

SHELL, EDIT, READ, TASK, EXTERNAL = "bash", "edit", "read", "task", "external_directory"
PATH_TOOLS = (READ, EDIT)
COMMON_TOOLS = (SHELL, EDIT, READ, TASK, EXTERNAL, "glob", "grep", "skill", "webfetch", "websearch", "question")
V2_NAMES = {SHELL: "shell", TASK: "subagent"}
OTHER_NAMES = {name: tool for tool, name in V2_NAMES.items()} | dict.fromkeys(
    ("write", "patch", "apply_patch", "multiedit"), EDIT
)
TOOL_BY_NAME = {tool: tool for tool in (*COMMON_TOOLS, "todowrite", "doom_loop")} | OTHER_NAMES
CLAUDE_PREFIX = compile_lazily(r"((?:git )?[\w-]+):\*")  # not `npm run test:*`, which names real scripts
_SIMILARITY = 0.75  # One wrong or swapped letter in four.


@lru_cache(maxsize=1024)
def resolve_tool_name(name: str) -> str | None:
    """Return the built-in tool that `name` refers to, even if `name` is an alias or is misspelt.

    Return None for any other name, since an MCP server, a plugin or a custom tool may define it.
    """
    word = name.lower()
    if word in TOOL_BY_NAME:
        return TOOL_BY_NAME[word]
    suggestion = None if "*" in word or "?" in word else find_typo_correction(word, TOOL_BY_NAME, _SIMILARITY)
    return TOOL_BY_NAME[suggestion] if suggestion else None


def matches_no_call(tool: str, pattern: str) -> bool:
    """Return whether `pattern` has a spelling that no real path or command of `tool` has."""
    if tool in PATH_TOOLS:
        return pattern.startswith("./")
    return tool == SHELL and CLAUDE_PREFIX.fullmatch(pattern) is not None
