"""A DataFrame laid out for reading. pandas cuts cells at 50 characters and drops the middle rows of a long table."""

from __future__ import annotations

from collections.abc import Iterator

import pandas as pd
from pandas.api.types import is_bool_dtype, is_numeric_dtype, is_scalar

from opencode_report.outputs.notebook.markup import render_block, render_details, render_paragraph, render_prose
from opencode_report.outputs.terminal.styling import wrap_text
from opencode_report.utils.text_format import escape_controls, format_count, truncate_text

DEFAULT_ROW_COUNT = 15
_MAX_EXPANDED_LENGTH = 400
_PREVIEW_LENGTH = 80
_MAX_WORD_LENGTH = 30  # A longer one, such as a path, may break after each slash.
_MAX_TEXT_WIDTH = 120


class TableView:
    """The first rows of a DataFrame, with whole cells and a line that says how many rows are left out."""

    def __init__(self, frame: pd.DataFrame, rows: int | None = DEFAULT_ROW_COUNT, hint: str = "") -> None:
        has_labels = any(name is not None for name in frame.index.names) or not is_numeric_dtype(frame.index)
        self._frame = frame.iloc[:rows].reset_index(drop=not has_labels, allow_duplicates=True)
        self._total = len(frame)
        self._truncation_hint = hint or "Pass `rows=None` to see them all."

    def _format_footer(self) -> str:
        if not self._total:
            return "There are no rows."
        if len(self._frame) == self._total:
            return ""
        return f"Showing {len(self._frame):,} of {format_count(self._total, 'row')}. {self._truncation_hint}"

    def _format_header(self) -> list[str]:
        return [_format_value(name) for name in self._frame.columns]

    def _format_rows(self) -> list[list[str]]:
        return [list(map(_format_value, row)) for row in self._frame.itertuples(index=False, name=None)]

    def to_html(self) -> str:
        alignments = [
            "right" if is_numeric_dtype(dtype) and not is_bool_dtype(dtype) else "left" for dtype in self._frame.dtypes
        ]
        head = _render_row("th", self._format_header(), alignments)
        body = "\n".join(_render_row("td", row, alignments) for row in self._format_rows())
        table = f'<table style="table-layout:auto"><thead>{head}</thead><tbody>\n{body}</tbody></table>' if body else ""
        return table + render_paragraph(self._format_footer())

    def _repr_html_(self) -> str:
        return render_block(self.to_html())

    def __repr__(self) -> str:
        lines = _format_text_table(self._format_header(), self._format_rows()) if len(self._frame) else []
        return "\n".join([*lines, self._format_footer()]).strip("\n")


def _format_value(value: object) -> str:
    """Format a cell. An integer has no thousands separator, because it can be a line number or an id."""
    if is_scalar(value) and pd.isna(value):
        return ""
    return str(round(value, 3) if isinstance(value, float) else value)


def _render_row(tag: str, cells: list[str], alignments: list[str]) -> str:
    tagged = (
        f'<{tag} style="text-align:{align};vertical-align:top;{_get_width_style(text)}">{_render_cell(text)}</{tag}>'
        for text, align in zip(cells, alignments, strict=True)
    )
    return f"<tr>{''.join(tagged)}</tr>"


def _get_width_style(text: str) -> str:
    """Return the CSS that widens a cell with a sentence, and keeps a short name on one line."""
    if len(text) <= _MAX_WORD_LENGTH and " " not in text:
        return "max-width:none;white-space:nowrap"
    return "max-width:40em;min-width:16em" if len(text) > _PREVIEW_LENGTH else "max-width:40em"


def _render_cell(text: str) -> str:
    html = "<br>".join(render_prose(_insert_break_points(line)) for line in text.splitlines()).replace(
        "\u200b", "<wbr>"
    )
    return (
        render_details(truncate_text(" ".join(text.split()), _PREVIEW_LENGTH), html)
        if len(text) > _MAX_EXPANDED_LENGTH
        else html
    )


def _insert_break_points(line: str) -> str:
    """Insert a zero-width space where a path may break, and keep the indentation with no-break spaces."""
    words = line.lstrip(" ").replace("\u200b", r"\u200b").split(" ")
    indentation = "\xa0" * (len(line) - len(line.lstrip(" ")))
    return indentation + " ".join(
        word.replace("/", "/\u200b") if len(word) > _MAX_WORD_LENGTH else word for word in words
    )


def _format_text_table(header: list[str], rows: list[list[str]]) -> Iterator[str]:
    """Yield aligned columns if they fit a terminal, and otherwise one block of lines for each row."""
    table = [[escape_controls(cell) for cell in row] for row in [header, *rows]]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    if sum(width + 2 for width in widths) <= _MAX_TEXT_WIDTH:
        yield from ("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)
        return
    for row in rows:
        for name, cell in zip(header, row, strict=True):
            if cell:
                first, *rest = wrap_text(f"{name}: {cell}", 4)
                yield from (first.lstrip(), *rest)
        yield ""
