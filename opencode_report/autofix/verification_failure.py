"""The result of a failed verification."""

from collections.abc import Collection
from typing import NamedTuple

from opencode_report.autofix.intersections import Widening
from opencode_report.diagnostics.diagnostic import Diagnostic


class VerificationFailure(NamedTuple):
    """The reason why a set of edits fails verification."""

    reason: str  # A clause that can follow "because".
    origins: Collection[str]  # The files that it is about, by the paths that they had before any edit.
    causes: Collection[Diagnostic] = ()  # The problems whose fixes are to blame, if that is known.
    is_tolerable: bool = False  # With `--unsafe`, the fix passes and says this.
    widening: Widening | None = None  # Set if a permission widens, which an intersection may prevent.
