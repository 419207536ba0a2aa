"""The text that `explain` prints in a terminal."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator

from opencode_report.advice import get_advice
from opencode_report.compare.difference import LoadDifference
from opencode_report.enums import DifferenceKind, ExtensionKind, Kind, SourceKind, Status, UnreadReason
from opencode_report.explanation.opencode import ExplainedItem, Explanation
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import read_content
from opencode_report.loaders.opencode.extensions.extension import Extension
from opencode_report.loaders.opencode.extensions.listing import iter_extensions
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.load_status import get_built_in_names
from opencode_report.messages import format_sentence, join_with_conjunction
from opencode_report.outputs.terminal.may import format_decisions
from opencode_report.outputs.terminal.styling import format_advice, format_location, style_text, wrap_text
from opencode_report.parsers.text import estimate_tokens
from opencode_report.permissions.tools import EDIT, SHELL
from opencode_report.utils.grouping import group_by
from opencode_report.utils.text_format import format_count, truncate_text
from opencode_report.vfs.tree import Node

_MAX_NAME_WIDTH = 32
_CHANGE_COLORS = {
    DifferenceKind.GAINED: "green",
    DifferenceKind.LOST: "red",
    DifferenceKind.UNRESTRICTED: "red",
    DifferenceKind.BLOCKS: "red",
}
_MAX_ROWS = 40  # Of one list of things that load.
_MAX_GROUPS = 12  # Of one list of things that do not.
_MAX_PER_GROUP = 3
# The reason beside the file has stated the cause of these already.
_CAUSE_ALREADY_SHOWN = (LoadOutcome.DROPPED, LoadOutcome.UNRESTRICTED, LoadOutcome.NO_SETTINGS, LoadOutcome.UNDECIDED)


def format_explanation(explanation: Explanation) -> str:
    return "\n".join(_ExplanationFormatter(explanation).iter_lines())


def _describe_extension(extension: Extension) -> str:
    sources = [source.name for source in extension.launch.sources if source.kind != SourceKind.FILE]
    facts = {
        "not pinned": extension.launch.is_pinned is False,
        "may run anything": extension.launch.is_opaque,
        "turned off": not extension.is_enabled,
    }
    remarks = ", ".join([*sources, *(fact for fact, applies in facts.items() if applies)])
    path = (extension.code or extension.node).display_path
    return f"{path}  ({remarks})" if remarks else path


class _ExplanationFormatter:
    def __init__(self, explanation: Explanation) -> None:
        self.explanation, self.setup = explanation, explanation.setup

    def shorten(self, text: str) -> str:
        return shorten_paths(text, self.setup.start)

    def iter_lines(self) -> Iterator[str]:
        yield style_text(f"{self.setup.profile.label}, started in {self.setup.start.directory.display_path}", bold=True)
        if evidence := self.explanation.v2_evidence:
            yield from wrap_text(f"V2 is chosen because {evidence.describe()}. For V1, add --opencode v1.", 0, dim=True)
        yield from self._format_start_status()
        for question, rules in self.explanation.may.items():
            usable = {name: rule for name, rule in rules.items() if self.setup.agents[name].is_usable}
            yield from format_decisions(question, usable, self.explanation.routes[question], self.shorten)
        if self.explanation.against:
            yield from format_changes(self.explanation.against, self.explanation.changes or [], self.shorten)
        if self.explanation.against or self.explanation.may:
            return
        yield from self._format_instructions()
        for kind in (Kind.SKILL, Kind.AGENT, Kind.COMMAND, Kind.CONFIG):
            yield from self._format_loaded(kind)
        yield from self._format_extensions()
        yield from self._format_not_loaded("Not loaded as written", [i for i in self.explanation.items if not i.cause])
        with_faults = {fault.node for fault in self.explanation.faults}  # These appear under "To fix" instead.
        unread = [item for item in self.explanation.items if item.cause and item.node not in with_faults]
        yield from self._format_not_loaded("Never read", unread)
        if not self.explanation.is_search_complete:
            yield "\nThis directory is too large to search in full for unread files. `opencode-report check` does that."
        yield from self._format_problems()

    def _format_start_status(self) -> Iterator[str]:
        if self.setup.can_start is None:
            yield style_text("Whether OpenCode starts is unknown, because a file below could not be read.", fg="yellow")
        if self.setup.can_start is False:
            yield ""
            yield style_text("OpenCode does not start", fg="red", bold=True)
            yield from self._format_faults(
                [fault for fault in self.explanation.faults if fault.effect == LoadOutcome.BLOCKS]
            )
            yield "\nThe lists below show what loads once that is fixed."

    def _format_instructions(self) -> Iterator[str]:
        files = self.setup.list_instructions()
        remarks = {item.node: item.reason for item in self._get_loaded_items(Kind.INSTRUCTION) if item.is_notable}
        yield format_heading("Instructions", len(files))
        rows = [(self.shorten(file.display_path), format_token_size(file)) for file in files]
        yield from self._format_table(rows, [remarks.get(file) for file in files])
        if nested := self.explanation.added_on_read:
            yield from wrap_text(
                f"Added when the agent reads a file in their directory: {self._format_paths(nested)}", 2, dim=True
            )
        for path, added in self.explanation.on_read.items():
            yield from wrap_text(f"Reading {self.shorten(path)} adds {self._format_paths(added) or 'nothing'}.", 2)

    def _format_extensions(self) -> Iterator[str]:
        extensions = list(iter_extensions(self.setup))
        shown = [item for item in extensions if item.kind != ExtensionKind.SCRIPT]
        if extensions:
            yield format_heading("Extensions", len(extensions))
        rows = [(f"{item.kind} {item.name}", self.shorten(_describe_extension(item))) for item in shown]
        yield from self._format_table(rows, [None] * len(rows))
        if scripts := [item.name for item in extensions if item.kind == ExtensionKind.SCRIPT]:
            yield from wrap_text(f"Scripts in skills: {join_with_conjunction(scripts)}", 2, dim=True)

    def _format_loaded(self, kind: Kind) -> Iterator[str]:
        items = sorted(self._get_loaded_items(kind), key=lambda item: item.name)
        built_ins = get_built_in_names(kind, self.setup.profile) if kind != Kind.CONFIG else ()
        built_ins = [name for name in built_ins if kind != Kind.AGENT or name in self.setup.agents]
        if not items and not built_ins:
            return
        yield format_heading(f"{kind.title()}s", len(items))
        remarks = [item.reason if item.is_notable else None for item in items]
        yield from self._format_table([self._format_row(item) for item in items], remarks)
        if remaining := [name for name in built_ins if name not in {item.name for item in items}]:
            yield from wrap_text(f"Built in: {', '.join(remaining)}", 2, dim=True)
        yield from wrap_text(self._format_name_mismatches(kind), 2, fg="yellow")
        if kind == Kind.AGENT and any(self._is_subagent(item) for item in items):
            yield from wrap_text("A subagent is not in the agent picker (Tab). Call it with @name.", 2, dim=True)

    def _format_name_mismatches(self, kind: Kind) -> str:
        """Return a note on the definitions that V1 and V2 name differently, which could otherwise seem missing."""
        loaded = (entry for entry in self.setup.definitions if entry.kind == kind and entry.is_loaded)
        pairs = [
            f"`{name}` (V2: `{entry.path_name}`)"
            for entry in loaded
            if (name := entry.raw_values.get("name")) and isinstance(name, str) and name != entry.path_name
        ]
        return (
            f"V1 goes by `name` and V2 by the path, which differ for {join_with_conjunction(pairs, 3)}."
            if pairs
            else ""
        )

    def _get_loaded_items(self, kind: Kind) -> list[ExplainedItem]:
        return [item for item in self.explanation.items if item.kind == kind and item.status == Status.LOADED]

    def _is_subagent(self, item: ExplainedItem) -> bool:
        agent = self.setup.agents.get(item.name)
        return agent is not None and agent.mode == "subagent"

    def _format_row(self, item: ExplainedItem) -> tuple[str, str]:
        path = self.shorten(item.node.display_path)
        if item.kind == Kind.CONFIG:
            return path, ""
        if item.kind == Kind.COMMAND:
            return f"/{item.name}", path
        if item.kind == Kind.AGENT and (agent := self.setup.agents.get(item.name)):
            edit, shell = (self.setup.get_policy(agent).find_rule(tool).effect for tool in (EDIT, SHELL))
            return item.name, f"{path}  ({agent.mode}, edit: {edit}, shell: {shell})"
        return item.name, path

    def _format_table(self, rows: list[tuple[str, str]], remarks: list[str | None]) -> Iterator[str]:
        """Yield two columns, with any remark under its row. A long list keeps the rows with a remark first."""
        by_priority = sorted(range(len(rows)), key=lambda index: remarks[index] is None)
        shown = sorted(by_priority[:_MAX_ROWS])
        for index, line in zip(shown, format_columns([rows[index] for index in shown]), strict=True):
            yield line
            yield from wrap_text(self.shorten(remarks[index] or ""), 4, fg="yellow")
        yield from _format_overflow(len(rows) - len(shown))

    def _format_not_loaded(self, title: str, items: list[ExplainedItem]) -> Iterator[str]:
        """Yield the `items` that do not load, grouped by cause, each group above the reason for its first file."""
        items = [item for item in items if item.status != Status.LOADED]
        if not items:
            return
        yield format_heading(title, len(items))
        groups = sorted(group_by(items, _get_group_key).values(), key=lambda group: _rank_item(group[0]))
        for group in groups[:_MAX_GROUPS]:
            yield from map(self._format_unloaded_item, group[:_MAX_PER_GROUP])
            if len(group) > _MAX_PER_GROUP:
                yield style_text(f"  and {len(group) - _MAX_PER_GROUP:,} more", dim=True)
            prefix = "" if all(item.reason == group[0].reason for item in group) else "For the first of these: "
            yield from wrap_text(prefix + self.shorten(group[0].reason), 4)
            yield from format_advice(self.shorten(group[0].fix or ""), None, 4)
        yield from _format_overflow(sum(map(len, groups[_MAX_GROUPS:])))

    def _format_unloaded_item(self, item: ExplainedItem) -> str:
        path = style_text(self.shorten(item.node.display_path))
        if item.cause:
            return f"  {path}" + (style_text(f"  → {self.shorten(item.should_be)}", dim=True) if item.should_be else "")
        status = style_text(item.status, fg="red" if item.status == Status.REJECTED else "yellow")
        name = "" if item.kind in (Kind.INSTRUCTION, Kind.CONFIG) else f" {item.name}"
        return f"  {path}  {status} {style_text(item.kind + name, dim=True)}"

    def _format_problems(self) -> Iterator[str]:
        faults = [
            fault for fault in self.explanation.faults if fault.effect != LoadOutcome.BLOCKS and get_advice(fault)
        ]
        faults = list({(fault.node, fault.details): fault for fault in faults}.values())
        if faults:
            yield format_heading("To fix", len(faults))
            yield from self._format_faults(faults)

    def _format_faults(self, faults: list[Fault]) -> Iterator[str]:
        for group in group_by(faults, lambda fault: (fault.effect, fault.code)).values():
            for fault in group[:_MAX_PER_GROUP]:
                yield "  " + style_text(self._locate_fault(fault))
                if fault.effect not in _CAUSE_ALREADY_SHOWN:
                    yield from wrap_text(self.shorten(format_sentence(fault.cause)), 4)
                yield from format_advice(self.shorten(get_advice(fault)), self.explanation.corrections.get(fault), 4)
            if others := group[_MAX_PER_GROUP:]:
                locations = join_with_conjunction(dict.fromkeys(map(self._locate_fault, others)), _MAX_PER_GROUP)
                yield from wrap_text(f"{len(others):,} more of this kind, in {locations}.", 2, dim=True)

    def _locate_fault(self, fault: Fault) -> str:
        return format_location(self.shorten(fault.node.display_path), fault.line)

    def _format_paths(self, files: Iterable[Node]) -> str:
        return join_with_conjunction(self.shorten(file.display_path) for file in files)


def shorten_paths(text: str, start: LaunchContext) -> str:
    """Return `text` with its paths relative to the repository's root, or to `~`."""
    root, home = (start.git_root or start.directory).display_path, start.home.display_path if start.home else ""
    for directory, prefix in ((root, ""), (home, "~" + os.sep)):
        text = text.replace(directory + os.sep, prefix) if len(directory) > 1 else text
    return text


def format_changes(against: str, changes: list[LoadDifference], shorten: Callable[[str], str]) -> Iterator[str]:
    yield format_heading(f"Changes under {against}", len(changes))
    for change in changes:
        color = _CHANGE_COLORS.get(change.change, "yellow")
        title = f"{change.kind} {change.name}{_format_transition(change)}"
        yield f"  {style_text(f'{change.change:12}', fg=color)} " + style_text(shorten(title))
        yield from wrap_text(shorten(change.reason or ""), 15)
        yield from format_advice(change.fix, None, 15)


def _format_transition(change: LoadDifference) -> str:
    if change.change in (DifferenceKind.GAINED, DifferenceKind.LOST) or change.after is None:
        return ""
    return f" → {change.after}" if change.change == DifferenceKind.RENAMED else f": {change.before} → {change.after}"


def _get_group_key(item: ExplainedItem) -> tuple[object, ...]:
    if item.cause in (
        UnreadReason.OTHER_FOLDER,
        UnreadReason.ABOVE_ROOT,
        UnreadReason.SWITCHED_OFF,
        UnreadReason.NOT_INSTALLED,
    ):
        return (item.cause,)
    # These reasons name another file, so they differ even where the cause is the same.
    names_a_file = item.status in (Status.SHADOWED, Status.MERGED) or item.cause in (
        UnreadReason.MISPLACED,
        UnreadReason.PLACE_TAKEN,
    )
    return item.status, item.kind, item.cause, None if names_a_file else item.reason


def _rank_item(item: ExplainedItem) -> tuple[bool, int]:
    """Return a sort key that puts rejected files first, and near misses before the files of other tools."""
    return item.status != Status.REJECTED, list(UnreadReason).index(item.cause) if item.cause else 0


def format_token_size(file: Node) -> str:
    return f"about {format_count(estimate_tokens(len(read_content(file) or b'')), 'token')}"


def _format_overflow(hidden_count: int) -> list[str]:
    return wrap_text(f"and {hidden_count:,} more. `--format json` lists them all.", 2, dim=True) if hidden_count else []


def format_heading(title: str, total: int) -> str:
    return "\n" + style_text(title, bold=True) + style_text(f" ({total or 'none'})", dim=True)


def format_columns(rows: list[tuple[str, str]]) -> list[str]:
    width = min(max((len(first) for first, _ in rows), default=0), _MAX_NAME_WIDTH)
    return [
        f"  {style_text(truncate_text(first, 200).ljust(width))}  {style_text(second, dim=True)}"
        for first, second in rows
    ]
