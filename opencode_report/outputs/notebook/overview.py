"""What an Inventory says about itself: the summary that `scan` prints, and a list of its tables."""

from __future__ import annotations

import textwrap

import click

from opencode_report.outputs.notebook.markup import render_block, render_details, render_headline, render_paragraph
from opencode_report.outputs.terminal.scan import format_scan_summary
from opencode_report.storage import schema
from opencode_report.storage.in_memory import Tables
from opencode_report.utils.text_format import format_count


def format_overview(tables: Tables) -> str:
    names = textwrap.fill(f"Tables: {', '.join(schema.TABLES)}.", subsequent_indent="  ", width=100)
    return "\n".join([*_format_summary(tables), names])


def render_overview(tables: Tables) -> str:
    import pandas as pd

    from opencode_report.outputs.notebook.table_view import TableView

    title, *details = _format_summary(tables)
    rows = [
        (f"`{name}`", len(tables.get_rows(name)), schema.get_description(name).split("\n")[0]) for name in schema.TABLES
    ]
    contents = TableView(pd.DataFrame(rows, columns=["table", "rows", "what it holds"]), rows=None)
    label = f"{format_count(len(rows), 'table')}, each a DataFrame such as `fleet.repos`"
    return render_block(
        render_headline(title),
        render_paragraph(" ".join(map(str.strip, details))),
        render_details(label, contents.to_html()),
    )


def _format_summary(tables: Tables) -> list[str]:
    lines = list(map(click.unstyle, format_scan_summary(tables)))
    if unreadable := tables.get_read_errors():
        lines.append(f"  {format_count(len(unreadable), 'repository')} could not be read. `unreadable` says why.")
    return lines
