"""Judges a repository against each entry of the standard, for the `compliance` table."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import ComplianceStatus, Kind
from opencode_report.faults import LoadOutcome
from opencode_report.messages import Message, public
from opencode_report.rules.registry import run_repo_rules
from opencode_report.settings import Settings
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.json_cells import to_json
from opencode_report.storage.schema.compliance import ComplianceRow
from opencode_report.storage.schema.history import HistoryRow
from opencode_report.storage.schema.repos import RepoRow
from opencode_report.utils.grouping import group_by

# The rule that checks a key of the settings. A section stands for its other keys.
_RULE_IDS = {
    "require.sections": "section-missing",
    "require": "required-missing",
    "forbid.actions": "forbidden-action",
    "forbid": "forbidden",
    "allow": "not-allowed",
    "conventions": "team-convention",
}
_SECTIONS = [key for key in _RULE_IDS if "." not in key]
_CATALOG, _MANAGED, _QUERY = "catalog", "managed", "query"
_UNDECIDED = Message("A config could not be read in full.")
_QUERY_FAILED = Message("The query returns a row for this repository.")
_CATALOG_RULE_IDS = ("outdated-copy", "modified-copy")
# The kinds of file that can break a requirement, besides configs and directories.
_INPUT_KINDS = {
    **{kind.table: (kind,) for kind in (Kind.SKILL, Kind.AGENT, Kind.COMMAND)},
    **{kind.value: (kind,) for kind in (Kind.SKILL, Kind.AGENT, Kind.COMMAND)},
    "actions": (Kind.AGENT,),
    _MANAGED: (Kind.AGENT,),
    "models": (Kind.AGENT, Kind.COMMAND),
    _CATALOG: (Kind.SKILL, Kind.AGENT, Kind.COMMAND),
    "sections": (),
}
_WORST_FIRST = (ComplianceStatus.FAIL, ComplianceStatus.UNKNOWN, ComplianceStatus.EXEMPT, ComplianceStatus.PASS)


class Requirement(NamedTuple):
    """One entry of the standard. `entry` is empty for an allowlist, a convention and the managed config."""

    key: str
    entry: str
    rule: str

    @property
    def name(self) -> Message:
        if not self.entry:
            return public(self.key)
        is_rule_id = self.entry == self.rule
        return Message("{key}:{entry}", key=public(self.key), entry=public(self.entry) if is_rule_id else self.entry)

    def get_value(self, settings: Settings) -> object:
        """Return what `settings` demand for this requirement, or None if they do not have it."""
        section, _, name = self.key.partition(".")
        if not name:
            return self.entry
        value = getattr(getattr(settings, section), name)
        return value if not self.entry else self.entry if self.entry in value else None

    def isolate(self, settings: Settings) -> Settings:
        """Return `settings` with this requirement as the only one of its section."""
        section, _, name = self.key.partition(".")
        value = (self.entry,) if self.entry else self.get_value(settings)
        return structs.replace(settings, **{section: type(getattr(settings, section))(**{name: value})})


def _list_requirements(settings: Settings, has_catalog: bool) -> list[Requirement]:
    """Return the requirements of `settings`, with those that any override adds."""
    found: list[Requirement] = []
    for section in _SECTIONS:
        for variant in settings.list_variants():
            for name, value in structs.asdict(getattr(variant, section)).items():
                entries = value if section in ("require", "forbid") else [""] * (value is not None)
                key = f"{section}.{name}"
                found += (Requirement(key, entry, _RULE_IDS.get(key, _RULE_IDS[section])) for entry in entries)
    if settings.managed:
        found.append(Requirement(_MANAGED, "", "managed-rule-defeated"))
    found += (Requirement(_CATALOG, rule, rule) for rule in _CATALOG_RULE_IDS if has_catalog)
    found += (Requirement(_QUERY, query.id, query.id) for query in settings.query)
    return list(dict.fromkeys(found))


def build_compliance_rows(
    analysis: Analysis, diagnostics: list[Diagnostic], default: Settings, effective: Settings, *, has_catalog: bool
) -> Iterator[ComplianceRow]:
    """Yield the rows of one repository. `default` are the settings before its overrides, and `effective` after."""
    for position, requirement in enumerate(_list_requirements(default, has_catalog), start=1):
        values = [requirement.get_value(settings) for settings in (default, effective)]
        if values == [None, None]:
            continue  # Only another repository's override has it.
        was_off, is_off = (settings.rules.get(requirement.rule) == "off" for settings in (default, effective))
        row = ComplianceRow(
            repo=analysis.repos[0].repo,
            team=analysis.repos[0].team,
            requirement=requirement.name,
            status=ComplianceStatus.UNKNOWN,
            rule=requirement.rule,
            position=position,
            overridden=values[0] != values[1] or was_off != is_off,
        )
        if analysis.repos[0].error:
            row.reason = Message("The repository could not be read.")
        elif values[1] is None or (is_off and not was_off):
            row.status, row.reason = ComplianceStatus.EXEMPT, Message("An `[[override]]` removes this requirement.")
        elif is_off:
            row.reason = Message("The rule `{rule}` is off.", rule=public(requirement.rule))
        elif requirement.key != _QUERY:
            found = [diagnostic for diagnostic in diagnostics if diagnostic.rule == requirement.rule]
            # They may belong to other requirements of that rule.
            if found and requirement.key not in (_CATALOG, _MANAGED):
                found = run_repo_rules(analysis, requirement.isolate(effective), [requirement.rule])
            _set_status(row, found, _explain_uncertainty(analysis, requirement))
        yield row


def add_query_statuses(fleet: Tables, diagnostics: list[Diagnostic]) -> None:
    """Complete the rows that wait for the queries, whose `diagnostics` exist only once all repositories are read."""
    by_rule = group_by(diagnostics, lambda found: (found.repo, found.rule))
    by_repo = group_by(fleet.compliance, lambda row: row.repo)
    latest = {row.repo: row for row in fleet.history if not row.backfilled}
    for repo in fleet.repos:
        rows = by_repo.get(repo.repo, [])
        for row in rows:
            if row.status == ComplianceStatus.UNKNOWN and not row.reason:
                # A query's message can hold any repository's data, which a filtered site must not contain.
                found = [match.replace(message=_QUERY_FAILED) for match in by_rule.get((repo.repo, row.rule), [])]
                _set_status(row, found, None if repo.starts is not None else _UNDECIDED)
        summarize_compliance(rows, repo, latest.get(repo.repo))


def _set_status(row: ComplianceRow, diagnostics: Sequence[Diagnostic], uncertainty: str | None) -> None:
    """Set the status, reason and expiry of `row`. `uncertainty` says why `diagnostics` may be incomplete."""
    counted = sorted((found for found in diagnostics if found.suppression is None), key=lambda d: d.is_undecided)
    if counted:
        row.status = ComplianceStatus.UNKNOWN if counted[0].is_undecided else ComplianceStatus.FAIL
        row.reason = counted[0].message
    elif uncertainty:
        row.status, row.reason = ComplianceStatus.UNKNOWN, uncertainty
    elif diagnostics:
        row.status, row.reason = ComplianceStatus.EXEMPT, diagnostics[0].suppression
    else:
        row.status = ComplianceStatus.PASS
    row.expires = min(filter(None, (found.suppression_expires for found in counted or diagnostics)), default=None)


def _explain_uncertainty(analysis: Analysis, requirement: Requirement) -> Message | None:
    """Return why a repository with no diagnostic for `requirement` may still break it, or None."""
    if analysis.repos[0].starts is False:
        return Message("OpenCode does not start in this repository.")
    kinds = (Kind.CONFIG, Kind.FOLDER, *_INPUT_KINDS.get(requirement.key.rpartition(".")[2], ()))
    for fault in analysis.faults:
        if fault.kind in kinds and fault.effect in (LoadOutcome.UNREADABLE, LoadOutcome.UNDECIDED):
            return Message("`{path}` could not be read in full.", path=public(fault.path))
    return None


def summarize_compliance(rows: Iterable[ComplianceRow], repo: RepoRow, history: HistoryRow | None) -> None:
    """Store the worst status of one repository's `rows` in `repo`, and all of them in its `history` row."""
    statuses = {str(row.requirement): row.status for row in rows}
    repo.standard = min(statuses.values(), key=_WORST_FIRST.index, default=None)
    if history and statuses:
        history.standard, history.requirements = repo.standard, to_json(statuses)
