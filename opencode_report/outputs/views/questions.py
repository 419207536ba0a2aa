"""The named queries. Each takes `:team`, and each count in a result links to the rows that it counts."""

from __future__ import annotations

from opencode_report.enums import BREAKING_DIFFERENCES, DEFINITION_KINDS, ComplianceStatus, Kind, Tool
from opencode_report.outputs.views.listing import Listing, Selection

IN_TEAM = "(:team = '' or team = :team)"


def _build_files_query(columns: str, kinds: tuple[Kind, ...]) -> str:
    """Return a union over the tables of `kinds`. The `name` of a config is NULL."""
    selects = (
        f"select repo, team, '{kind}' as kind, {'null as ' if kind is Kind.CONFIG else ''}name, path, {columns} "
        f"from {kind.table}"
        for kind in kinds
    )
    return "\n  " + "\n  union all ".join(selects)


_COLUMN_OF_TOOL = " ".join(f"when '{tool}' then {tool}" for tool in Tool)
_ALL_KINDS = (Kind.INSTRUCTION, *DEFINITION_KINDS, Kind.CONFIG)
_MODELS = """select * from (
  select repo, team, model, 'default' as used_for from repos
  union all select repo, team, small_model, 'small tasks' from repos
  union all select repo, team, model, 'default in ' || folder from configs where folder != '.'
  union all select repo, team, small_model, 'small tasks in ' || folder from configs where folder != '.'
  union all select repo, team, model, 'agent ' || name from agents where status = 'loaded'
  union all select repo, team, model, 'command ' || name from commands where status = 'loaded'
  union all select repo, team, value, 'CI job ' || name from extensions, json_each(models) where enabled
  ) where repo is null or repo in (select repo from repos where starts is not 0)"""
EXCEPTIONS = "select * from compliance where status = 'exempt' or expires is not null or overridden"
LOSSES = ", ".join(f"'{loss}'" for loss in BREAKING_DIFFERENCES)
_RUNNING = "select * from components where state = 'running' and kind not in ('tool', 'workflow')"
_NAMED = "select * from extensions where kind in ('mcp', 'plugin')"
_SCRIPTS = "select *, substr(name, 1, instr(name, '/') - 1) as skill from extensions where kind = 'script'"
_PROBLEMS = "select * from findings where not suppressed and severity != 'note'"


def _build_running_query(kind: str) -> str:
    return f"select * from components where state = 'running' and kind = '{kind}'"


def _build_breakdown(
    title: str, source: str, key_columns: tuple[str, ...], columns: str, group: str = "repo"
) -> Listing:
    """Return a listing of `source` filtered by `key_columns`, with one row per value of `group`."""
    condition = " and ".join(f"{column} is :{column}" for column in key_columns)
    return Listing(
        title, f"select {columns} from ({source}) where {IN_TEAM} and {condition} group by {group} order by 1"
    )


def _concat_distinct(column: str) -> str:
    return f"replace(group_concat(distinct {column}), ',', ', ')"


def _build_repo_breakdown(source: str, key_columns: tuple[str, ...], column: str, heading: str) -> Listing:
    return _build_breakdown("Repositories", source, key_columns, f"repo, team, {_concat_distinct(column)} as {heading}")


# Only the counts in a question's result link to these.
BREAKDOWNS = {
    "rule_repositories": _build_repo_breakdown(_PROBLEMS, ("rule", "severity"), "path", "first_files"),
    "rule_files": Listing(
        "Affected files",
        f"""select repo, team, json_extract(value, '$.path') as path, json_extract(value, '$.line') as line,
  json_extract(value, '$.message') as message
from ({_PROBLEMS}), json_each(files) where {IN_TEAM} and rule = :rule and severity = :severity order by repo""",
    ),
    "family_repositories": _build_repo_breakdown("select * from drift", ("family", "kind"), "variant", "variants"),
    "family_variants": _build_breakdown(
        "Variants",
        "select * from drift",
        ("family", "kind"),
        f"variant, family, similarity, {_concat_distinct('repo')} as used_in",
        group="variant",
    ),
    "server_repositories": _build_repo_breakdown(_build_running_query("mcp"), ("name",), "path", "configs"),
    "plugin_repositories": _build_repo_breakdown(_build_running_query("plugin"), ("name",), "path", "configs"),
    "source_repositories": _build_repo_breakdown(_RUNNING, ("kind", "source", "source_kind"), "name", "names"),
    "name_repositories": _build_repo_breakdown(_NAMED, ("kind", "name"), "source", "stands_for"),
    "name_sources": _build_breakdown(
        "Sources",
        f"{_NAMED} and source is not null",
        ("kind", "name"),
        f"source, {_concat_distinct('repo')} as used_in",
        "source",
    ),
    "skill_scripts": Listing(
        "Scripts", f"select repo, name, path from ({_SCRIPTS}) where repo is :repo and skill = :skill order by name"
    ),
    "origin_repositories": _build_repo_breakdown("select * from skills", ("origin",), "name", "skill_names"),
    "model_repositories": _build_repo_breakdown(_MODELS, ("model",), "used_for", "used_for"),
}


def _build_usage_listing(title: str, kind: str, breakdown: str) -> Listing:
    return Listing(
        title,
        f"""select name, count(distinct repo) as repositories, group_concat(distinct repo) as used_in
from ({_build_running_query(kind)})
where {IN_TEAM} group by name order by repositories desc, name""",
        "Only those that run. Entries that are turned off, or that OpenCode skips, do not count.",
        counts={"repositories": Selection(breakdown, ("name",))},
        hidden=("used_in",),
    )


_PROBLEM_QUESTIONS = {
    "does_not_start": Listing(
        "Where does OpenCode not start?",
        f"""select repo, team, path, line, message, fix from findings
where {IN_TEAM} and rule = 'does-not-start' order by repo""",
    ),
    "fix_first": Listing(
        "Which fixes help the most repositories?",
        f"""select rule, problems.severity, title, count(distinct repo) as repositories, sum(file_count) as files
from ({_PROBLEMS}) as problems join rules using (rule)
where {IN_TEAM} group by rule, problems.severity order by repositories desc, severity_rank, rules.rowid""",
        counts={
            "repositories": Selection("rule_repositories", ("rule", "severity")),
            "files": Selection("rule_files", ("rule", "severity")),
        },
        hidden=("rule",),
    ),
    "fixable": Listing(
        "What can the fix command repair?",
        f"""select fixable, severity, repo, team, rule, path, line, message from findings
where {IN_TEAM} and fixable is not null and not suppressed order by fixable, severity_rank, repo""",
        "`opencode-report fix` makes the safe repairs. With `--unsafe` it also makes those that involve a guess.",
    ),
    "not_loaded": Listing(
        "What was written to load, and does not?",
        f"""select repo, team, kind, name, path, reason from ({_build_files_query("status, reason", _ALL_KINDS)}
  union all select repo, team, 'misplaced file', null, path, 'rejected', reason from unread
    where should_be is not null or cause in ('misplaced', 'place_taken', 'skipped_skill', 'mcp_file')
) where {IN_TEAM} and status = 'rejected' order by repo, path""",
        "The files that OpenCode reads and rejects, and those that it never reads because they are in the wrong place.",
        opens_files=True,
    ),
    "not_committed": Listing(
        "What loads here, but is not in git?",
        f"""select repo, team, kind, name, path, git_ignored, tracked
from ({_build_files_query("status, tracked, git_ignored", _ALL_KINDS)}
) where {IN_TEAM} and not tracked and status in ('loaded', 'merged') order by repo, path""",
        "A fresh clone does not have these files.",
        opens_files=True,
    ),
    "missing_agents_md": Listing(
        "Which repositories have no AGENTS.md at the root?",
        f"""select repo, team, root_state, files from repos
where {IN_TEAM} and root_state in ('none', 'fallback') order by files desc""",
        "The largest repositories come first.",
    ),
    "lost_on_other_version": Listing(
        "What is lost on the other OpenCode version?",
        f"""select repo, team, profile, kind, name, change, path, line, reason, fix from what_if
where {IN_TEAM} and profile = (select lower(other) from scan)
    and change in ({LOSSES}) order by repo""",
    ),
    "what_changed": Listing(
        "What changed lately?",
        f"""select date, repo, team, kind, name, change, path, repo in (select repo from repos) as is_scanned
from events where {IN_TEAM} order by date desc, repo""",
    ),
}

_STATUS_COUNTS = ", ".join(f"sum(status = '{status}') as {status}" for status in ComplianceStatus)
STANDARD_QUESTIONS = {
    "standard_by_team": Listing(
        "How many of each team's repositories meet the standard?",
        f"""select team, nullif(team is null, 0) as team__isnull, count(*) as repositories,
  sum(standard in ('pass', 'exempt')) as compliant, avg(standard in ('pass', 'exempt')) as share
from repos where {IN_TEAM} and standard is not null group by team order by team is null, share, team""",
        counts={
            "repositories": Selection("repos", ("team", "team__isnull"), {"standard__notnull": 1}),
            "compliant": Selection("repos", ("team", "team__isnull"), {"standard__in": "pass,exempt"}),
        },
        hidden=("team__isnull",),
    ),
    "standard_by_requirement": Listing(
        "How many repositories pass each requirement?",
        f"""select position, requirement, {_STATUS_COUNTS}
from compliance where {IN_TEAM} group by position order by position""",
        counts={status: Selection("compliance", ("position",), {"status": status}) for status in ComplianceStatus},
        hidden=("position",),
    ),
    "standard_by_repository": Listing(
        "Which requirements does each repository not meet?",
        f"""select repo, team, standard, (
  select json_group_array(requirement) from compliance where repo = repos.repo and status in ('fail', 'unknown')
) as not_met from repos where {IN_TEAM} and standard is not null
order by instr('fail unknown exempt pass', standard), repo collate nocase""",
    ),
    "exceptions": Listing(
        "Which exceptions to the standard are there, and when do they expire?",
        f"""select repo, team, requirement, status, expires, overridden, reason from ({EXCEPTIONS})
where {IN_TEAM} order by expires is null, expires, position, repo collate nocase""",
        "Suppressions and overrides. A failing requirement with a date has an expired suppression.",
    ),
}

_DEFINITION_QUESTIONS = {
    "who_uses_skill": Listing(
        "Who uses skill X?",
        f"""select repo, team, 'skill' as kind, name, status, path from skills
where {IN_TEAM} and name like '%' || :name || '%' order by name, repo""",
        opens_files=True,
        hidden=("kind",),
    ),
    "conflicting_skills": Listing(
        "Which skills lose to a different skill of the same name?",
        f"""select repo, team, kind, name, relation, winner, loser, certain from shadowing
where {IN_TEAM} and kind = 'skill' and relation = 'diverged' and effect = 'shadowed' order by repo, name""",
        hidden=("kind",),
    ),
    "drifted_families": Listing(
        "Which shared definitions have drifted most?",
        f"""select family, kind, count(distinct repo) as repositories, count(distinct variant) as variants,
  min(similarity) as least_alike
from drift where {IN_TEAM} group by family, kind having max(variant) > 1 order by variants desc, least_alike""",
        "A family is all copies of one definition, and a variant is one distinct text among them.",
        counts={
            "repositories": Selection("family_repositories", ("family", "kind")),
            "variants": Selection("family_variants", ("family", "kind")),
        },
    ),
    "behind_the_catalog": Listing(
        "Which copies of the catalogue are outdated, modified or missing?",
        f"""select repo, team, kind, name, state, required, behind, path from rollout
where {IN_TEAM} and (state in ('outdated', 'modified') or (state = 'missing' and required)) order by name, repo""",
        "A missing copy is listed only if the settings require it.",
    ),
    "skill_origins": Listing(
        "Where were skills installed from?",
        f"""select origin, count(distinct repo) as repositories, {_concat_distinct("name")} as skills from skills
where {IN_TEAM} and origin is not null group by origin order by repositories desc""",
        counts={"repositories": Selection("origin_repositories", ("origin",))},
    ),
    "missed_by_a_tool": Listing(
        "Which instructions and skills does a tool in use not get?",
        f"""select repo, team, kind, name, reach.path, tool.value as tool,
  json_extract(reasons, '$.' || tool.value) as reason
from reach join (select repo, tools from repos) using (repo), json_each(tools) as tool
where {IN_TEAM} and 'full' in (v1, v2)
  and case tool.value {_COLUMN_OF_TOOL} end != 'full'
order by repo, kind, name""",
        "OpenCode gets these files, but another tool that the repository uses gets a part of them or nothing.",
    ),
    "context_cost": Listing(
        "Which repositories add the most to every prompt?",
        f"select repo, team, startup_tokens, instructions, skills from repos\nwhere {IN_TEAM} order by 3 desc",
        "Tokens are an estimate for the instructions, the skill descriptions and the default agent's prompt. "
        "MCP tool definitions are not counted.",
        counts={table: Selection(table, ("repo",), {"status": "loaded"}) for table in ("instructions", "skills")},
    ),
}

_RISK_QUESTIONS = {
    "any_shell_command": Listing(
        "Which agents may run any shell command?",
        f"""select repo, team, agent, mode, built_in, shell, edit, folder, path from permissions
where {IN_TEAM} and shell_access = 'unrestricted' order by repo, agent""",
        "No rule makes these agents ask or denies them a command. An agent is listed again for each subdirectory in "
        "which it differs.",
    ),
    "what_runs": Listing(
        "What runs on developers' machines, and where does it come from?",
        f"""select kind, source, source_kind, count(distinct repo) as repositories, {_concat_distinct("name")} as names,
  group_concat(distinct repo) as used_in
from ({_RUNNING})
where {IN_TEAM} group by kind, source, source_kind order by repositories desc""",
        counts={"repositories": Selection("source_repositories", ("kind", "source", "source_kind"))},
        hidden=("used_in",),
    ),
    "package_uses": Listing(
        "Who uses a package, at which version, and does it run?",
        f"""select source, version, state, repo, team, kind, name, path, line from components
where {IN_TEAM} and (pinned is not null or source_kind = 'package') order by source, state != 'running', repo""",
        "Every package, image and action that an entry names. An opaque entry may run others, and the dependencies "
        "of a package are not listed.",
    ),
    "opaque_extensions": Listing(
        "Which entries do not show all that they run?",
        f"""select distinct repo, team, kind, name, state, path, line from components
where {IN_TEAM} and opaque and state = 'running' order by repo, name""",
        "A search for a package cannot rule these out, so read them yourself.",
    ),
    "ci_jobs": Listing(
        "Which CI jobs run OpenCode, and what may they do?",
        f"""select repo, team, name, models, agents, triggers, write_permissions, auto_approve, pinned, path, line
from extensions where {IN_TEAM} and kind = 'workflow' and enabled order by auto_approve desc, repo, name""",
        "Where the write permissions are blank, the forge's settings decide what the job's token may write.",
    ),
    "unpinned_extensions": Listing(
        "Which MCP servers and plugins run code with no exact version?",
        f"""select repo, team, kind, name, source, version, path, line from ({_RUNNING})
where {IN_TEAM} and not pinned order by source, repo""",
    ),
    "one_name_many_sources": Listing(
        "Which server and plugin names refer to different things?",
        f"""select kind, name, count(distinct source) as sources, {_concat_distinct("source")} as stands_for,
  count(distinct repo) as repositories
from ({_NAMED})
where {IN_TEAM} group by kind, name having sources > 1 order by sources desc""",
        counts={
            "sources": Selection("name_sources", ("kind", "name")),
            "repositories": Selection("name_repositories", ("kind", "name")),
        },
    ),
    "mcp_servers": _build_usage_listing("Which MCP servers are in use?", "mcp", "server_repositories"),
    "plugins": _build_usage_listing("Which plugins are in use?", "plugin", "plugin_repositories"),
    "skills_with_scripts": Listing(
        "Which skills include scripts?",
        f"""select repo, team, skill, count(*) as scripts
from ({_SCRIPTS})
where {IN_TEAM} group by repo, skill order by scripts desc""",
        counts={"scripts": Selection("skill_scripts", ("repo", "skill"))},
    ),
    "models": Listing(
        "Which models are in use?",
        f"""select model, count(distinct repo) as repositories, group_concat(distinct repo) as used_in from (
  {_MODELS}
) where {IN_TEAM} and model is not null group by model order by repositories desc, model""",
        "The default models of the repositories and their subdirectories, and those that agents, commands and CI jobs "
        "ask for. A repository in which OpenCode does not start is left out.",
        counts={"repositories": Selection("model_repositories", ("model",))},
        hidden=("used_in",),
    ),
}

QUESTION_GROUPS = {
    "What needs fixing": _PROBLEM_QUESTIONS,
    "The standard": STANDARD_QUESTIONS,
    "Skills and instructions": _DEFINITION_QUESTIONS,
    "What runs": _RISK_QUESTIONS,
}
QUESTIONS = {name: question for group in QUESTION_GROUPS.values() for name, question in group.items()}
