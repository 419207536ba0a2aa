"""The main listing of each table, and the dashboard's search listings and row pages."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from opencode_report.enums import DEFINITION_KINDS, Kind, Severity
from opencode_report.outputs.views.figures import ACTIVE
from opencode_report.outputs.views.listing import Listing, Selection
from opencode_report.outputs.views.questions import IN_TEAM

_FILE_KINDS = (*DEFINITION_KINDS, Kind.INSTRUCTION)
_RULE_COLUMN = "(select {} from rules where rules.rule = findings.rule)"
_RULE_TITLE = _RULE_COLUMN.format("title") + " as title"
_IS_SCANNED = {"is_scanned": "repo in (select repo from repos)"}  # History also has repositories that have no page.
_SOURCE_AND_VERSION = "source || coalesce('@' || version || ' ' || source || '==' || version, '')"
_SEVERITY_COUNTS = {
    f"{severity}s": Selection("findings", ("repo",), {**ACTIVE, "severity": severity}) for severity in Severity
}


def _build_start_failure(table: str) -> dict[str, str]:
    """Return a computed `starts` that is NULL unless OpenCode fails to start. A list hides an all-NULL column."""
    return {"starts": f"(select 0 from repos where repos.repo = {table}.repo and not starts)"}


def _build_file_listing(kind: Kind, title: str, columns: str) -> Listing:
    columns = f"kind name repo team status starts {columns} path line inline link_target tracked description"
    computed = {"kind": f"'{kind}'", **_build_start_failure(kind.table)}
    return Listing(title, kind.table, "", columns, computed, order="name, repo", opens_files=True, hidden=["kind"])


def _build_listing(table: str, title: str, columns: str, order: str, **fields: Any) -> Listing:
    return Listing(title, table, columns=columns, order=order, **fields)


_LISTINGS = [
    _build_listing(
        "repos",
        "Repositories",
        "repo team starts root_state errors warnings notes startup_tokens opencode other_version standard error",
        "starts is not 0, error is null, errors desc, warnings desc, repo collate nocase",
        counts=_SEVERITY_COUNTS,
    ),
    _build_listing(
        "findings",
        "Findings",
        "title severity repo team path line file_count fixable rule fingerprint message fix suppression_reason",
        f"severity_rank, {_RULE_COLUMN.format('rowid')}, repo collate nocase",
        computed={column: _RULE_COLUMN.format(column) for column in ("title", "why")},
        counts={"file_count": Selection("finding_files", ("repo", "fingerprint"))},
        hidden=["rule"],
    ),
    _build_file_listing(Kind.INSTRUCTION, "Instruction files", "tokens"),
    _build_file_listing(Kind.SKILL, "Skills", "tokens"),
    _build_file_listing(Kind.AGENT, "Agents", "mode model value_sources"),
    _build_file_listing(Kind.COMMAND, "Commands", "agent model"),
    _build_listing(
        "permissions",
        "Permissions",
        "agent repo team shell shell_access edit mode built_in folder path",
        "instr('allow unknown ask deny', shell), repo collate nocase, folder, agent",
    ),
    _build_listing(
        "extensions",
        "Extensions",
        "name repo team kind source version pinned enabled starts path line",
        "not enabled, pinned is not 0, instr('mcp plugin workflow provider formatter lsp shell tool script', kind), "
        "repo collate nocase, name",
        computed=_build_start_failure("extensions"),
    ),
    _build_listing(
        "components",
        "Packages and other sources",
        "source version pinned state opaque repo team kind name path line",
        "source is null, source collate nocase, state != 'running', repo collate nocase",
    ),
    _build_listing(
        "reach",
        "Which tool gets what",
        "name repo team kind v1 v2 claude codex copilot path",
        "kind, repo collate nocase, path",
    ),
    _build_listing(
        "rollout",
        "Copies of the catalogue",
        "name repo team kind state required behind path",
        "instr('modified outdated missing current', state), not required, name, repo collate nocase",
    ),
    _build_listing(
        "compliance",
        "Requirements of the standard",
        "requirement repo team status expires overridden reason",
        "instr('fail unknown exempt pass', status), position, repo collate nocase",
    ),
    _build_listing(
        "shadowing",
        "Shared names",
        "name repo team kind relation effect winner loser",
        "relation != 'diverged', repo collate nocase, name",
    ),
    _build_listing(
        "drift",
        "Shared copies",
        "family variant similarity repo team kind name path",
        "family, variant, repo collate nocase",
        opens_files=True,
    ),
    _build_listing(
        "coverage",
        "Directories",
        "repo team folder state files nearest",
        "instr('none fallback inherited own', state), files desc",
    ),
    _build_listing(
        "what_if", "On another profile", "repo team profile kind name change path line reason fix", "repo, profile"
    ),
    _build_listing("configs", "Configs", "repo team path status model reason", "repo, path"),
    _build_listing("unread", "Files that OpenCode does not read", "repo team path tool should_be reason", "repo, path"),
    _build_listing(
        "events",
        "Changes",
        "is_scanned date repo team change kind name severity before after path",
        "date desc, repo",
        computed=_IS_SCANNED,
    ),
    _build_listing(
        "history",
        "History",
        "is_scanned date repo team starts root_state standard errors warnings startup_tokens",
        "date desc, repo",
        computed=_IS_SCANNED,
    ),
]
TABLE_LISTINGS = {listing.source: listing for listing in _LISTINGS}


def _build_substring_condition(parameter: str, *columns: str) -> str:
    """Return a condition that `columns` contain each string of the JSON array `parameter`, ignoring ASCII case."""
    text = " || ' ' || ".join(f"coalesce({column}, '')" for column in columns)
    return f"not exists (select 1 from json_each(:{parameter}) where not instr(lower({text}), lower(value)))"


def _build_file_search(kind: Kind) -> Listing:
    """Search the FTS index for `:match`, or all rows if it is an empty phrase, and then require `:literals`.

    A match in the first indexed column, which is the name or the path, ranks highest.
    """
    table, index = kind.table, f"{kind.table}_fts"
    columns = ["name", f"{table}.path", "text", *(["description"] if kind in DEFINITION_KINDS else [])]
    return Listing(
        TABLE_LISTINGS[table].title,
        f"""with hits as materialized (
  select rowid as id, bm25({index}, 20, 5) as score from {index} where {index} match :match
  union all select rowid, 0 from {table} where :match = '""'
) select id, '{kind}' as kind, name, repo, team, status, path from hits cross join {table} on {table}.rowid = id
where {IN_TEAM} and {_build_substring_condition("literals", *columns)} order by score, repo""",
        opens_files=True,
        hidden=("id", "kind"),
    )


# Repositories, findings and extensions are few enough to search without an index.
SEARCHES = {
    "search_repos": Listing(
        "Repositories",
        f"""select repo, team, root_state, errors, warnings, notes from repos
where {IN_TEAM} and {_build_substring_condition("words", "repo", "team")} order by length(repo), repo""",
        counts=_SEVERITY_COUNTS,
    ),
    **{f"search_{kind.table}": _build_file_search(kind) for kind in _FILE_KINDS},
    "search_findings": Listing(
        "Findings",
        f"""select title, severity, repo, team, path, line, rule, message, fix
from (select *, {_RULE_TITLE} from findings) as found
where {IN_TEAM} and {_build_substring_condition("words", "repo", "rule", "title", "found.path", "message", "fix")}
order by severity_rank, repo""",
        hidden=("rule",),
    ),
    "search_extensions": Listing(
        "Extensions and their sources",
        f"""select name, source, version, state, repo, team, kind, path, line from (
  select name, source, version, state, repo, team, kind, path, line from components
  union all select name, source, version, null, repo, team, kind, path, line from extensions where kind = 'script'
) where {IN_TEAM} and {_build_substring_condition("words", "name", _SOURCE_AND_VERSION)}
order by state is not 'running', kind, name, repo""",
    ),
}

_AFFECTED = """json_extract(value, '$.path') as path, json_extract(value, '$.line') as line,
  json_extract(value, '$.message') as message, json_extract(value, '$.fix') as fix"""

RELATED = {
    "finding_files": Listing(
        "Affected files",
        f"select repo, {_AFFECTED} from findings, json_each(files) where repo is :repo and fingerprint = :fingerprint",
    ),
    "file_findings": Listing(
        "Findings about this file",
        f"""select {_RULE_TITLE}, severity, repo, rule, {_AFFECTED} from findings, json_each(files)
where repo is :repo and json_extract(value, '$.path') in (:path, :link_target) and not suppressed
  and coalesce(json_extract(value, '$.entry'), '') in ('', :name) order by severity_rank""",
        hidden=("rule",),
    ),
    "file_conflicts": Listing(
        "Files that share its name",
        """select repo, kind, name, relation, effect, winner, loser from shadowing
where repo is :repo and name = :name and :path in (winner, loser)""",
    ),
    "file_family": Listing(
        "Copies across the fleet",
        """select variant, similarity, repo, team, kind, name, path, family from drift
where family in (select family from drift where repo = :repo and path = :path and name = :name)
order by variant, repo""",
        opens_files=True,
    ),
    "agent_rules": Listing(
        "Its rules in order, where the last match decides",
        """select repo, json_extract(value, '$.action') as action, json_extract(value, '$.resource') as resource,
  json_extract(value, '$.effect') as decision, json_extract(value, '$.path') as path,
  json_extract(value, '$.line') as line
from permissions, json_each(rules) where repo = :repo and agent = :agent and folder = :folder order by key""",
    ),
}


class RowLayout(NamedTuple):
    """The page of one row. A table without a layout shows all its columns, and is addressed by the row number."""

    keys: Sequence[str]
    heading: str
    facts: Sequence[str]
    related: Sequence[Selection]


def _build_file_layout(*facts: str) -> RowLayout:
    keys = ("repo", "path", "name")
    return RowLayout(
        keys,
        "name",
        ("repo", "team", "status", *facts, "tokens", "path"),
        [
            Selection("file_findings", (*keys, "link_target")),
            Selection("file_conflicts", keys),
            Selection("reach", ("repo", "path"), title="Which tools get it"),
            Selection("file_family", keys),
        ],
    )


_REPO_TABLES = (
    *("compliance", "instructions", "skills", "agents", "commands", "permissions", "extensions", "rollout"),
    *("shadowing", "drift", "reach", "what_if", "configs", "unread", "events"),
)
LAYOUTS = {
    "repos": RowLayout(
        ("repo",),
        "repo",
        (
            *("team", "starts", "opencode", "opencode_evidence", "standard", "root_state", "coverage"),
            *("startup_tokens", "model", "other_version", "tools"),
        ),
        [Selection("findings", ("repo",), ACTIVE), *(Selection(table, ("repo",)) for table in _REPO_TABLES)],
    ),
    "instructions": _build_file_layout(),
    "skills": _build_file_layout("advertised", "origin"),
    "agents": _build_file_layout("mode", "model", "shell_permission", "edit_permission"),
    "commands": _build_file_layout("agent", "model"),
    "findings": RowLayout(
        ("repo", "fingerprint"),
        "rule",
        ("repo", "team", "severity", "rule", "fixable", "suppressed", "path", "related"),
        [Selection("finding_files", ("repo", "fingerprint"))],
    ),
    "permissions": RowLayout(
        ("repo", "agent", "folder"),
        "agent",
        ("repo", "team", "shell", "shell_access", "edit", "mode", "built_in", "folder", "path"),
        [Selection("agent_rules", ("repo", "agent", "folder"))],
    ),
    "rules": RowLayout(("rule",), "title", ("rule", "severity", "family"), [Selection("findings", ("rule",), ACTIVE)]),
}
