"""The `fix` command."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import click

import opencode_report as ocr
from opencode_report.cli.exits import exit_with_status
from opencode_report.cli.options import PATH, source_options


@click.command()
@click.option("--write", is_flag=True, help="Apply the fixes to the checkouts. Nothing is committed.")
@click.option("-o", "--output", type=PATH, metavar="DIR", help="Write a patch and a description for each repository.")
@click.option("--unsafe", is_flag=True, help="Also make the fixes that guess, or that change what you wrote.")
@click.option("--notes", is_flag=True, help="Also fix notes, the least severe findings.")
@click.option("--rule", "rules", multiple=True, metavar="ID", help="Fix only this rule's findings. May be repeated.")
@click.option(
    "--for",
    "for_tools",
    multiple=True,
    metavar="v2|claude|codex|copilot",
    help="Also make each repository work with this tool. May be repeated.",
)
@source_options
def fix(sources: tuple[str, ...], write: bool, output: Path | None, **options: Any) -> None:
    """Print a git patch that repairs the findings. Each fix is verified first."""
    from opencode_report.outputs.terminal.fix import join_patches
    from opencode_report.outputs.terminal.styling import style_text

    result = ocr.fix(*sources, write=write, output=output, **options)
    prints_patch = not write and not output
    if prints_patch:
        click.echo(join_patches(result.patches, for_terminal=sys.stdout.isatty()), nl=False)
    click.echo(result.styled, err=prints_patch)
    if result.patches:
        click.echo(
            style_text(f"The patches are in {output}." if output else "To apply them, add --write."), err=prints_patch
        )
    exit_with_status(result.unreadable, not_written=result.not_written)
