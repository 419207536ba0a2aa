"""`check()`: the findings, and whether they should fail a build."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Unpack

import click

from opencode_report.api.options import ScanOptions, Source, open_change, open_scan
from opencode_report.diagnostics.gate import Baseline, Gate, collect_fingerprints, read_baseline
from opencode_report.errors import UsageError
from opencode_report.outputs.ci.annotations import format_github, format_gitlab
from opencode_report.outputs.ci.baseline import write_baseline
from opencode_report.outputs.ci.job_summary import format_job_summary
from opencode_report.outputs.ci.json_report import format_json
from opencode_report.outputs.ci.sarif import format_sarif
from opencode_report.outputs.terminal.check import format_check
from opencode_report.review.forbidden_calls import add_baseline_widenings
from opencode_report.review.moved_findings import find_moved_fingerprints
from opencode_report.runner.job import Purpose, ShownFindings
from opencode_report.runner.run import ScanRequest
from opencode_report.sources.enclosing import list_directories_to_root
from opencode_report.sources.revisions import Revisions
from opencode_report.storage.in_memory import Tables
from opencode_report.utils.suggestions import validate_choice
from opencode_report.vfs.git import Git

if TYPE_CHECKING:
    import pandas as pd

_FORMATS = {
    "text": format_check,
    "json": format_json,
    "sarif": format_sarif,
    "github": format_github,
    "gitlab": format_gitlab,
}


class CheckResult:
    """The result of `check()`. It is true if the check passed, and it prints as the command's own output."""

    def __init__(self, gate: Gate) -> None:
        self._gate = gate

    @property
    def passed(self) -> bool:
        """False if a finding is severe enough to fail, or a repository could not be read."""
        return not self._gate.fails() and not self.unreadable

    @property
    def unreadable(self) -> dict[str, str]:
        """Each repository that could not be read, with the cause and the remedy."""
        return self._gate.tables.get_read_errors()

    @property
    def findings(self) -> pd.DataFrame:
        """The findings that are neither suppressed nor in the baseline. Notes are included only with `notes=True`."""
        from opencode_report.storage.frames import build_dataframe

        return build_dataframe(Tables(findings=self._gate.shown), "findings")

    def format(self, name: str = "text") -> str:
        """Return the text that `check --format NAME` prints."""
        return "\n".join(_FORMATS[validate_choice(name, _FORMATS, "format")](self._gate))

    def write_baseline(self, path: Source) -> str:
        """Save the findings as a baseline, so that later checks ignore them. Return a sentence on what was written."""
        return write_baseline(self._gate, Path(path).expanduser())

    def write_summary(self, path: Source) -> None:
        """Append a Markdown list of every file with a finding to the file at `path`, such as a CI job's summary."""
        try:
            with Path(path).expanduser().open("a", encoding="utf-8") as file:
                file.write(format_job_summary(self._gate))
        except OSError as error:
            raise UsageError(f"Cannot write to {path}: {error.strerror}.") from None

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return click.unstyle(self.format())

    def _repr_html_(self) -> str:
        from opencode_report.outputs.notebook.results import render_check

        return render_check(self._gate, self.passed)


def check(
    *sources: Source | Iterable[Source],
    fail_on: str | None = None,
    notes: bool = False,
    baseline: Source | None = None,
    base: str | None = None,
    require_commits: bool = False,
    verify_known: bool = True,
    **options: Unpack[ScanOptions],
) -> CheckResult:
    """Check the sources, or the current directory, as the `check` command does. It takes the options of `scan()`.

    `fail_on` is the lowest severity that fails the check: error, warning, note or never. `notes` shows the notes too.
    `baseline` is a file of known findings to ignore, as `write_baseline` writes it.
    With `base`, a git revision, only findings that are new since then count, and the settings are read from there.
    With `require_commits`, it is an error if `base` already has every checked-out commit.
    `verify_known=False` saves the time to verify fixes for known findings, which only SARIF lists.
    """
    config = str(options["config"]) if options.get("config") else None
    if base is not None:
        with open_change(sources, base, options, fail_on) as change:
            if require_commits:
                _require_own_commits(change.revisions)
            accepted = change.trusted.load_baseline(baseline) if baseline else frozenset()
            shown = ShownFindings(notes, None if verify_known else accepted)
            before, after = change.scan_both(Purpose.FINDINGS, baseline, options.get("jobs"), shown)
            trees = change.trusted.read_tree(change.revisions.merge_base), change.trusted.head_tree
            accepted |= collect_fingerprints(before.findings)
            accepted |= set(find_moved_fingerprints(before.findings, after.findings, *trees))
        return CheckResult(Gate(after, change.settings.fail_on, notes, accepted, base, config))
    stored = read_baseline(Path(baseline).expanduser()) if baseline else Baseline([])
    known = stored.fingerprints
    request = ScanRequest(Purpose.FINDINGS, shown=ShownFindings(notes, None if verify_known else known))
    with open_scan(sources, options, request, fail_on) as scanned:
        tables = scanned.compare()
    if baseline and (names := _find_baseline_name(stored, Path(baseline).expanduser(), tables)):
        with open_scan(sources, options, request, fail_on, names=names) as scanned:
            tables = scanned.compare()
    add_baseline_widenings(tables, stored.permissions, scanned.job.settings)
    return CheckResult(Gate(tables, scanned.job.settings.fail_on, notes, known, config=config))


def _require_own_commits(revisions: Revisions) -> None:
    """Raise `UsageError` if the base contains the head, so that there is no change to check."""
    if revisions.merge_base == (revisions.head or Git(revisions.root).resolve_commit("HEAD")):
        raise UsageError(
            f"The base '{revisions.base_name}' already has every commit that is checked out, so nothing would be "
            "checked. Check out the change and not its base. To check a whole branch, give no base."
        )


def _find_baseline_name(baseline: Baseline, path: Path, tables: Tables) -> dict[str, str]:
    """Map the checkout that contains `path` to the repository name in `baseline`, if `tables` uses another name.

    Fingerprints include the name, which differs in a fork, after a rename, or in a clone without `origin`.
    """
    names = {finding.repo for finding in baseline.findings if finding.repo}
    if len(names) != 1 or len(tables.repos) != 1 or tables.repos[0].repo in names:
        return {}
    return {str(list_directories_to_root(path.resolve().parent)[-1]): names.pop()}
