"""The report's queries that aggregate or join tables."""

from __future__ import annotations

from opencode_report.enums import CopyState, Tool, Version
from opencode_report.outputs.views.questions import EXCEPTIONS, LOSSES
from opencode_report.storage.in_memory import FILE_TABLES

FILES = " union all ".join(
    f"select repo, team, path, status, reason, link_target, tracked, git_ignored from {table}" for table in FILE_TABLES
)

# A repository can have thousands of these, for a handful of reasons.
UNREAD = """select repo, reason, tool, count(*) as files, json_group_array(path) as paths
    from unread group by repo, reason, tool"""

FAMILIES = """select family, kind, count(*) as copies, sum(variant > 1) as drifted,
    count(distinct variant) as variants from drift group by family"""

_STATE_COUNTS = ", ".join(f"sum(state = '{state}') as [{state}]" for state in CopyState)
CATALOG = f"select kind, name, max(required) as required, {_STATE_COUNTS} from rollout group by kind, name"

# A published database redacts `requirement`, so `position` identifies it.
REQUIREMENTS = "select position, min(requirement) as requirement from compliance group by position order by position"
REPO_STATUSES = """select repo, team, standard, (
        select json_group_object(cast(position as text), status) from compliance where compliance.repo = repos.repo
    ) as statuses from repos where standard is not null"""
TEAM_STATUSES = """select totals.team, repositories, compliant,
        json_group_object(cast(position as text), unmet_count) as unmet_counts
    from (
        select team, count(*) as repositories, sum(standard in ('pass', 'exempt')) as compliant
        from repos where standard is not null group by team
    ) as totals join (
        select team, position, sum(status in ('fail', 'unknown')) as unmet_count from compliance group by team, position
    ) as unmet on unmet.team is totals.team group by totals.team"""
# One row for each team that a suppression or an override applies to. A failure's reason differs by repository.
EXCEPTION_GROUPS = f"""select team, position, requirement, rule, expires, overridden, json_group_array(repo) as repos,
        iif(has_exemption, status, null) as status, iif(has_exemption and status != 'fail', reason, null) as reason
    from (select *, status = 'exempt' or expires is not null as has_exemption from ({EXCEPTIONS}) order by repo)
    group by team, position, expires, overridden, 8, 9"""

_USES = [f"1 as uses_{version}" for version in Version] + [
    f"""coalesce(instr(tools, '"{tool}"'), 0) > 0 as uses_{tool}""" for tool in Tool
]
_TOOLS = ", ".join(f"{tool}, uses_{tool}" for tool in (*Version, *Tool))
_STATES = ", ".join(f"json_array('{tool}', {tool}, uses_{tool})" for tool in (*Version, *Tool))
REACH = f"""select repo, team, kind, name, path, {_TOOLS}, json_array(reasons, {_STATES}) as pattern
    from (select reach.*, {", ".join(_USES)} from reach left join repos using (repo))"""

_VERSIONS = ", ".join(f"'{version}'" for version in Version)
READINESS = f"""select repo, team, opencode, opencode_evidence, other_version, exists (
        select 1 from what_if
        where what_if.repo = repos.repo and profile = (select lower(other) from scan) and change = 'error'
    ) as has_errors, other_version = 'losses' and (
        select min(path in (
            select path from what_if where what_if.repo = repos.repo and profile in ({_VERSIONS}) and change = 'lost'
        )) from instructions where instructions.repo = repos.repo and status = 'loaded' and folder = '.'
    ) is 1 as loses_all from repos"""

# One row for each kind of change in a repository, with everything that it affects.
MOVES = f"""select repo, team, profile, kind, change, change in ({LOSSES}) as is_loss,
        min(reason) as reason, count(distinct ifnull(reason, '')) > 1 as reasons_differ,
        min(fix) as fix, count(distinct ifnull(fix, '')) > 1 as fixes_differ,
        json_group_array(json_array(name, path, line, before, after, reason, fix)) as affected
    from what_if where profile not in ({_VERSIONS}) or profile = (select lower(other) from scan)
    group by repo, profile, kind, change"""

# A repository's events follow it to its current team.
EVENTS = """select repo, iif(repos.repo is null, events.team, repos.team) as team, date, kind, name, change, path,
        events.severity, before, after, pattern, events.agents, title, iif(kind = 'finding', name, null) as rule,
        events.rowid as position,
        case
            when change = 'found' then instr('error warning note', events.severity)
            when change in ('widened', 'lost') then 10
            when change = 'fixed' then 20
            else 30
        end as importance
    from events left join repos using (repo) left join rules on kind = 'finding' and rule = name"""

HOME_ROWS = " union all ".join(
    f"select repo from {table} where repo is null" for table in (*FILE_TABLES, "findings", "extensions", "unread")
)

DELEGATION = """select repo, team, agent, mode, built_in, folder, path, shell_via, edit_via from permissions
    where (edit_via is not null or shell_via is not null) and shell_access is not 'blocked'
        and not (built_in and agent = 'plan' and path is null and shell_via is null)"""
