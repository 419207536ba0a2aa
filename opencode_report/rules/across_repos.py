"""The rules that compare repositories with each other."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.drift.clustering import normalize_name
from opencode_report.drift.families import Fleet
from opencode_report.enums import Kind, RuleFamily, Scope, Severity, Status
from opencode_report.messages import public
from opencode_report.rules.builders import report_definition
from opencode_report.rules.examples import build_skill
from opencode_report.rules.rule import RuleScope, rule
from opencode_report.settings import Settings
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.schema.definitions import DefinitionRow
from opencode_report.utils.grouping import group_by

ORDER = 1400
_STEPS = "Tag the commit.\nWait for the pipeline to pass.\nPublish the notes.\n"


def _build_example(repo: str, name: str, body: str = _STEPS) -> dict[str, str]:
    return {f"{repo}/.opencode/skills/{name}/SKILL.md": build_skill(name, body)}


def _group_by_name(fleet: Tables, key: Callable[[str], str]) -> Iterator[list[DefinitionRow]]:
    """Yield the groups of loaded definitions whose names have the same `key`."""
    loaded = (row for row in fleet.iter_definitions() if row.status == Status.LOADED and row.scope == Scope.REPO)
    groups = group_by(loaded, lambda row: (row.kind, key(row.name)))
    return (group for group in groups.values() if len(group) > 1)


def _list_catalog_names(fleet: Tables) -> set[tuple[Kind, str]]:
    """Return the kinds and names that the catalogue defines. The catalogue rules report those."""
    return {(row.kind, row.name) for row in fleet.rollout}


@rule(
    id="drifted-copy",
    severity=Severity.NOTE,
    title="A copy differs from the majority",
    family=RuleFamily.FLEET,
    scope=RuleScope.FLEET,
    advice="Compare the two texts, and use the better one in every repository. This copy may be the newer one.",
    fires=_build_example("api", "release")
    | _build_example("web", "release")
    | _build_example("app", "release", _STEPS + "Tell the support team.\n"),
    quiet=_build_example("api", "release") | _build_example("web", "release") | _build_example("app", "release"),
)
def check_drifted_copy(fleet: Fleet, _: Settings) -> Iterator[Diagnostic]:
    """More than half of the repositories that have this skill, agent or command share one text, and this one has
    another, so an improvement to either does not reach the other. Only a `catalog` can tell which is newer."""
    in_catalog = _list_catalog_names(fleet)
    for family in (family for family in fleet.families if family.has_majority):
        majority, first = family.reference.repos, family.reference.copies[0]
        if (first.kind, first.name) in in_catalog:
            continue
        for row in (copy for variant in family.variants for copy in variant.copies):
            if row.repo not in majority and (row.kind, row.name) not in in_catalog:
                share = public(f"{len(majority):,} of the {len(family.repos):,} repositories")
                message = public(f"The {row.kind} `{row.name}` differs from the text that {share} with a copy have.")
                summary = public(f"{{n}} {row.kind}s differ from the text that most repositories with a copy have.")
                yield Diagnostic(row.path, None, message, summary, row.kind, item=row.name, repo=row.repo)


@rule(
    id="name-clash",
    severity=Severity.NOTE,
    title="Unrelated skills share a name",
    family=RuleFamily.FLEET,
    scope=RuleScope.FLEET,
    advice="Give one of the skills a more specific name.",
    fires=_build_example("api", "release")
    | _build_example("web", "release", "Unlock a held database row by its key. " * 9),
    quiet=_build_example("api", "release") | _build_example("web", "release"),
)
def check_name_clash(fleet: Fleet, _: Settings) -> Iterator[Diagnostic]:
    """One name refers to different skills in different repositories. People who work in both get a skill that they
    did not expect, and a copy of either in a home directory collides with the other."""
    in_catalog = _list_catalog_names(fleet)
    family_numbers = {
        (copy.repo, copy.name): number
        for number, family in enumerate(fleet.families)
        for variant in family.variants
        for copy in variant.copies
        if copy.kind == Kind.SKILL
    }
    for group in _group_by_name(fleet, str):
        if group[0].kind != Kind.SKILL or (Kind.SKILL, group[0].name) in in_catalog:
            continue
        # A skill that belongs to no family is its repository's own.
        origins = [family_numbers.get((row.repo, row.name), row.repo) for row in group]
        majority, _count = Counter(origins).most_common(1)[0]
        for row, origin in zip(group, origins, strict=True):
            if origin != majority:
                message = public(f"Another repository has an unrelated skill that is also called `{row.name}`.")
                summary = public(f"{{n}} skills, such as `{row.name}`, share a name with an unrelated skill elsewhere.")
                yield report_definition(row, message, summary)


@rule(
    id="similar-names",
    severity=Severity.NOTE,
    title="Names differ only in case or separators",
    family=RuleFamily.FLEET,
    scope=RuleScope.FLEET,
    advice="Use the same spelling in every repository.",
    fires=_build_example("api", "code-review") | _build_example("web", "codereview"),
    quiet=_build_example("api", "code-review") | _build_example("web", "code-review"),
)
def check_similar_names(fleet: Tables, _: Settings) -> Iterator[Diagnostic]:
    """People who move between repositories type the wrong name, and a permission rule that is written for one
    spelling does not match the other."""
    for group in _group_by_name(fleet, normalize_name):
        spellings = Counter(row.name for row in group)
        usual = min(spellings, key=lambda name: (-spellings[name], name != name.lower(), name))
        for row in group:
            if row.name != usual:
                message = public(f"The {row.kind} `{row.name}` is spelt `{usual}` in other repositories.")
                summary = public(
                    f"Other repositories spell {{n}} {row.kind} names differently, such as `{usual}` for `{row.name}`."
                )
                yield report_definition(row, message, summary)
