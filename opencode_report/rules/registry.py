"""Discovers the rules, and runs them."""

from __future__ import annotations

import json
import pkgutil
from collections.abc import Collection, Iterable, Iterator
from importlib import import_module
from importlib.metadata import entry_points
from types import ModuleType

from msgspec.structs import replace

from opencode_report import rules as built_in_rules
from opencode_report.analysis.layout import Exclusions
from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.findings import build_findings
from opencode_report.diagnostics.suppressions import Suppressions
from opencode_report.drift.families import Fleet
from opencode_report.enums import RuleFamily, Severity, Version
from opencode_report.errors import UsageError
from opencode_report.messages import Message, public
from opencode_report.rules.queries import build_query_rule, list_enabled_queries, run_queries
from opencode_report.rules.rule import Rule, RuleScope
from opencode_report.settings import RepoFacts, Settings
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.schema.findings import FindingRow, RuleRow
from opencode_report.storage.schema.repos import RepoRow
from opencode_report.utils.suggestions import validate_choice

ENTRY_POINT_GROUP = "opencode_report.rules"
_BOTH_VERSION_RULE_IDS = frozenset(  # `[forbid]`, `[allow]` and `managed`
    {"forbidden", "forbidden-action", "shell-bypasses-forbid", "not-allowed", "managed-rule-defeated"}
)


def _import_rule_modules() -> Iterator[ModuleType]:
    """Yield this package's modules by their `ORDER` constant (last without one), then the entry points by name."""
    names = (found.name for found in pkgutil.walk_packages(built_in_rules.__path__, f"{built_in_rules.__name__}."))
    yield from sorted(map(import_module, names), key=lambda module: getattr(module, "ORDER", float("inf")))
    for entry_point in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry_point: entry_point.name):
        try:
            yield import_module(entry_point.module)
        except Exception as error:  # Without its rules, a check would pass that should fail.
            raise UsageError(f"The rule plugin `{entry_point.name}` cannot be imported: {error!r}") from error


def _discover_rules() -> Iterator[Rule]:
    for module in _import_rule_modules():
        rules = (value for value in vars(module).values() if isinstance(value, Rule))
        yield from (rule for rule in rules if rule.check.__module__ == module.__name__)


def _index_rules(rules: Iterable[Rule]) -> dict[str, Rule]:
    """Return `rules` by id, stably sorted by family. Raises `UsageError` for a duplicate id."""
    by_id: dict[str, Rule] = {}
    for rule in sorted(rules, key=lambda rule: list(RuleFamily).index(rule.family)):
        if (first := by_id.setdefault(rule.id, rule)) is not rule:
            modules = f"{first.check.__module__} and {rule.check.__module__}"
            raise UsageError(f"The rule id `{rule.id}` is declared twice, in {modules}.")
    return by_id


RULES = _index_rules(_discover_rules())


def get_rules(settings: Settings) -> dict[str, Rule]:
    """Return the registered rules, with the query rules of `settings` at the end of their family."""
    return _index_rules([*RULES.values(), *map(build_query_rule, settings.query)]) if settings.query else RULES


def check_rule_names(settings: Settings) -> None:
    for query in settings.query:
        if query.id in RULES:
            raise UsageError(f"The query `{query.id}` has the id of a built-in rule. Give it another.")
    rules = get_rules(settings)
    configured = (name for variant in settings.list_variants() for name in variant.rules)
    for name in [*configured, *(s.rule for s in settings.suppress if s.rule != "*")]:
        validate_choice(name, rules, "rule")


def build_rule_rows(settings: Settings) -> list[RuleRow]:
    return [
        RuleRow(
            rule=r.id,
            family=r.family,
            severity=settings.rules.get(r.id, r.severity),
            priority=r.priority.value,
            title=r.title,
            why=r.why,
            fix=r.fix,
            sql=r.sql,
        )
        for r in get_rules(settings).values()
    ]


def run_repo_rules(analysis: Analysis, settings: Settings, rule_ids: Collection[str] = RULES) -> list[Diagnostic]:
    """Return the diagnostics of one repository, or of a home directory, which has no row in `repos`."""
    repo = analysis.repos[0].repo if analysis.repos else None
    inputs: dict[RuleScope, Iterable[object]] = {RuleScope.UNREADABLE_REPO: [analysis]}
    if all(row.root_state for row in analysis.repos):
        inputs = {RuleScope.REPO: [analysis], RuleScope.SETUP: analysis.loaded.setups}
    diagnostics = list(_run_rules(inputs, analysis, settings, repo, rule_ids))
    if (other := analysis.loaded.other_version) and (shared_ids := _BOTH_VERSION_RULE_IDS.intersection(rule_ids)):
        version = settings.profile.other_version
        others = run_repo_rules(other, replace(settings, opencode=version, file_types=None), shared_ids)
        diagnostics += list(_subtract_diagnostics(others, diagnostics, version))
    return diagnostics


def _subtract_diagnostics(others: list[Diagnostic], own: list[Diagnostic], version: Version) -> Iterator[Diagnostic]:
    """Yield what `others`, found under `version`, add to `own`, with fingerprints that name `version`."""

    def list_keys(found: Diagnostic) -> dict[str, tuple[str, ...]]:
        return {part: (found.rule, found.cause, found.path, part) for part in found.parts or (found.item,)}

    known = {key for found in own for key in list_keys(found).values()}
    for found in others:
        if parts := [f"{version}:{part}" for part, key in list_keys(found).items() if key not in known]:
            message, summary = (
                text and Message("On {version}: {text}", version=public(version.label), text=text)
                for text in (found.message, found.summary)
            )
            yield found.replace(message=message, summary=summary, item=parts[0], parts=tuple(parts))


def resolve_row_settings(settings: Settings, repo: RepoRow) -> Settings:
    """Return `settings` with the overrides that apply to the scanned `repo`. Its version is not detected again."""
    return settings.resolve(RepoFacts(repo.repo, repo.team, json.loads(repo.labels or "{}")))


def explain_loaded_files(analysis: Analysis, settings: Settings) -> Iterator[tuple[Rule, Diagnostic]]:
    """Yield the diagnostics about `analysis.loaded`, whatever `settings` exclude, suppress or turn off."""
    inputs: dict[RuleScope, Iterable[object]] = {RuleScope.REPO: [analysis], RuleScope.SETUP: analysis.loaded.setups}
    for rule in RULES.values():
        for subject in inputs.get(rule.scope, ()) if settings.profile.version in rule.versions else ():
            diagnostics = rule.check(subject, settings)
            yield from ((rule, found) for found in diagnostics if found.faults or rule.scope == RuleScope.SETUP)


def check_repo(analysis: Analysis, settings: Settings) -> list[FindingRow]:
    return build_findings(run_repo_rules(analysis, settings))


def check_fleet(fleet: Fleet, settings: Settings) -> list[FindingRow]:
    return build_findings(_run_rules({RuleScope.FLEET: [fleet]}, fleet, settings))


def run_query_rules(tables: Tables, settings: Settings) -> list[Diagnostic]:
    diagnostics = run_queries(list_enabled_queries(settings), tables)
    return list(_run_rules({RuleScope.QUERY: [diagnostics]}, tables, settings))


def _run_rules(
    inputs: dict[RuleScope, Iterable[object]],
    tables: Tables,
    settings: Settings,
    repo: str | None = None,
    rule_ids: Collection[str] | None = None,
) -> Iterator[Diagnostic]:
    """Run each enabled rule on the `inputs` of its scope."""
    version, suppressions = settings.profile.version, Suppressions(settings, tables)
    exclusions = Exclusions(settings.exclusion_patterns)
    variants = settings.list_variants()
    disabled = set.intersection(*({name for name, level in v.rules.items() if level == "off"} for v in variants))
    by_repo: dict[str | None, Settings] = {
        row.repo: resolve_row_settings(settings, row) for row in tables.repos if settings.override
    }
    for rule in get_rules(settings).values():
        is_selected = rule.scope in inputs and version in rule.versions and (rule_ids is None or rule.id in rule_ids)
        if not is_selected or rule.id in disabled:
            continue
        diagnostics = (found for subject in inputs[rule.scope] for found in rule.check(subject, settings))
        for found in dict.fromkeys(diagnostics):
            if found.faults or rule.scope == RuleScope.SETUP:  # Unlike rows, their input is not filtered or masked.
                if exclusions.match_path(found.path):
                    continue
                found = found.mask_secrets()
            owner = found.repo or repo
            if (severity := by_repo.get(owner, settings).rules.get(rule.id, rule.severity)) != "off":
                yield suppressions.apply(rule.label_diagnostic(found, Severity(severity), owner, None))


def sort_findings(findings: Iterable[FindingRow], settings: Settings) -> list[FindingRow]:
    rank = {name: index for index, name in enumerate(get_rules(settings))}
    return sorted(findings, key=lambda f: (f.severity_rank, rank[f.rule], f.repo or "", f.path, f.fingerprint))
