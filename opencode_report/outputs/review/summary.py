"""Describes a review in sentences. Scanned text is marked as `Code`, so that each format can escape it."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from opencode_report.enums import ChangeKind, ChangeSubject, Reach, Status, Tool
from opencode_report.history.changes import Delta
from opencode_report.messages import format_sentence
from opencode_report.outputs.review.topics import RISKY_TOPICS, TEXT_TOPICS, Topic, get_topic
from opencode_report.outputs.terminal.styling import format_location
from opencode_report.parsers.secrets.masking import MASK
from opencode_report.permissions.matching import ANY
from opencode_report.permissions.tools import SHELL
from opencode_report.review.changes import Review
from opencode_report.review.items import ReviewItem
from opencode_report.storage.schema.extensions import ExtensionRow
from opencode_report.storage.schema.findings import FindingRow
from opencode_report.utils.grouping import group_by
from opencode_report.utils.text_format import format_count


class Code(str):
    """A name, path or value from the repository."""

    __slots__ = ()


Phrase = list[str]  # Our own words and `Code`, to be joined without separators.


class SummaryEntry(NamedTuple):
    """One entry of the summary, with the lines of a diff if it has any."""

    phrase: Phrase
    lines: Sequence[str] = ()


class Section(NamedTuple):
    title: str
    entries: list[SummaryEntry]
    is_risky: bool = False


_NOUNS: dict[str, str] = {
    "mcp": "the MCP server ",
    "lsp": "the language server ",
    "tool": "the custom tool ",
    "script": "the skill script ",
    "workflow": "the CI job ",
}
_NAMED_BY_PATH = (ChangeSubject.INSTRUCTION, ChangeSubject.SETTINGS, ChangeSubject.FILE)
_SHOWN_WHEN_REMOVED = (ChangeSubject.INSTRUCTION, ChangeSubject.SETTINGS, ChangeSubject.AGENT)
_ITEM_TOPICS = [topic for topic in Topic if topic not in (Topic.WIDENED, Topic.NARROWED, Topic.REACH)]
_WORKFLOW_FACTS = {  # by column: its label, and the words for an empty list and for NULL
    "models": ("Model", "the default", "unknown"),
    "agents": ("Agent", "the default", "unknown"),
    "triggers": ("Triggers", "none", "unknown"),
    "write_permissions": ("Write permissions", "none", "the forge's default"),
}
_APPROVALS = {
    True: " It {now}approves every ",
    False: " It {now}does not approve an ",
    None: " It is {now}unknown whether it approves every ",
}
_MAX_INLINE_LENGTH = 120
_VERBS = {ChangeKind.ADDED: "Adds ", ChangeKind.CHANGED: "Changes ", ChangeKind.REMOVED: "Removes "}
_MAX_NAMES = 5
_MESSAGE_TOKEN = re.compile(r"`(?P<quoted>[^`]+)`|\s+|[^\s`]+|`")
_PLAIN_WORD = re.compile(r"[A-Za-z]+(?:['-][A-Za-z]+)*|V\d|\d[\d,]*|\s*")


def build_headline(review: Review) -> Phrase:
    start = ["compared with ", Code(review.revisions.base_name)]
    if not (review.items or review.new_findings or review.fixed_findings):
        return ["Nothing changes for the agent, ", *start, "."]
    return ["What changes for the agent, ", *start]


def build_sections(review: Review) -> list[Section]:
    """Return the sections that are not empty, most dangerous first. Every item of `review` is in exactly one."""
    items = group_by(review.items, get_topic)
    described = {topic: [_describe_item(item) for item in items.get(topic, [])] for topic in _ITEM_TOPICS}
    entries = described | {
        Topic.STARTUP: list(_describe_startup(review)),
        Topic.WIDENED: list(_describe_permissions(items.get(Topic.WIDENED, []))),
        Topic.NARROWED: list(_describe_permissions(items.get(Topic.NARROWED, []))),
        Topic.TOKENS: list(_describe_token_cost(review)),
        Topic.REACH: list(_describe_reach([item.delta for item in items.get(Topic.REACH, [])])),
        Topic.NEW_FINDINGS: [_describe_finding(finding, with_fix=True) for finding in review.new_findings],
        Topic.FIXED_FINDINGS: [_describe_finding(finding, with_fix=False) for finding in review.fixed_findings],
    }
    return [Section(topic.value, entries[topic], topic in RISKY_TOPICS) for topic in Topic if entries[topic]]


def _describe_item(item: ReviewItem) -> SummaryEntry:
    kind = item.delta.kind
    describe = _DESCRIBERS.get(kind) or (_describe_text if kind in TEXT_TOPICS else _describe_extension)
    phrase = describe(item)
    if item.copies:
        phrase += [" Likewise ", *_join_names(item.copies), "."]
    is_removed = item.delta.change == ChangeKind.REMOVED and kind not in _SHOWN_WHEN_REMOVED and not item.values
    is_stated = kind == ChangeSubject.CONFIG and _is_short_value(item)
    return SummaryEntry(phrase, () if is_removed or is_stated else item.lines)


def _describe_startup(review: Review) -> Iterator[SummaryEntry]:
    before, after = review.before.starts, review.after.starts
    if after is False and before is not False:
        yield SummaryEntry(["OpenCode no longer starts. The new findings say why."])
    elif after is None and before:
        yield SummaryEntry(["Whether OpenCode starts now depends on a file or variable that a fresh clone lacks."])


def _describe_permissions(items: list[ReviewItem]) -> Iterator[SummaryEntry]:
    """Yield one entry for all the patterns of a tool that move in the same way for the same agents."""
    groups = group_by(items, lambda item: (item.delta._replace(pattern=None, line=None), item.version))
    for (delta, version), group in groups.items():
        patterns = list(dict.fromkeys(str(member.delta.pattern) for member in group))
        everything = " (any shell command)" if delta.name == SHELL else ""
        is_long = len(patterns) > _MAX_NAMES + 1
        listed = [format_count(len(patterns), "pattern")] if is_long else _join_names(patterns)
        scope = [everything] if patterns == [ANY] else [" for ", *listed]
        move = [" goes from ", Code(delta.before), " to ", Code(delta.after)]
        if delta.via:
            move = [
                " stays ",
                Code(delta.before),
                ", but is now allowed through the subagent ",
                *_join_names(delta.via),
            ]
        elif delta.change == ChangeKind.CHANGED:
            move = [" has a rule whose masked part changes"]
        agents = [", for the agent " if len(delta.agents) == 1 else ", for the agents ", *_join_names(delta.agents)]
        location = _format_location_note(delta.path, group[0].delta.line)
        location = [*location, f", on {version.label}"] if version else location
        phrase = [Code(delta.name), *scope, *move, *(agents if delta.agents else []), *location, "."]
        yield SummaryEntry(phrase, [f"+{pattern}" for pattern in sorted(patterns, key=len)] if is_long else ())


def _describe_extension(item: ReviewItem) -> Phrase:
    delta, row = item.delta, item.new.row
    if not (row or item.old.row):
        return [_VERBS[delta.change], Code(delta.path), ", which plugins and custom tools may depend on."]
    phrase = _format_subject(item, row.line if row else None)
    if delta.change == ChangeKind.REMOVED or not row:
        return [*phrase, "."]
    if delta.change == ChangeKind.ADDED:
        phrase += [", from ", Code(delta.after)] if delta.after else []
    elif item.old.row and item.old.row.enabled != row.enabled:
        phrase += [": it is now turned on" if row.enabled else ": it is now turned off"]
    elif delta.before != delta.after:
        phrase += [" from ", Code(delta.before or "a file"), " to ", Code(delta.after or "a file")]
    remarks = {
        " It is not pinned to an exact version.": row.pinned is False,
        " Its entry does not show all that it runs.": row.opaque,
        " It is turned off.": delta.change == ChangeKind.ADDED and not row.enabled,
    }
    return [*phrase, ".", *(remark for remark, applies in remarks.items() if applies), *_iter_masking_remark(item)]


def _describe_workflow(item: ReviewItem) -> Phrase:
    """Return the sentences of any extension, followed by each fact about the job that is new or differs."""
    phrase, old, new = _describe_extension(item), item.old.row, item.new.row
    for column, (label, empty, unknown) in _WORKFLOW_FACTS.items() if new else ():
        before, after = (row and getattr(row, column) for row in (old, new))
        if not old or before != after:
            previous = [*_format_names(before, empty, unknown), " → "] if old else []
            phrase += [f" {label}: ", *previous, *_format_names(after, empty, unknown), "."]
    if new and (new.auto_approve != old.auto_approve if old else new.auto_approve is not False):
        phrase += [_APPROVALS[new.auto_approve].format(now="now " if old else ""), Code("ask"), "."]
    if old and new and not item.lines and len(phrase) == len(_describe_extension(item)):
        phrase += [" Only a masked value, or a script that it names, differs."]
    return phrase


def _format_names(cell: str | None, empty: str, unknown: str) -> Phrase:
    return [unknown] if cell is None else _join_names(json.loads(cell)) or [empty]


def _describe_provider(item: ReviewItem) -> Phrase:
    """Name the hosts that a provider gains. Any other change reads as that of any extension."""
    old_hosts, new_hosts = (_list_hosts(side.row) for side in (item.old, item.new))
    if not (added := [host for host in new_hosts if host not in old_hosts]):
        return _describe_extension(item)
    removed = [host for host in old_hosts if host not in new_hosts]
    phrase = ["Provider ", Code(item.delta.name), " now sends requests to ", *_join_names(added)]
    phrase += [" instead of ", *_join_names(removed)] if removed else []
    return [*phrase, *_format_location_note(item.delta.path, item.new.row.line), "."]


def _list_hosts(row: ExtensionRow | None) -> list[str]:
    sources = [f"{row.source_kind}:{row.source}", *json.loads(row.other_sources)] if row and row.enabled else []
    return [source.removeprefix("host:") for source in sources if source.startswith("host:")]


def _describe_model(item: ReviewItem) -> Phrase:
    delta = item.delta
    kind, is_definition, name = delta.name.partition(" ")
    owner = [f"The model of the {kind} ", Code(name)] if is_definition else [Code(delta.name)]
    before, after = (Code(model) if model else "the default" for model in (delta.before, delta.after))
    return [*owner, " goes from ", before, " to ", after, *_format_location_note(delta.path), "."]


def _is_short_value(item: ReviewItem) -> bool:
    values = f"{item.delta.before or ''}{item.delta.after or ''}"
    return len(item.values) == 1 and len(values) <= _MAX_INLINE_LENGTH and "\n" not in values


def _describe_config(item: ReviewItem) -> Phrase:
    delta = item.delta
    key, location = Code(delta.name), _format_location_note(delta.path, delta.line)
    if not _is_short_value(item):
        return [
            _VERBS[delta.change],
            "" if len(item.values) == 1 else "values under ",
            key,
            *location,
            ".",
            *_iter_masking_remark(item),
        ]
    if delta.change == ChangeKind.ADDED:
        return ["Sets ", key, " to ", Code(delta.after), *location, "."]
    if delta.change == ChangeKind.REMOVED:
        return ["Removes ", key, ", which was ", Code(delta.before), *location, "."]
    if delta.before == delta.after and MASK in str(delta.after):
        return ["The masked part of ", key, " changes in ", Code(delta.after), *location, "."]
    return [key, " goes from ", Code(delta.before), " to ", Code(delta.after), *location, "."]


def _iter_masking_remark(item: ReviewItem) -> Iterator[str]:
    removed = {line[1:] for line in item.lines if line[0] == "-" and MASK in line}
    if any(line[0] == "+" and line[1:] in removed for line in item.lines):
        yield " A masked value changes."


def _describe_file(item: ReviewItem) -> Phrase:
    named_by = item.file.use.named_by if item.file else ""
    origin = [", which ", Code(named_by), " names"] if named_by else []
    return [*_format_subject(item), *origin, ".", *_iter_masking_remark(item)]


def _describe_settings(item: ReviewItem) -> Phrase:
    return [*_format_subject(item), ". That takes effect once the change is merged."]


def _describe_text(item: ReviewItem) -> Phrase:
    row, phrase = item.new.row, _format_subject(item)
    if tokens := item.new.tokens - item.old.tokens:
        phrase += [f": {tokens:+,} {'token' if abs(tokens) == 1 else 'tokens'}"]
    phrase += [".", *_iter_remarks(item), *_iter_masking_remark(item)]
    if row and (commands := json.loads(getattr(row, "shell_substitutions", None) or "[]")):
        phrase += [f" It runs {format_count(len(commands), 'shell command')} whenever it is used."]
    return phrase


def _iter_remarks(item: ReviewItem) -> Iterator[str]:
    delta, row = item.delta, item.new.row
    if delta.before != delta.after:
        yield f" It was {delta.before}, and is now {delta.after}."
    elif delta.change == ChangeKind.CHANGED and not (item.lines or item.old_path):
        is_same = item.old.content_hash == item.new.content_hash
        yield " Only other files in its directory differ." if is_same else " Only blank lines or masked secrets differ."
    if row and row.status not in (Status.LOADED, Status.MERGED):
        yield " OpenCode does not use it. "
        yield from _parse_message(row.reason)


_DESCRIBERS: dict[ChangeSubject, Callable[[ReviewItem], Phrase]] = {
    ChangeSubject.WORKFLOW: _describe_workflow,
    ChangeSubject.PROVIDER: _describe_provider,
    ChangeSubject.MODEL: _describe_model,
    ChangeSubject.CONFIG: _describe_config,
    ChangeSubject.SETTINGS: _describe_settings,
    ChangeSubject.SUBMODULE: _describe_file,
    ChangeSubject.FILE: _describe_file,
}


def _describe_token_cost(review: Review) -> Iterator[SummaryEntry]:
    before, after = review.before.startup_tokens, review.after.startup_tokens
    has_edits = any(item.delta.kind != ChangeSubject.SETTINGS for item in review.items)
    if before != after and has_edits:  # Converted line endings alone change the size too.
        words = f"the repository adds about {after:,} tokens to every prompt, instead of {before:,}"
        yield SummaryEntry([format_sentence(words)])


def _describe_reach(deltas: list[Delta]) -> Iterator[SummaryEntry]:
    verbs = {Reach.FULL: " now gets ", Reach.CUT: " now gets only the beginning of ", Reach.NONE: " no longer gets "}
    for (tool, reach), group in group_by(deltas, lambda delta: (delta.name, delta.after)).items():
        yield SummaryEntry([Tool(tool).label, verbs[reach], *_join_names([str(delta.path) for delta in group]), "."])


def _describe_finding(finding: FindingRow, with_fix: bool) -> SummaryEntry:
    phrase = [
        f"{finding.severity.capitalize()} ",
        Code(finding.rule),
        *_format_location_note(finding.path, finding.line),
        ": ",
    ]
    phrase += _parse_message(finding.message)
    return SummaryEntry([*phrase, " ", *_parse_message(finding.fix)] if with_fix else phrase)


def _format_subject(item: ReviewItem, line: int | None = None) -> Phrase:
    delta = item.delta
    noun = "" if delta.kind in _NAMED_BY_PATH else _NOUNS.get(delta.kind, f"the {delta.kind} ")
    if item.old_path:
        return ["Renames ", noun, Code(item.old_path), " to ", Code(delta.path)]
    if delta.kind in (*_NAMED_BY_PATH, ChangeSubject.SUBMODULE):
        return [_VERBS[delta.change], noun, Code(delta.path)]
    return [_VERBS[delta.change], noun, Code(delta.name), *_format_location_note(delta.path, line)]


def _format_location_note(path: str | None, line: int | None = None) -> Phrase:
    return [" (", Code(format_location(path, line)), ")"] if path and path != "." else []


def _join_names(names: Sequence[str]) -> Phrase:
    """Return "`a`, `b` and `c`", or "`a`, `b` and 7 more"."""
    shown: list[str] = [Code(name) for name in names]
    if len(shown) > _MAX_NAMES + 1:
        shown[_MAX_NAMES:] = [f"{len(shown) - _MAX_NAMES:,} more"]
    phrase = shown[:1]
    for position, name in enumerate(shown[1:], start=2):
        phrase += [" and " if position == len(shown) else ", ", name]
    return phrase


def _parse_message(message: str) -> Phrase:
    """Return `message` with all but plain words and numbers marked as `Code`, since it contains scanned names."""
    phrase: Phrase = []
    for token in _MESSAGE_TOKEN.finditer(message):
        word = token[0].lstrip("(").rstrip(".,:;)")
        if token["quoted"]:
            phrase.append(Code(token["quoted"]))
        elif _PLAIN_WORD.fullmatch(word):
            phrase.append(token[0])
        else:
            opening, _, punctuation = token[0].partition(word)
            phrase += [opening, Code(word), punctuation]
    return phrase
