"""Says what the agent gets after the fixes, for the description of a pull request."""

from __future__ import annotations

from collections.abc import Iterator

from opencode_report.autofix.loaded_items import LoadedItem, collect_loaded_items, match_loaded_items
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Kind, Version
from opencode_report.loaders.opencode.definitions.agents import BUILT_IN_AGENTS
from opencode_report.messages import join_with_conjunction
from opencode_report.utils.grouping import group_by
from opencode_report.utils.text_format import format_count


def describe_effects(before: RepositoryState, after: RepositoryState) -> Iterator[str]:
    """Yield a sentence for each change from `before` to `after`. One that applies to several tools appears once."""
    found = [
        *_describe_startup_changes(before, after),
        *_describe_content_changes(before, after),
        *_describe_agent_changes(before, after),
    ]
    for (one, several), pairs in group_by(dict.fromkeys(found), lambda pair: pair[1]).items():
        yield f"{join_with_conjunction(tool for tool, _ in pairs)} {several if len(pairs) > 1 else one}."


_Statement = tuple[str, tuple[str, str]]  # A tool, and what is said of it alone and together with others.


def _format_statement(tool: str, verb: str, rest: str) -> _Statement:
    return tool, (f"{verb}s {rest}".strip(), f"{verb} {rest}".strip())


def _describe_startup_changes(before: RepositoryState, after: RepositoryState) -> Iterator[_Statement]:
    for version in Version:
        was_blocked, is_blocked = (
            any(setup.blockers for setup in state.iter_own_setups(version)) for state in (before, after)
        )
        if was_blocked and not is_blocked:
            yield _format_statement(version.label, "now start", "")


def _describe_content_changes(before: RepositoryState, after: RepositoryState) -> Iterator[_Statement]:
    old_items, new_items = before.memoize(collect_loaded_items), after.memoize(collect_loaded_items)
    for tool, keys in group_by((key for key in new_items if key in old_items), lambda key: key[0]).items():
        gained, lost, renamed = [], [], []
        for key in keys:
            pairs = list(match_loaded_items(before, after, *key))
            matched = {new for _, new in pairs}
            gained += [item for item in new_items[key] if item not in matched and not _is_built_in_agent(item)]
            lost += [old for old, new in pairs if not new]
            renamed += [new for old, new in pairs if new and new.name != old.name and new.kind != Kind.INSTRUCTION]
        yield from (_format_statement(tool.label, "now load", words) for words in _format_items_by_kind(gained))
        yield from (_format_statement(tool.label, "no longer load", words) for words in _format_items_by_kind(lost))
        yield from (
            _format_statement(tool.label, "now use", f"a new name for {words}")
            for words in _format_items_by_kind(renamed)
        )


def _is_built_in_agent(item: LoadedItem) -> bool:
    return item.kind == Kind.AGENT and item.name in BUILT_IN_AGENTS


def _format_items_by_kind(items: list[LoadedItem]) -> Iterator[str]:
    for kind, group in group_by(items, lambda item: item.kind).items():
        names = [f"`{name}`" for name in dict.fromkeys(item.name for item in group)]
        yield f"{format_count(len(names), kind.noun)} ({join_with_conjunction(names)})"


def _describe_agent_changes(before: RepositoryState, after: RepositoryState) -> Iterator[_Statement]:
    for version in Version:
        old, new = (next(state.iter_own_setups(version)) for state in (before, after))
        names = [
            f"`{name}`"
            for name, agent in new.agents.items()
            if name in old.agents and agent.rules != old.agents[name].rules
        ]
        if names:
            yield _format_statement(
                version.label, "now enforce", f"the permissions that are written for {join_with_conjunction(names)}"
            )
