"""The names of the files and directories that OpenCode looks for."""

from __future__ import annotations

import re

from opencode_report.utils.lazy_regex import compile_lazily

INSTRUCTION_NAMES = ("AGENTS.md", "CLAUDE.md", "CONTEXT.md")

BOUNDARIES = ("git-root", "filesystem-root")

CONFIG_NAMES = ("opencode.json", "opencode.jsonc")

TUI_CONFIG_NAMES = ("tui.json", "tui.jsonc")

SKILL_NAME = compile_lazily(r"(?=.{1,64}$)[a-z0-9]+(-[a-z0-9]+)*")  # A valid name, by the Agent Skills specification.

TOOL_DIRECTORIES = frozenset({".opencode", ".claude", ".agents"})

# Operating systems leave these in directories. They are no part of a skill.
OS_METADATA_FILES = (".DS_Store", "Thumbs.db")

# A path that loads if OpenCode starts in the right directory. The group that matches is named after its table.
LOADABLE_PATH = compile_lazily(
    r"(?:.*/)?(?:(?P<instructions>(?:AGENTS|CLAUDE|CONTEXT)\.md)|(?P<configs>opencode\.jsonc?)"
    r"|\.(?:opencode|claude|agents)/skills?/(?:.*/)?(?P<skills>[^/]+)/SKILL\.md"
    r"|\.opencode/(?:(?:agent|mode)s?/(?P<agents>.+)|commands?/(?P<commands>.+))\.md)",
    re.DOTALL,
)

SKILL_FILE = "SKILL.md"
SKILL_DIRECTORIES = (".claude/skills", ".agents/skills", ".opencode/skill", ".opencode/skills")
BUILT_IN_PATH = "<built-in>"  # Outputs give this as the path of a definition that is built into OpenCode.
