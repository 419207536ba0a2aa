"""`[[query]]`: a team's own rules, written as SQL over the tables."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import RuleFamily, Severity, Version
from opencode_report.errors import UsageError
from opencode_report.messages import join_with_conjunction
from opencode_report.parsers.secrets.masking import mask_secrets
from opencode_report.rules.rule import Rule, RuleScope
from opencode_report.settings import Query, Settings
from opencode_report.storage.in_memory import Tables, has_home_path
from opencode_report.utils.text_format import truncate_text

if TYPE_CHECKING:
    from opencode_report.storage.querying.parent import QueryResult

QueryDiagnostics = dict[str, list[Diagnostic]]  # by the id of the query
_REQUIRED = ("repo", "path", "message")
_OPTIONAL = ("line", "fix", "key")
_MAX_LINE_NUMBER_LENGTH = 9  # digits


def build_query_rule(query: Query) -> Rule:
    """Return the rule for `query`. All queries run together, so its check only selects its own diagnostics."""

    def check(diagnostics: QueryDiagnostics, _: Settings) -> list[Diagnostic]:
        return diagnostics[query.id]

    return Rule(
        id=query.id,
        family=RuleFamily.POLICY,
        scope=RuleScope.QUERY,
        versions=tuple(Version),
        severity=Severity(query.severity),
        title=query.title or query.id.replace("-", " ").capitalize(),
        why=query.why,
        fix=query.fix,
        fires={},
        quiet={},
        check=check,
        sql=query.sql.strip(),
    )


def list_enabled_queries(settings: Settings) -> list[Query]:
    """Return the queries that are on by default or in any override."""
    variants = settings.list_variants() if settings.query else []
    return [query for query in settings.query if any(variant.rules.get(query.id) != "off" for variant in variants)]


def execute_queries(queries: Sequence[Query], tables: Tables) -> list[QueryResult]:
    """Run the queries. One that fails raises `UsageError`, so that it cannot pass as a rule which found nothing."""
    from opencode_report.storage.querying.parent import run_queries

    found = run_queries(tables, [query.sql for query in queries], _REQUIRED + _OPTIONAL)
    for query, answer in zip(queries, found, strict=True):
        if answer.error:
            raise _create_query_error(query, answer.error)
        if missing := [f"`{name}`" for name in _REQUIRED if name not in answer.columns]:
            raise _create_query_error(
                query,
                f"it returns no column {join_with_conjunction(missing, conjunction='or')}. "
                "It needs repo, path and message",
            )
    return found


def run_queries(queries: Sequence[Query], tables: Tables) -> QueryDiagnostics:
    # A finding about a repository must not carry anything from a person's home directory.
    found = execute_queries(queries, tables.filter_rows(lambda row: row.repo is not None and not has_home_path(row)))
    is_read = {repo.repo: repo.root_state is not None for repo in tables.repos}
    return {
        query.id: list(_build_diagnostics(query, answer, is_read)) for query, answer in zip(queries, found, strict=True)
    }


def _build_diagnostics(query: Query, answer: QueryResult, is_read: dict[str, bool]) -> Iterator[Diagnostic]:
    """Yield a diagnostic for each row of `answer`. Skip unread repositories, in which everything seems missing."""
    for row in answer.rows:
        repo, path, message, line = (row.get(name) or "" for name in (*_REQUIRED, "line"))
        if repo and repo not in is_read:
            raise _create_query_error(
                query, f"it returns `{mask_secrets(truncate_text(repo, 80))}` as `repo`, which is not in `repos`"
            )
        if line and not (line.isdecimal() and len(line) <= _MAX_LINE_NUMBER_LENGTH):
            raise _create_query_error(query, "it returns a `line` that is not a line number")
        if is_read.get(repo):
            # Joining a NULL to some text gives NULL, and that should not hide the finding.
            path, message = (
                mask_secrets(posixpath.normpath(path)),
                mask_secrets(message or build_query_rule(query).title),
            )
            cause, fix = f"{path}:{row.get('key') or message}", mask_secrets(row.get("fix") or "")
            yield Diagnostic(path, int(line or 0) or None, message, cause=cause, advice=fix or None, repo=repo)


def _create_query_error(query: Query, cause: str) -> UsageError:
    return UsageError(f"The query `{query.id}` cannot be used, because {cause}.")
