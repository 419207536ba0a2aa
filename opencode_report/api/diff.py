"""`diff()`: what a change means for the agent."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from opencode_report.outputs.review.formats import (
    format_review_json,
    format_review_markdown,
    format_review_text,
    serialize_change,
)
from opencode_report.review.changes import Review, build_review
from opencode_report.review.proposed_change import open_proposed_change
from opencode_report.utils.suggestions import validate_choice

if TYPE_CHECKING:
    import pandas as pd

_FORMATS = {"text": format_review_text, "markdown": format_review_markdown, "json": format_review_json}
_COLUMNS = ("kind", "name", "change", "path", "before", "after", "pattern", "agents", "pinned", "tokens", "lines")


class DiffResult:
    """The answer of `diff()`. It prints as the command's own output, and shows as Markdown in a notebook."""

    def __init__(self, review: Review) -> None:
        self._review = review

    @property
    def changes(self) -> pd.DataFrame:
        """One row per change, most dangerous first."""
        import pandas as pd

        return pd.DataFrame(map(serialize_change, self._review.items), columns=list(_COLUMNS))

    def format(self, name: str = "text") -> str:
        """Return the text that `diff --format NAME` prints."""
        return _FORMATS[validate_choice(name, _FORMATS, "format")](self._review)

    def __repr__(self) -> str:
        return click.unstyle(self.format())

    def _repr_markdown_(self) -> str:
        return self.format("markdown")


def diff(
    base: str,
    head: str | None = None,
    *,
    folder: str | Path = ".",
    opencode: str | None = None,
    search_boundary: str | None = None,
    file_types: str | Iterable[str] | None = None,
    config: str | Path | None = None,
) -> DiffResult:
    """Say what a change means for the agent, as the `diff` command does.

    As in a pull request, the change runs from the merge base of `base` and `head` to `head`. Without `head`, it runs
    to the files on disk. The repository is the one around `folder`. The settings file is read from `base`.
    """
    profile = {"opencode": opencode, "search_boundary": search_boundary, "file_types": file_types}
    with open_proposed_change(Path(folder), base, head, config, **profile) as change:
        return DiffResult(build_review(change))
