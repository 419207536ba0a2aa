"""The commands that read a fleet into a database."""

from __future__ import annotations

import shlex
from pathlib import Path
from typing import Any

import click

import opencode_report as ocr
from opencode_report.cli.exits import exit_with_status
from opencode_report.cli.options import PATH, history_options, output_option, single_file_option, source_options


@click.command()
@output_option("reports", "Where to write audit.db and index.html.")
@click.option("--demo", is_flag=True, is_eager=True, help="Audit a small invented fleet, into reports/demo.")
@single_file_option
@source_options
@history_options
def audit(sources: tuple[str, ...], **options: Any) -> None:
    """Scan repositories, then write a database and an HTML report."""
    fleet, page, db = ocr.audit(*sources, **options)
    click.echo(f"{fleet.summary()}\n\nOpen the report:   {page}")
    click.echo(f"Explore the data:  opencode-report serve {shlex.quote(str(db))}")
    exit_with_status(fleet.unreadable)


@click.command()
@click.option("--db", type=PATH, required=True, metavar="FILE", help="The database to write, or to add to.")
@source_options
@history_options
def scan(sources: tuple[str, ...], db: Path, **options: Any) -> None:
    """Scan repositories into a database."""
    fleet = ocr.scan(*sources, db=db, **options)
    click.echo(f"{fleet.summary()}\n\nWrite the report:  opencode-report report {shlex.quote(str(db))}")
    exit_with_status(fleet.unreadable)
