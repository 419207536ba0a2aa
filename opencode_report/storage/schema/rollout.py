"""The table of how far the catalogue has been rolled out."""

from typing import Annotated as Col

from opencode_report.enums import CopyState, Kind
from opencode_report.storage.schema.base import FACET, Row, Team


class RolloutRow(Row, kw_only=True):
    """One row per repository and item of the catalogue. Of several copies, the furthest from current is given."""

    order = "name"
    kind: Col[Kind, "skill, agent or command.", FACET]
    name: Col[str, "The item's name in the catalogue.", FACET]
    state: Col[CopyState, "current, outdated (equal to an earlier version), modified or missing.", FACET]
    required: Col[bool, "Whether `[require]` asks for it.", FACET] = False
    path: Col[str | None, "The copy, by its real path."] = None
    copies: Col[int, "How many copies the repository has."] = 0
    behind: Col[int | None, "How many newer versions the catalogue has. Empty for a modified or missing copy."] = None
    version_commit: Col[str | None, "The catalogue's commit that introduced the version which the copy equals."] = None
    version_date: Col[str | None, "The day of that commit."] = None
    differs: Col[str | None, "The files of a skill that differ from the current version, as JSON."] = None
    lock_file: Col[str | None, "The lock file of the package manager that installed the copy."] = None
    team: Team = None
