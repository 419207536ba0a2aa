"""The table that compares OpenCode with the other coding tools."""

from typing import Annotated as Col

from opencode_report.enums import Kind, Reach
from opencode_report.storage.schema.base import FACET, LINK_TARGET_DOC, PATH_DOC, Row, Team

_VALUES = "full, cut or none."


class ReachRow(Row, kw_only=True):
    """One row per instruction file or skill that any of the five tools finds when it starts at the root.

    Text counts even if a tool gets it through a symlink, copy or import. A skill counts if the model is told about it.
    """

    kind: Col[Kind, "instruction or skill.", FACET]
    name: Col[str, "The file's name, or the skill's."]
    path: Col[str, PATH_DOC]
    v1: Col[Reach, f"How much of it OpenCode V1 gets: {_VALUES}", FACET]
    v2: Col[Reach, f"How much of it OpenCode V2 gets: {_VALUES}", FACET]
    claude: Col[Reach, f"How much of it Claude Code gets: {_VALUES}", FACET]
    codex: Col[Reach, f"How much of it Codex gets: {_VALUES}", FACET]
    copilot: Col[Reach, f"How much of it Copilot CLI gets: {_VALUES}", FACET]
    reasons: Col[str, "For each tool that does not get all of it, why not, as JSON."] = "{}"
    link_target: Col[str | None, LINK_TARGET_DOC] = None
    team: Team = None
