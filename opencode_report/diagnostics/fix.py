"""What a fix is, and which fixes are requested."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec import Struct

from opencode_report.vfs.edits import Edit


class Fix(NamedTuple):
    """One way to repair one diagnostic. Build `advice` and `guess` with `Message`."""

    edits: Sequence[Edit]
    advice: str | None = None  # What the edits do, as an instruction. Without it, they do what it advises.
    guess: str | None = None  # What makes it unsafe, as a clause that can follow "because".
    removes: Collection[str] = ()  # The files that are meant to stop loading.
    # It lets an `allow` rule take effect. That is tried only as part of a fix that makes the whole block of rules work.
    widens: bool = False
    is_from_upstream: bool = False  # It installs the files' own source, so a "do not edit" banner is no obstacle.


class FixRequest(Struct, frozen=True):
    """The options of `fix`."""

    unsafe: bool = False
    notes: bool = False
    rules: tuple[str, ...] = ()  # empty means all that `check` shows
    tools: tuple[str, ...] = ()  # what `--for` names
    as_patch: bool = False  # then no line with a secret may be part of it
    is_preview: bool = False  # A scan asks what `fix` would do, which is not worth fetching a whole repository for.
