"""The exit statuses."""

import signal
import sys
from collections.abc import Mapping
from typing import NoReturn

import click

CHECK_FAILED, USAGE_ERROR, INCOMPLETE, INTERRUPTED, BROKEN_PIPE = 1, 2, 3, 130, 141


def exit_cleanly_on_sigterm() -> None:
    """Make SIGTERM raise `SystemExit`. By default it ends Python at once, and no temporary file is removed."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # SIGHUP is forwarded, so that uvicorn's handler and other overrides apply to it too. `nohup` sets SIG_IGN.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def exit_with_status(
    unreadable: Mapping[str, str], status: int = 0, not_written: Mapping[str, str] | None = None
) -> NoReturn:
    """Exit with `status`, or print the repositories that failed and exit with `INCOMPLETE` if there are any."""
    from opencode_report.outputs.terminal.styling import format_failures

    failures = format_failures(unreadable, not_written or {})
    for line in failures:
        click.echo(line, err=True)
    sys.exit(INCOMPLETE if failures else status)
