"""The small files that rules give as examples."""

from __future__ import annotations

import json

SKILL_PATH = ".opencode/skills/deploy/SKILL.md"
AGENT_PATH = ".opencode/agents/reviewer.md"
COMMAND_PATH = ".opencode/commands/ship.md"
INSTRUCTIONS = "Run `make test` before each commit.\n"
ROOT_INSTRUCTIONS = {"AGENTS.md": INSTRUCTIONS}


def build_markdown(front_matter: str, body: str = "Check the change, step by step.") -> str:
    return f"---\n{front_matter}\n---\n{body}\n"


def build_skill(name: str, body: str = "Check the change, step by step.") -> str:
    return build_markdown(f"name: {name}\ndescription: Use before a release.", body)


def build_mcp_config(*command: str, **keys: object) -> dict[str, str]:
    """Return a config with one local server."""
    entry = {"type": "local", "command": command, **keys}
    return {"opencode.json": f'{{"mcp": {{\n  "notes": {json.dumps(entry)}\n}}}}\n'}
