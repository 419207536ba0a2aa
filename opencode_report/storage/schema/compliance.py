"""The table of which repository meets which entry of the standard."""

from typing import Annotated as Col

from opencode_report.enums import ComplianceStatus
from opencode_report.storage.schema.base import FACET, Row, Team


class ComplianceRow(Row, kw_only=True):
    """One row per repository and entry of the standard. It is empty if the settings define no standard."""

    requirement: Col[
        str, "The key in the settings, and the entry after a colon, as in `require.skills:release`.", FACET
    ]
    status: Col[
        ComplianceStatus,
        "pass, fail, exempt (by a suppression or an override) or unknown (it could not be judged).",
        FACET,
    ]
    rule: Col[str, "The rule that checks it.", FACET]
    position: Col[int, "The requirement's number in the standard, from 1. It is the same in every repository."]
    overridden: Col[bool, "Whether an `[[override]]` adds, changes or removes it for this repository."] = False
    reason: Col[str | None, "Why it does not pass: the first finding, the suppression's `reason`, or the cause."] = None
    expires: Col[str | None, "The last day of its suppression. With `fail`, that day has passed."] = None
    team: Team = None
