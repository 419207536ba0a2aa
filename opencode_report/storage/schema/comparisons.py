"""The tables that compare one thing with another."""

from typing import Annotated as Col

from opencode_report.enums import ContentRelation, DifferenceKind, Kind, ShadowingOutcome
from opencode_report.storage.schema.base import FACET, PATH_DOC, Row, Team


class ShadowingRow(Row, kw_only=True):
    """One row per definition or instruction file that loses to another of the same name."""

    kind: Col[Kind, "instruction, skill, agent or command.", FACET]
    name: Col[str, "The name that both have."]
    winner: Col[str, "The path of the one that takes effect, or `<built-in>`."]
    loser: Col[str, "The path of the one that loses."]
    relation: Col[
        ContentRelation, "same_file (a symlink), identical or diverged. Skills are compared by whole directory.", FACET
    ]
    effect: Col[ShadowingOutcome, "The loser is shadowed, merged or disabled, or loses only its slash_command.", FACET]
    folder: Col[str, "The outermost start directory where this happens."] = "."
    certain: Col[bool, "False if V1 may load either one, so that `winner` is only the usual outcome."] = True
    differs: Col[str | None, "For skills with the same SKILL.md, the other files that differ, as JSON."] = None
    tool_variants: Col[bool, "Whether two skills differ only in how they spell a tool's commands or directories."] = (
        False
    )
    winner_read_by: Col[str | None, "For a skill, the other tools in use that load the winner, as JSON."] = None
    loser_read_by: Col[str | None, "For a skill, the other tools in use that load the loser, as JSON."] = None
    team: Team = None


class DriftRow(Row, kw_only=True):
    """One row per copy of a definition that several repositories share."""

    order = "family"
    family: Col[str, "The group of copies with related texts that it belongs to, named after variant 1.", FACET]
    kind: Col[Kind, "skill, agent or command.", FACET]
    name: Col[str, "This copy's name."]
    path: Col[str, PATH_DOC]
    variant: Col[int, "The number of its text within the family. 1 is the most common text, or a typical one in a tie."]
    is_majority: Col[bool, "Whether more than half of the family's repositories have this text."]
    similarity: Col[float, "How much text it shares with variant 1, from 0 to 1."]
    team: Team = None


class WhatIfRow(Row, kw_only=True):
    """One row per thing that another profile loads differently."""

    profile: Col[str, "What it is compared with: v1, v2, all-file-types or wider-boundary.", FACET]
    kind: Col[Kind, "instruction, skill, agent, command, config, mcp, plugin or tool.", FACET]
    name: Col[str, "Its name now, or an instruction file's path."]
    change: Col[
        DifferenceKind, "gained, lost, renamed, winner, mode, unrestricted, hidden, unverified, error or blocks.", FACET
    ]
    path: Col[str, PATH_DOC]
    line: Col[int | None, "The line of the fault that causes it, or else of the definition."] = None
    folder: Col[str, "The outermost start directory where this happens."] = "."
    before: Col[str | None, "Its status, name, path, mode or permissions now."] = None
    after: Col[str | None, "Its status, name, path, mode or permissions under that profile."] = None
    reason: Col[str | None, "Why it changes."] = None
    fix: Col[str | None, "How to keep it as it is."] = None
    team: Team = None
