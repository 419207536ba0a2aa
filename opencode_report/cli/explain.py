"""The commands that explain a directory or a rule."""

from __future__ import annotations

import json
from typing import Any

import click

import opencode_report as ocr
from opencode_report.cli.options import config_option, format_option, profile_options


@click.command()
@click.argument("folder", default=".")
@click.option(
    "--read", multiple=True, metavar="FILE", help="Show the instructions that reading this file adds. May be repeated."
)
@click.option(
    "--may",
    multiple=True,
    metavar="TOOL=ARGUMENT",
    help="Show which agents may make a call such as 'bash=git push', and the rule that decides. May be repeated.",
)
@click.option("--tool", metavar="TOOL", help="Show the instructions and skills that claude, codex or copilot gets.")
@click.option(
    "--compare",
    metavar="PROFILE",
    help="Show what changes under v1, v2, proposal, all-file-types, wider-boundary, claude, codex or copilot.",
)
@format_option("text", "json")
@profile_options
def explain(output_format: str, **options: Any) -> None:
    """Show what OpenCode loads in a directory, what it does not, and why.

    It uses your home directory and your OPENCODE_* variables, as OpenCode would.
    """
    result = ocr.explain(**options)
    click.echo(json.dumps(result, indent=2) if output_format == "json" else result.styled)


@click.command()
@click.argument("rule", metavar="[ID]", required=False)
@config_option
def rules(rule: str | None, config: str | None) -> None:
    """List the rules, or explain one."""
    click.echo(ocr.describe_rules(rule, color=True, config=config))
