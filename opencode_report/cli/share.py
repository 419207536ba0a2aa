"""The commands that show, publish or export a database."""

from __future__ import annotations

from pathlib import Path

import click

import opencode_report as ocr
from opencode_report.cli.options import database_argument, format_option, output_option, single_file_option


@click.command()
@database_argument
@output_option("reports", "Where to write the pages.")
@single_file_option
def report(db: Path, output: Path, single_file: bool) -> None:
    """Write the HTML report from a database."""
    click.echo(f"Open the report:  {ocr.report(db, output, single_file=single_file)}")


@click.command()
@database_argument
@click.option(
    "-p",
    "--port",
    type=click.IntRange(0, 65535),
    default=8001,
    show_default=True,
    metavar="PORT",
    help="The port to listen on.",
)
def serve(db: Path, port: int) -> None:
    """Serve a database's dashboard, on this machine only."""
    ocr.serve(db, port, lambda url: click.echo(f"The dashboard is at {url}\nCtrl-C stops it."))


@click.command()
@database_argument
@output_option("site", "Where to write the site.")
@click.option("--with-text", is_flag=True, help="Include the text of the scanned files, and diffs of it.")
@click.option("--with-home", is_flag=True, help="Include what the scan found in a home directory.")
def publish(db: Path, output: Path, with_text: bool, with_home: bool) -> None:
    """Write the dashboard and the report as a site to deploy."""
    click.echo(ocr.publish(db, output, with_text=with_text, with_home=with_home))


@click.command()
@database_argument
@output_option("export", "Where to write the files.")
@format_option("csv", "json", "parquet", "cyclonedx")
def export(db: Path, output: Path, output_format: str) -> None:
    """Write each table of a database as a CSV, JSON or Parquet file, or each repository as a CycloneDX document."""
    ocr.load(db).export(output, output_format)
    unit = "repository" if output_format == "cyclonedx" else "table"
    click.echo(f"Wrote one {output_format} file for each {unit} to {output}.")
