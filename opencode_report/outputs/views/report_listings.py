"""The report's listings, by their anchors."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from opencode_report.enums import Severity, Tool, Version
from opencode_report.outputs.views import report_queries as queries
from opencode_report.outputs.views.counting import Filter, build_condition
from opencode_report.outputs.views.figures import ACTIVE, SHADOWED_DEFINITIONS, TILES
from opencode_report.outputs.views.listing import Heading, Listing
from opencode_report.outputs.views.table_listings import TABLE_LISTINGS

_LOADED: Filter = {"status": "loaded"}
_HIDDEN: Filter = {"effect": "shadowed", "kind": "instruction"}
_OVERLAPS: Filter = {"effect__in": "merged,disabled,slash_command"}
# The action plan's order, within each severity.
_FINDING_ORDER = """severity_rank, (select priority from rules where rules.rule = findings.rule),
    (select rowid from rules where rules.rule = findings.rule), repo collate nocase"""
TOOLS = {str(tool): tool.label for tool in (*Version, *Tool)}


def _build_listing(
    source: str, macro: str, *labels: str, sortable: dict[str, str] | None = None, **fields: Any
) -> Listing:
    """Return a listing of `source`. If that is a table name, extend the table's main listing.

    `labels` are the headings of the text columns. `sortable` maps each numeric column to its heading.
    """
    headings = [*map(Heading, labels), *(Heading(label, column) for column, label in (sortable or {}).items())]
    base = TABLE_LISTINGS.get(source) or Listing("", source)
    columns = " ".join(["*", *base.computed])
    return replace(base, macro=macro, headings=headings, **{"columns": columns, **fields})


def _build_findings(page: str, where: Filter) -> Listing:
    listing = _build_listing("findings", "finding", "Finding", where=where, page=page, order=_FINDING_ORDER)
    return replace(listing, facets=("rule", "severity", "family", "fixable"), group_column="rule")


def _build_finding_cards(where: Filter) -> Listing:
    return _build_listing("findings", "finding_card", where=where, order=_FINDING_ORDER)


def _build_shadowing(where: Filter) -> Listing:
    return _build_listing("shadowing", "shadowed", "Name", "Files", where=where, page="shadowing", facets=["relation"])


def _build_loaded_files(table: str, columns: str, *labels: str) -> Listing:
    columns = f"repo team name path status folder tracked git_ignored {columns}"
    return _build_listing(table, table[:-1], *labels, columns=columns, where=_LOADED, order="folder != '.', name")


def _build_extensions(label: str, **fields: Any) -> Listing:
    return _build_listing("extensions", "extension", label, "Source", page="risk", **fields)


def _build_requirements(**fields: Any) -> Listing:
    return _build_listing("compliance", "requirement", "Requirement", "Why", facets=("position", "rule"), **fields)


def _build_teams() -> Listing:
    """Return a listing with one row per team and one column per tile."""
    rows = " union all ".join(
        f"select team, '{name}' as tile from {tile.table} where repo is not null and {build_condition(tile.where)}"
        for name, tile in TILES.items()
    )
    counts = ", ".join(f"sum(tile = '{name}') as {name}" for name in TILES)
    labels = {"repositories": "Repositories", "covered": "With AGENTS.md", "blocked": "Do not start"}
    return _build_listing(
        f"select team, {counts} from ({rows}) group by team",
        "team",
        "Team",
        sortable=labels | _capitalize("errors", "warnings"),
        order="team is null, errors desc, warnings desc, team",
        page="index",
        scope=["team"],
    )


def _capitalize(*columns: str) -> dict[str, str]:
    return {column: column.capitalize() for column in columns}


LISTINGS = {
    "teams": _build_teams(),
    "repos": _build_listing(
        "repos",
        "repository",
        "Root instructions",
        "OpenCode",
        sortable=_capitalize("errors", "warnings", "skills", "agents", "commands") | {"startup_tokens": "Tokens"},
        page="repositories",
        facets=("starts", "error", "root_state", "other_version", "opencode"),
    ),
    "findings": _build_findings("findings", ACTIVE),
    "suppressed": _build_findings("findings", {"suppressed": 1}),
    "naming": _build_findings("naming", {**ACTIVE, "family": "naming"}),
    "coverage-findings": _build_findings("coverage", {**ACTIVE, "family": "coverage"}),
    "risks": _build_findings("risk", {**ACTIVE, "family": "risk"}),
    "policy": _build_findings("standard", {**ACTIVE, "family": "policy"}),
    "stale-paths": _build_findings("coverage", {**ACTIVE, "rule": "stale-path"}),
    "shadowed": _build_shadowing(SHADOWED_DEFINITIONS),
    "hidden": _build_shadowing(_HIDDEN),
    "overlaps": _build_shadowing(_OVERLAPS),
    "roots": _build_listing(
        "repos",
        "root",
        "Root instructions",
        sortable={"coverage": "Files reached"} | _capitalize("files", "packages"),
        where={"root_state__notnull": 1},
        order="instr('none fallback inherited own', root_state), coverage, files desc",
        page="coverage",
        facets=["root_state"],
    ),
    "folders": _build_listing(
        "coverage",
        "directory",
        "Directory",
        "Instructions",
        columns="repo team folder state is_package files",
        sortable=_capitalize("files"),
        page="coverage",
        facets=("state", "is_package"),
    ),
    "outdated": _build_listing(
        "instructions",
        "instruction_age",
        "File",
        "Last changed",
        columns="repo team path status last_changed commits_since",
        sortable={"commits_since": "Commits since"},
        where={**_LOADED, "commits_since__gt": 0},
        order="commits_since desc, repo collate nocase, path",
        page="coverage",
    ),
    "families": _build_listing(
        queries.FAMILIES,
        "family",
        "Family",
        sortable=_capitalize("copies", "drifted", "variants"),
        order="drifted desc, copies desc, family",
        page="drift",
        facets=["family"],
        scope=(),
    ),
    "copies": _build_listing(
        "drift", "copy", "Copy", "Text", sortable=_capitalize("similarity"), page="drift", facets=("family", "variant")
    ),
    "permissions": _build_listing(
        "permissions",
        "permission",
        "Agent",
        "Shell commands",
        "Editing",
        columns=TABLE_LISTINGS["permissions"].columns,
        page="risk",
        facets=("shell", "shell_access", "folder"),
    ),
    "extensions": _build_extensions("Extension", facets=("kind", "source", "pinned", "enabled")),
    "delegation": _build_listing(
        queries.DELEGATION,
        "delegation",
        "Agent",
        "Runs commands through",
        "Edits through",
        order="repo collate nocase, folder, agent",
        page="risk",
    ),
    "providers": _build_extensions("Provider", where={"kind": "provider"}),
    "programs": _build_extensions("Program", where={"kind__in": "formatter,lsp,shell"}),
    "ci-jobs": _build_listing(
        "extensions",
        "ci_job",
        "Job",
        "Models",
        "Triggers",
        "Token may write",
        "Auto-approve",
        where={"kind": "workflow"},
        order="not enabled, auto_approve desc, repo collate nocase, name",
        page="risk",
    ),
    "components": _build_listing(
        "components",
        "component",
        "Source",
        "Used by",
        page="risk",
        facets=("state", "opaque", "kind", "source", "pinned"),
    ),
    "reach": _build_listing(
        queries.REACH,
        "reach",
        "File",
        *TOOLS.values(),
        order=TABLE_LISTINGS["reach"].order,
        page="tools",
        facets=("kind", *TOOLS, *(f"uses_{tool}" for tool in TOOLS)),
    ),
    "team-matrix": _build_listing(
        queries.TEAM_STATUSES,
        "team_statuses",
        "Team",
        "Meet the standard",
        order="team is null, 1.0 * compliant / repositories, team",
        page="standard",
        scope=["team"],
    ),
    "matrix": _build_listing(
        queries.REPO_STATUSES,
        "repo_statuses",
        "Standard",
        order="instr('fail unknown exempt pass', standard), repo collate nocase",
        page="standard",
        facets=["standard"],
    ),
    "exceptions": _build_listing(
        queries.EXCEPTION_GROUPS,
        "exception",
        "Requirement",
        "Why",
        "Applies to",
        order="expires is null, expires, position, team",
        page="standard",
        facets=("position", "rule"),
        scope=["team"],
    ),
    "unmet": _build_requirements(where={"status__in": "fail,unknown"}, page="standard"),
    "requirements": _build_requirements(),
    "catalog": _build_listing(
        queries.CATALOG,
        "catalog_item",
        "Item",
        sortable=_capitalize("current", "outdated", "modified", "missing"),
        order="not required, name",
        page="standard",
        facets=("kind", "name"),
        scope=(),
    ),
    "rollout": _build_listing("rollout", "rollout", "Item", "State", page="standard", facets=("kind", "name", "state")),
    "readiness": _build_listing(
        queries.READINESS,
        "readiness",
        "What happens",
        where={"other_version__notnull": 1},
        order="instr('losses changes ready', other_version), not loses_all, not has_errors, repo collate nocase",
        page="versions",
        facets=["other_version"],
    ),
    "moves": _build_listing(
        queries.MOVES,
        "move",
        "What changes, and the fix",
        where={"profile__in": ",".join(Version)},
        order="not is_loss, change != 'error', change = 'gained', repo collate nocase",
        page="versions",
    ),
    "wider": _build_listing(
        queries.MOVES,
        "wider_search",
        "Search",
        "What changes",
        where={"profile__in": "all-file-types,wider-boundary"},
        order="profile, repo collate nocase",
        page="versions",
    ),
    "events": _build_listing(
        queries.EVENTS,
        "event",
        "Change",
        "What",
        order="date desc, importance, repo collate nocase, name, position desc",
        page="changes",
        facets=("date", "kind", "change", "rule", "severity"),
        group_column="date",
    ),
    **{f"{severity}s": _build_finding_cards({**ACTIVE, "severity": str(severity)}) for severity in Severity},
    "suppressed-findings": _build_finding_cards({"suppressed": 1}),
    "conflicts": _build_listing("shadowing", "shadowed_card", where={**SHADOWED_DEFINITIONS, "relation": "diverged"}),
    "duplicates": _build_listing(
        "shadowing", "shadowed_card", where={**SHADOWED_DEFINITIONS, "relation__in": "identical,same_file"}
    ),
    "hidden-files": _build_listing("shadowing", "shadowed_card", where=_HIDDEN),
    "merged": _build_listing("shadowing", "shadowed_card", where=_OVERLAPS),
    "instructions": _build_loaded_files("instructions", "reason tokens", "File", "When it loads"),
    "skills": _build_loaded_files("skills", "description advertised", "Skill", "Description"),
    "agents": _build_loaded_files("agents", "inline line description mode model value_sources", "Agent", "Description"),
    "commands": _build_loaded_files("commands", "inline line description agent", "Command", "Description"),
    "configs": _build_listing("configs", "config", "File", "Keys", where=_LOADED),
    "not-loaded": _build_listing(
        queries.FILES,
        "not_loaded",
        "File",
        "Why",
        where={"status__in": "rejected,ignored,disabled,shadowed,merged"},
        order="instr('rejected ignored disabled shadowed merged', status), path",
    ),
    "excluded": _build_listing(queries.FILES, "excluded", "File", where={"status": "excluded"}, order="path"),
    "unread": _build_listing(queries.UNREAD, "unread", order="files desc, reason"),
}
