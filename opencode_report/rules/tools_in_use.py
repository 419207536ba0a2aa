"""Which other tools a repository uses, what they miss, and where a skill must be for all of them to get it."""

from __future__ import annotations

import json
import posixpath
from collections.abc import Callable, Iterable, Iterator
from functools import wraps

from opencode_report.analysis.result import Analysis, Gap, GapRow
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.enums import Tool, Version
from opencode_report.messages import Message, join_messages, join_with_conjunction, public
from opencode_report.rules.rule import Check
from opencode_report.settings import Settings
from opencode_report.utils.grouping import group_by
from opencode_report.vfs.tree import get_relative_path

_FOR_CLAUDE, _FOR_CODEX = ".claude/skills", ".agents/skills"


def parse_tools(cell: str | None) -> list[Tool]:
    """Return the tools in `cell`, a JSON list."""
    return [Tool(name) for name in json.loads(cell or "[]")]


def select_gaps(repo: Analysis, *kinds: Gap) -> list[GapRow]:
    return [row for row in repo.gaps if row.gap in kinds]


def find_shared_directories(repo: Analysis, copies: Iterable[str], base: str = "") -> list[str]:
    """Return the directory in which one copy of a skill serves every tool in use, then any that needs a symlink.

    The list is empty if any directory would do. A copy in `.agents/skills` is a sign that some tool needs it there.
    """
    tools = parse_tools(repo.repos[0].tools if repo.repos else None)
    for_claude = base + _FOR_CLAUDE
    for_codex = base + _FOR_CODEX
    is_in_agents = any(path.startswith(f"{for_codex}/") for path in copies)
    if Tool.CLAUDE not in tools:
        return [for_codex] if tools or is_in_agents else []
    return [for_codex, for_claude] if Tool.CODEX in tools or is_in_agents else [for_claude]


def find_shared_paths(repo: Analysis, name: str, copies: Iterable[str], owner: str = ".") -> list[str]:
    """Return the path of the skill `name` in each result of `find_shared_directories`."""
    return [
        f"{directory}/{name}"
        for directory in find_shared_directories(repo, copies, "" if owner == "." else f"{owner}/")
    ]


def with_other_tools(key: str) -> Callable[[Check], Check]:
    """Lets a rule about a front matter key add which other tools drop the skill for it, so one finding tells both."""

    def extend(check: Check) -> Check:
        @wraps(check)
        def check_with_other_tools(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
            drops = (row for row in select_gaps(repo, Gap.SKILL_DROPPED) if row.code == f"field:{key}")
            by_file = group_by(drops, lambda row: row.file)
            for diagnostic in check(repo, settings):
                if diagnostic.path not in by_file:
                    yield diagnostic
                    continue
                ignores = format_subject((row.reader for row in by_file[diagnostic.path]), "ignores", "ignore")
                message = Message("{message} {ignores} the skill.", message=diagnostic.message, ignores=ignores)
                summary = Message("{summary} {ignores} such skills.", summary=diagnostic.summary, ignores=ignores)
                yield diagnostic.replace(message=message, summary=summary)

        return check_with_other_tools

    return extend


def format_subject(readers: Iterable[Tool | Version], singular: str, plural: str) -> Message:
    """Return `Codex reads`, or `Codex and Copilot CLI read`."""
    names = [public(reader.label) for reader in dict.fromkeys(readers)]
    return join_messages(" ", [join_with_conjunction(names), public(singular if len(names) == 1 else plural)])


def format_shared_layout(paths: list[str]) -> Message:
    """Return a clause that puts the one copy at the first of `paths`, and a symlink to it at each other."""
    links = (
        Message(
            "and make `{link}` a symlink to `{target}`",
            link=public(link),
            target=public(get_relative_path(paths[0], posixpath.dirname(link))),
        )
        for link in paths[1:]
    )
    return join_messages(", ", [Message("in `{path}`", path=public(paths[0])), *links])
