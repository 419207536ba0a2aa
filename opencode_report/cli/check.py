"""The `check` command."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

import opencode_report as ocr
from opencode_report.cli.exits import CHECK_FAILED, exit_with_status
from opencode_report.cli.options import PATH, format_option, source_options


@click.command()
@format_option("text", "json", "sarif", "github", "gitlab")
@click.option(
    "--fail-on",
    metavar="error|warning|note|never",
    help="Fail on findings of this severity or worse.  [default: error]",
)
@click.option("--notes", is_flag=True, help="Also show notes, the least severe findings.")
@click.option("--base", metavar="REF", help="Fail only on findings that are new since REF, and use its settings.")
@click.option("--require-commits", is_flag=True, help="With --base, stop if REF already has every checked-out commit.")
@click.option("--summary", type=PATH, metavar="FILE", help="Append a Markdown list of every file with a finding.")
@click.option("--baseline", type=PATH, metavar="FILE", help="Fail only on findings that are not in this file.")
@click.option("--write-baseline", type=PATH, metavar="FILE", help="Save the current findings as a baseline.")
@source_options
def check(
    sources: tuple[str, ...], output_format: str, write_baseline: Path | None, summary: Path | None, **options: Any
) -> None:
    """List the findings, and exit with status 1 if there are errors."""
    result = ocr.check(*sources, verify_known=output_format == "sarif", **options)
    click.echo(result.write_baseline(write_baseline) if write_baseline else result.format(output_format))
    if summary:
        result.write_summary(summary)
    exit_with_status(result.unreadable, 0 if result.passed or write_baseline else CHECK_FAILED)
