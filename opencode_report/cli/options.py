"""The options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from opencode_report.errors import UsageError

PATH = click.Path(path_type=Path)


def _combine_options(*options: Callable[[Any], Any]) -> Callable[[Any], Any]:
    def add(command: Any) -> Any:
        for option in reversed(options):
            command = option(command)
        return command

    return add


version_options = _combine_options(
    click.option(
        "--opencode",
        metavar="auto|v1|v2|proposal",
        help="The OpenCode version to model. auto is V1, unless a repository is written for V2.  [default: auto]",
    ),
    click.option(
        "--search-boundary",
        metavar="git-root|filesystem-root",
        help="How far up from the start directory V1 looks for instructions.  [default: git-root]",
    ),
    click.option(
        "--file-types",
        metavar="NAMES",
        help="Model a V1 that loads all of these files, and not just the first that it finds. "
        "A comma-separated list from AGENTS.md, CLAUDE.md and CONTEXT.md.",
    ),
)

config_option = click.option(
    "--config", metavar="FILE", help="The settings file to use.  [default: ./opencode-report.toml]"
)

profile_options = _combine_options(
    version_options,
    click.option("--home", metavar="DIR", help="Also load the personal agent files in this home directory."),
    config_option,
)

source_options = _combine_options(
    click.argument("sources", nargs=-1, metavar="[SOURCE]..."),
    profile_options,
    click.option(
        "-j",
        "--jobs",
        type=click.IntRange(1),
        metavar="N",
        help="The number of worker processes.  [default: based on the cores]",
    ),
    click.option("--ref", metavar="REF", help="Read this branch, tag or commit from git, and not the files on disk."),
    click.option("--dask", metavar="ADDRESS", help="Fetch and scan on the Dask cluster with this scheduler."),
)

history_options = _combine_options(
    click.option("--since", metavar="DATE", help="Fill the history from git, back to this date (YYYY-MM-DD)."),
    click.option(
        "--every",
        metavar="INTERVAL",
        default="week",
        show_default=True,
        help="With --since, the time between history points: day, week, month, or a number such as 3d or 2w.",
    ),
)

database_argument = click.argument("db", type=PATH)

single_file_option = click.option("--single-file", is_flag=True, help="Write the report as one HTML file.")


def format_option(*formats: str) -> Callable[[Any], Any]:
    """Return the `--format` option. The first of `formats` is the default."""
    choice = click.Choice(formats)
    return click.option(
        "--format", "output_format", type=choice, default=formats[0], show_default=True, help="The output format."
    )


def output_option(default: str, words: str) -> Callable[[Any], Any]:
    def resolve_output(context: click.Context, _: object, named: Path | None) -> Path:
        if not named and Path(default).is_symlink():
            raise UsageError(
                f"./{default} is a symlink, which a repository may have put there. Name a directory with -o."
            )
        return named or Path(default, "demo" if context.params.get("demo") else "")

    words += f"  [default: {default}]"
    return click.option("-o", "--output", type=PATH, metavar="DIR", help=words, callback=resolve_output)
