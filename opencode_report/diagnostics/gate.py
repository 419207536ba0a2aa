"""`check`: which findings count, and whether they fail the build."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import msgspec

from opencode_report import limits
from opencode_report.enums import Decision, Severity
from opencode_report.errors import UsageError
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.json_cells import Affected, combine_fixability, decode_affected, to_json
from opencode_report.storage.schema.findings import FindingRow
from opencode_report.storage.schema.permissions import BaselinePermissions
from opencode_report.utils.input_files import read_input_file


class _BaselineFile(msgspec.Struct):
    fingerprint: str
    parts: tuple[str, ...] = ()  # The baselines of release 1.0.0 have none.


class _BaselineFinding(msgspec.Struct):
    files: list[_BaselineFile]
    repo: str | None = None


class _BaselineRule(msgspec.Struct):
    action: str
    resource: str
    effect: Decision


class Baseline(msgspec.Struct):
    """The part of `check --format json` that a baseline needs."""

    findings: list[_BaselineFinding]
    permissions: list[BaselinePermissions] = []  # Only `--write-baseline` has them, since release 3.
    rules: list[_BaselineRule] = []  # Agents share most rules, so in the file each has only their indexes.

    def __post_init__(self) -> None:
        rules_by_index = {str(index): rule for index, rule in enumerate(self.rules)}
        for row in self.permissions:
            if unknown := set(row.rules.split()) - rules_by_index.keys():
                raise ValueError(f"`rules` has no index {min(unknown)}")
            row.rules = to_json([rules_by_index[index] for index in row.rules.split()])

    @property
    def fingerprints(self) -> frozenset[str]:
        return _collect_file_fingerprints(file for finding in self.findings for file in finding.files)


def read_baseline(path: Path) -> Baseline:
    return parse_baseline(read_input_file(path, limits.LIST_BYTES, advice="Make it with --write-baseline."), str(path))


def parse_baseline(data: bytes, title: str) -> Baseline:
    try:
        return msgspec.json.decode(data.decode("utf-8-sig"), type=Baseline)
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{title} is not a baseline ({error}). It was left as it is.") from None


def collect_fingerprints(findings: list[FindingRow]) -> frozenset[str]:
    """Return a baseline that covers `findings`."""
    return _collect_file_fingerprints(file for finding in findings for file in decode_affected(finding.files))


def _collect_file_fingerprints(files: Iterable[_BaselineFile | Affected]) -> frozenset[str]:
    """Return the fingerprints of the parts of `files`. A file's own would cover later parts, so it is a fallback."""
    return frozenset(key for file in files for key in file.parts or [file.fingerprint])


@dataclass
class Gate:
    """Decides which findings of a scan are shown, and whether they fail the check."""

    tables: Tables
    fail_on: str
    shows_notes: bool = False
    baseline: frozenset[str] = frozenset()
    base: str | None = None  # The revision whose findings are in `baseline`, for `check --base`.
    config: str | None = None  # The settings file, if the user named one.

    @cached_property
    def open(self) -> list[FindingRow]:
        """What is neither suppressed nor in the baseline."""
        unsuppressed = (finding for finding in self.tables.findings if not finding.suppressed)
        return [new for finding in unsuppressed if (new := self._subtract_baseline(finding))]

    @cached_property
    def shown(self) -> list[FindingRow]:
        """The open findings, without the notes unless those were asked for."""
        return list(filter(self.is_shown, self.open))

    @cached_property
    def counts(self) -> Counter[Severity]:
        return Counter(finding.severity for finding in self.open)

    @property
    def suppressed(self) -> list[FindingRow]:
        return [finding for finding in self.tables.findings if finding.suppressed]

    @property
    def in_baseline(self) -> int:
        return len(self.tables.findings) - len(self.suppressed) - len(self.open)

    def is_shown(self, finding: FindingRow) -> bool:
        return finding.severity != Severity.NOTE or self.shows_notes or self.fail_on == Severity.NOTE

    def is_known(self, file: Affected) -> bool:
        return file.fingerprint in self.baseline or (bool(file.parts) and self.baseline.issuperset(file.parts))

    def fails(self) -> bool:
        if self.fail_on == "never":
            return False
        return any(finding.severity.rank <= Severity(self.fail_on).rank for finding in self.open)

    def _subtract_baseline(self, finding: FindingRow) -> FindingRow | None:
        """Return `finding` without its files that are in the baseline, or None if no file remains."""
        if not self.baseline:
            return finding
        new = [file for file in decode_affected(finding.files) if not self.is_known(file)]
        if len(new) in (0, finding.file_count):
            return finding if new else None
        first = {key: getattr(new[0], key) for key in ("path", "line", "message", "fix")}
        return msgspec.structs.replace(
            finding,
            **first,
            correction=None,
            patch=None,
            related=None,
            fixable=combine_fixability(new),
            file_count=len(new),
            files=to_json(new),
        )
