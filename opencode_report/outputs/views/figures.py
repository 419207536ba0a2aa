"""The tiles and charts that the report, the dashboard and notebooks share. `counting.py` computes them."""

from __future__ import annotations

from opencode_report.outputs.views.counting import Figure, Filter, PluralForms, Tile

REPOSITORIES = ("repository", "repositories")
FINDINGS = ("finding", "findings")
COPIES = ("copy", "copies")

ACTIVE: Filter = {"suppressed": 0}
_REPAIRED_BY_DEFAULT: Filter = {**ACTIVE, "fixable": "safe", "severity__in": "error,warning"}  # `fix` without options
SHADOWED_DEFINITIONS: Filter = {"effect": "shadowed", "kind__in": "skill,agent,command"}

TILES = {
    "repositories": Tile("repos", {}, REPOSITORIES),
    "blocked": Tile("repos", {"starts": 0}, ("does not start", "do not start")),
    "unreadable": Tile("repos", {"error__notnull": 1}, ("could not be read", "could not be read")),
    "covered": Tile("repos", {"root_state": "own"}, ("has an AGENTS.md", "have an AGENTS.md")),
    "losing": Tile("repos", {"other_version": "losses"}, ("would lose something", "would lose something")),
    "errors": Tile("findings", {**ACTIVE, "severity": "error"}, ("error", "errors")),
    "warnings": Tile("findings", {**ACTIVE, "severity": "warning"}, ("warning", "warnings")),
    "repairable": Tile("findings", _REPAIRED_BY_DEFAULT, ("repairable finding", "repairable findings")),
    "notes": Tile("findings", {**ACTIVE, "severity": "note"}, ("note", "notes")),
}

_COVERAGE = {
    "own": ("good", "Own AGENTS.md"),
    "inherited": ("calm", "Inherited AGENTS.md"),
    "fallback": ("warn", "Fallback only"),
    "none": ("bad", "No instructions"),
}


def _build_rule_ranking(where: Filter, title: str, description: str) -> Figure:
    return Figure(
        shape="ranking",
        table="findings",
        where={**ACTIVE, **where},
        unit=FINDINGS,
        title=(title, title),
        description=description,
        series={"error": ("bad", "Error"), "warning": ("warn", "Warning"), "note": ("muted", "Note")},
        group_columns=("rule", "severity"),
        bar_unit=("rule", "rules"),
        label_sql="(select replace(title, '`', '') from rules where rules.rule = findings.rule)",
        series_sql="severity",
        # The `rules` table begins with the rules that keep anything from loading.
        tiebreak_sql="severity_rank, (select rowid from rules where rules.rule = findings.rule)",
        extra_tables=("rules",),
    )


def _build_trend(unit: PluralForms, title: str, description: str, lines: dict[str, tuple[str, str, str]]) -> Figure:
    """Each value of `lines` is (SQL, color, name). `title` describes the first line."""
    return Figure(
        shape="trend",
        table="history",
        where={},
        unit=unit,
        title=(title, title),
        description=description,
        series={key: (color, name) for key, (_, color, name) in lines.items()},
        measures=[sql for sql, _, _ in lines.values()],
        extra_tables=("repos",),
    )


FIGURES = {
    "findings": _build_rule_ranking(
        {"severity__in": "error,warning"},
        "The most common problem has {amount}",
        "Errors and warnings by rule. A finding is one cause in one repository, however many files it affects.",
    ),
    "coverage": Figure(
        shape="split",
        table="repos",
        where={},
        unit=REPOSITORIES,
        title=("{part} of {whole} has an AGENTS.md at the root", "{part} of {whole} have an AGENTS.md at the root"),
        description=(
            "Repositories by the instructions at their root. Those that are unreadable or excluded are not counted."
        ),
        series=_COVERAGE,
        group_columns=("root_state",),
        title_series=("own",),
    ),
    "packages": Figure(
        shape="split",
        table="coverage",
        where={"is_package": 1},
        unit=("package", "packages"),
        title=("An AGENTS.md reaches {part} of {whole}",) * 2,
        description="Packages by the instructions that reach them. A package is a subdirectory with a manifest.",
        series=_COVERAGE,
        group_columns=("state",),
        title_series=("own", "inherited"),
    ),
    "naming": _build_rule_ranking(
        {"family": "naming"},
        "The most common naming problem has {amount}",
        "Findings about names and descriptions, by rule. One finding can cover many files of a repository.",
    ),
    "shadowing": Figure(
        shape="split",
        table="shadowing",
        where=SHADOWED_DEFINITIONS,
        unit=("shadowed definition", "shadowed definitions"),
        title=("{part} of {whole} differs from the winner", "{part} of {whole} differ from the winner"),
        description="Skills, agents and commands that lose to another of the same name.",
        series={
            "diverged": ("bad", "Different content"),
            "identical": ("good", "An identical copy"),
            "same_file": ("calm", "The same file, through a symlink"),
        },
        group_columns=("relation",),
        title_series=("diverged",),
    ),
    "drift": Figure(
        shape="ranking",
        table="drift",
        where={"variant__gt": 1},
        unit=COPIES,
        title=("{label} has drifted most: {amount} differs", "{label} has drifted most: {amount} differ"),
        description="Copies of a shared definition that differ from its most common text.",
        series={"drifted": ("warn", "Drifted copies")},
        group_columns=("family",),
        bar_unit=("family", "families"),
        label_sql="family",
        series_sql="'drifted'",
        tiebreak_sql="min(similarity)",
    ),
    "permissions": Figure(
        shape="split",
        table="permissions",
        where={"folder": "."},
        unit=("agent", "agents"),
        title=("{part} of {whole} may run any shell command",) * 2,
        description="Agents at the root, built-in ones included, by what happens to a shell command.",
        series={
            "unrestricted": ("bad", "Every command runs"),
            "restricted": ("warn", "Runs, with exceptions"),
            "unknown": ("muted", "Depends on a variable"),
            "ask": ("calm", "Asks by default"),
            "deny": ("good", "Denied by default"),
            "blocked": ("muted", "OpenCode does not start"),
        },
        group_columns=("shell_access",),
        title_series=("unrestricted",),
    ),
    "pinning": Figure(
        shape="split",
        table="components",
        where={"state": "running"},
        unit=("download", "downloads"),
        title=("{part} of {whole} is not pinned", "{part} of {whole} are not pinned"),
        description="The packages, images and actions that running extensions use, by whether the version is exact.",
        series={"0": ("warn", "Not pinned"), "1": ("good", "Pinned")},
        group_columns=("pinned",),
        title_series=("0",),
    ),
    "extensions": Figure(
        shape="ranking",
        table="components",
        where={"state": "running", "kind__in": "mcp,plugin", "source__notnull": 1},
        unit=("extension", "extensions"),
        title=("The most used source is {label}, with {amount}",) * 2,
        description="MCP servers and plugins that run, by each package, image, program, host or file that they use.",
        series={"used": ("good", "Extensions")},
        group_columns=("source",),
        bar_unit=("source", "sources"),
        label_sql="source",
        series_sql="'used'",
        tiebreak_sql="min(coalesce(pinned, 1))",
    ),
    "standard": Figure(
        shape="split",
        table="repos",
        where={},
        unit=REPOSITORIES,
        title=("{part} of {whole} meets the standard", "{part} of {whole} meet the standard"),
        description="Repositories by their worst status among the requirements of the settings file.",
        series={
            "pass": ("good", "Meets it"),
            "exempt": ("calm", "Meets it, with exceptions"),
            "unknown": ("muted", "Could not be judged"),
            "fail": ("bad", "Does not meet it"),
        },
        group_columns=("standard",),
        title_series=("pass", "exempt"),
    ),
    "rollout": Figure(
        shape="split",
        table="rollout",
        where={},
        unit=("case", "cases"),
        title=("The catalogue's version is in place in {part} of {whole}",) * 2,
        description="Each case is one item of the catalogue in one repository.",
        series={
            "current": ("good", "Current"),
            "outdated": ("warn", "Outdated"),
            "modified": ("bad", "Modified"),
            "missing": ("muted", "Missing"),
        },
        group_columns=("state",),
        title_series=("current",),
    ),
    "tokens": Figure(
        shape="ranking",
        table="repos",
        where={"startup_tokens__gt": 0},
        unit=("token", "tokens"),
        title=("{label} adds the most to each prompt: about {amount}",) * 2,
        description=(
            "Estimated tokens that instructions, skill descriptions and the default agent's prompt add to every "
            "request. MCP tool definitions are not counted."
        ),
        series={"within": ("good", "Within budget"), "over": ("bad", "Over budget")},
        group_columns=("repo",),
        bar_unit=REPOSITORIES,
        label_sql="repo",
        series_sql="iif(startup_tokens > coalesce(token_budget, (select token_budget from scan)), 'over', 'within')",
        sum_column="startup_tokens",
        extra_tables=("scan",),
    ),
    "readiness": Figure(
        shape="split",
        table="repos",
        where={},
        unit=REPOSITORIES,
        title=("{part} of {whole} is ready for {other}", "{part} of {whole} are ready for {other}"),
        description="Repositories by what the other major version of OpenCode would do to them.",
        series={
            "ready": ("good", "Ready"),
            "changes": ("warn", "Changes or errors"),
            "losses": ("bad", "Something is lost"),
        },
        group_columns=("other_version",),
        title_series=("ready",),
        extra_tables=("scan",),
    ),
    "coverage_trend": _build_trend(
        REPOSITORIES,
        "Repositories with an AGENTS.md have {movement} since {since}",
        "The repositories of the latest scan, at each earlier scan.",
        {"covered": ("root_state = 'own'", "good", "With an AGENTS.md"), "all": ("1", "muted", "All repositories")},
    ),
    "standard_trend": _build_trend(
        REPOSITORIES,
        "Repositories that meet the standard have {movement} since {since}",
        "The repositories of the latest scan, at each earlier scan and by that scan's standard.",
        {
            "compliant": ("standard in ('pass', 'exempt')", "good", "Meet the standard"),
            "checked": ("standard is not null", "muted", "Checked"),
        },
    )._replace(where={"standard__notnull": 1}),
    "findings_trend": _build_trend(
        FINDINGS,
        "Errors have {movement} since {since}",
        "Errors and warnings at each scan. History leaves out a few rules, such as the one for stale paths, so it can "
        "count fewer than today's totals.",
        {"errors": ("errors", "bad", "Errors"), "warnings": ("warnings", "warn", "Warnings")},
    ),
}
