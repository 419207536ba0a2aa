"""The `diff` command."""

from __future__ import annotations

from typing import Any

import click

import opencode_report as ocr
from opencode_report.cli.options import config_option, format_option, version_options


@click.command()
@click.argument("base")
@click.argument("head", required=False)
@format_option("text", "markdown", "json")
@version_options
@config_option
def diff(output_format: str, **options: Any) -> None:
    """Show what a change means for the agent, most dangerous first.

    Like a pull request, it compares HEAD with the commit where HEAD branched from BASE. HEAD defaults to the files
    on disk. The settings file is read from BASE.
    """
    click.echo(ocr.diff(**options).format(output_format))
