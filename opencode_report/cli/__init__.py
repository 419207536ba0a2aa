"""The command line. Each command is one call of the API, which is imported on first use so that `--help` is quick."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from typing import Any

import click

from opencode_report.cli.check import check
from opencode_report.cli.diff import diff
from opencode_report.cli.exits import BROKEN_PIPE, INCOMPLETE, INTERRUPTED, USAGE_ERROR, exit_cleanly_on_sigterm
from opencode_report.cli.explain import explain, rules
from opencode_report.cli.fix import fix
from opencode_report.cli.scan import audit, scan
from opencode_report.cli.share import export, publish, report, serve
from opencode_report.errors import RepositoryError, UsageError
from opencode_report.version import __version__

_COMMANDS = [audit, scan, report, explain, check, diff, fix, serve, publish, export, rules]


class _Commands(click.Group):
    def list_commands(self, context: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, context: click.Context) -> Any:
        gc.set_threshold(100_000, 5, 5)  # a scan makes millions of rows that all stay
        atexit.register(gc.freeze)  # Collecting garbage on the way out took a fifth of a check of one repository.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start threads that spin, and are never used.
        for stream in (sys.stdout, sys.stderr):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
        exit_cleanly_on_sigterm()  # Scratch directories and the report that `serve` writes hold scanned text.
        try:
            return super().invoke(context)
        except (UsageError, RepositoryError) as error:
            from opencode_report.outputs.terminal.styling import style_text

            click.echo(style_text(f"Error: {error}"), err=True)
            sys.exit(USAGE_ERROR if isinstance(error, UsageError) else INCOMPLETE)
        except KeyboardInterrupt:
            click.echo("\nInterrupted.", err=True)
            sys.exit(INTERRUPTED)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            sys.exit(BROKEN_PIPE)


@click.group(
    cls=_Commands,
    commands=_COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, prog_name="opencode-report")
def main() -> None:
    """Audit what the OpenCode coding agent loads across a fleet of repositories.

    A SOURCE is a directory, a list of repositories, a git URL, github:ORG or gitlab:GROUP.

    To see what it does, run: opencode-report audit --demo
    """
