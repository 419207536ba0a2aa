"""Reads an opencode.json or opencode.jsonc, substitutes its variables, and logs its faults."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any, NamedTuple

from opencode_report import limits
from opencode_report.enums import Kind, Status
from opencode_report.errors import ReadFailure, UnreadableError
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import (
    FaultLog,
    create_unreadable_fault,
    describe_missing_local_file,
    read_content,
    read_text,
)
from opencode_report.loaders.opencode.diagnosis import diagnose_type_mismatch
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.load_order import LoadStep
from opencode_report.messages import Message, public
from opencode_report.parsers import jsonc
from opencode_report.parsers.codes import EntryCode, FaultCode
from opencode_report.parsers.validation import UNRESOLVED_VARIABLE, Mismatch, Schema
from opencode_report.parsers.yaml_values import KeyPath, find_nearest_line
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.text_format import truncate_text
from opencode_report.vfs.gitignore import is_gitignored
from opencode_report.vfs.tree import DIRECTORY, FILE, Node

_ENV = compile_lazily(r"\{env:([^{}]+)\}")
_FILE = compile_lazily(r"(?m)^[ \t]*//.*|\{file:((?:[^{}]|\{env:[^{}]+\})+)\}")
_BARE_REFERENCE = compile_lazily(rf"{jsonc.STRING}|(\{{(?:env|file):[^{{}}\"]+\}})")


class ConfigValidation(NamedTuple):
    """A version's config schema, and how it handles an invalid config."""

    schema: Schema
    on_error: LoadOutcome  # Either it refuses to start, or it skips the faulty part.
    forbidden_keys: Mapping[str, Fault] = {}
    escapes_variables: bool = False  # It escapes the values of variables that would break the JSON.


class ConfigEntry(NamedTuple):
    """One item of a config's `instructions` or `skills`. `value` may come from the environment."""

    value: str
    config: Config
    path: KeyPath

    @property
    def is_url(self) -> bool:
        return self.value.startswith(("https://", "http://"))

    @property
    def key(self) -> str:
        return self.path[0]

    @property
    def line(self) -> int:
        return self.config.get_line(self.path)

    @property
    def raw_value(self) -> str:
        """The entry without `{env:}` or `{file:}` substitution. Only this form may be displayed."""
        values = _get_nested(self.config.raw_data, self.path[:-1])
        index = int(self.path[-1])
        return str(values[index]) if isinstance(values, list) and index < len(values) else "…"

    def build_fault(self, variant: str, code: str, problem: Message) -> Fault:
        """Return a fault for this entry. `problem` completes the sentence "an entry ..."."""
        subject = Message("an `instructions`") if self.key == "instructions" else Message("a `skills`")
        cause = Message("{subject} entry {problem}", subject=subject, problem=problem)
        return Fault(f"{self.key}:{code}", cause, self.line, variant)

    def check_resolvable(self, log: FaultLog) -> bool:
        """Return True if the entry is a path that can be resolved. Log a fault if it is a URL."""
        if self.is_url:
            fault = self.build_fault("entry:url", EntryCode.URL, Message("is a URL"))
            log.add(LoadOutcome.REMOTE, self.config.node, Kind.CONFIG, fault)
        return not self.is_url and not UNRESOLVED_VARIABLE.search(self.value)


@dataclass(frozen=True, eq=False)
class Config:
    """One config file. `data` keeps `{env:}` references. `resolved` has their values, and must never be displayed."""

    node: Node
    text: str = ""
    data: dict[str, Any] = field(default_factory=dict)
    resolved: dict[str, Any] = field(default_factory=dict)
    status: Status = Status.LOADED
    reason: str = Message("OpenCode reads it at start")
    referenced: list[Node] = field(default_factory=list)

    @cached_property
    def _lines(self) -> dict[KeyPath, int]:
        return self.node.tree.memoize(jsonc.map_key_lines)(self.text)

    @cached_property
    def raw_data(self) -> Any:
        """The parsed config with no `{env:}` or `{file:}` substitution."""
        with suppress(json.JSONDecodeError):
            return self.node.memoize(_create_parser)(self.text)
        return None

    def get_line(self, path: KeyPath) -> int:
        return find_nearest_line(self._lines, path)

    def list_entries(self, *path: str) -> list[ConfigEntry]:
        values = _get_nested(self.resolved, path)
        items = enumerate(values) if isinstance(values, list) else ()
        return [ConfigEntry(value, self, (*path, str(n))) for n, value in items if isinstance(value, str)]

    def get_resolved(self, path: KeyPath) -> Any:
        return _get_nested(self.resolved, path)

    def redact_mismatch(self, mismatch: Mismatch) -> Mismatch:
        """Return `mismatch` with its path cut off at the first key that comes from the environment."""
        path = mismatch.path
        for depth, key in enumerate(path[:-1] if mismatch.is_missing else path):
            if isinstance(parent := _get_nested(self.data, path[:depth]), dict) and key not in parent:
                return mismatch._replace(path=(*path[:depth], "…"))
        return mismatch

    def get_section(self, key: str) -> dict[str, Any]:
        value = self.data.get(key)
        return value if isinstance(value, dict) else {}


def _get_nested(value: Any, path: KeyPath) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def read_config(step: LoadStep, start: LaunchContext, validation: ConfigValidation, log: FaultLog) -> Config:
    """Return the config of `step`. Its status is final only after `reject_if_blocking`."""
    node = step.node
    if read_fault := log.check_readable(node, Kind.CONFIG):
        if read_fault.effect != LoadOutcome.BROKEN_LINK:
            log.add(LoadOutcome.UNDECIDED, node, Kind.CONFIG, read_fault)
        return _mark_unread(Config(node), read_fault)
    if node.kind == DIRECTORY:  # This is the only fault of a config that stops V2 too.
        cause = Message("`{name}` is a directory", name=public(node.name))
        log.add(LoadOutcome.BLOCKS, node, Kind.CONFIG, Fault("folder", cause))
    unparsed = Config(node, read_text(node))  # Parsing collects the referenced files in it.
    if not unparsed.text:
        return unparsed
    try:
        config, faults = _parse_config(unparsed, step.base or node.directory, start, validation, log)
    except UnreadableError as error:
        fault = create_unreadable_fault(node, Kind.CONFIG, error)
        log.faults += [fault, fault._replace(effect=LoadOutcome.UNDECIDED)]
        return _mark_unread(unparsed, fault)
    for fault in faults:
        log.add(validation.on_error, node, Kind.CONFIG, fault)
    return replace(config, status=Status.REJECTED, reason=faults[0].cause) if faults and not config.data else config


def reject_if_blocking(config: Config, faults: list[Fault]) -> Config:
    """Return `config`, as rejected if one of `faults` is in it and stops OpenCode from starting."""
    blockers = (fault for fault in faults if fault.node is config.node and fault.effect == LoadOutcome.BLOCKS)
    blocker = min(blockers, key=lambda fault: fault.kind != Kind.AGENT, default=None)
    return replace(config, status=Status.REJECTED, reason=blocker.cause) if blocker else config


def _mark_unread(config: Config, fault: Fault) -> Config:
    return replace(config, status=Status.IGNORED, reason=Message("it was not read: {cause}", cause=fault.cause))


def _parse_config(
    config: Config, base: Node, start: LaunchContext, validation: ConfigValidation, log: FaultLog
) -> tuple[Config, list[Fault]]:
    faults: list[Fault] = []
    text = config.text
    if "{file:" in text:
        text = _FILE.sub(lambda match: _expand_file_reference(match, config, base, start, faults, log), text)
    faults = list({fault.line: fault for fault in faults}.values())
    try:
        data = config.node.memoize(_create_parser)(text)
        resolved = _parse_with_env(text, start, validation) if start.env is not None and "{env:" in text else data
    except json.JSONDecodeError as error:
        line = text.split("\n")[error.lineno - 1]
        if start.env is None and any(match[1] for match in _BARE_REFERENCE.finditer(line)):
            log.add(LoadOutcome.UNDECIDED, config.node, Kind.CONFIG, describe_unresolved(error.lineno))
            return config, faults
        return config, [*faults, _describe_syntax_error(error)]
    if isinstance(data, dict) and isinstance(resolved, dict):
        data = data if resolved is data else _merge_safe_values(data, resolved)
        config = replace(config, data=data, resolved=resolved)
    for mismatch in validation.schema.iter_mismatches(resolved):
        line_number = config.get_line(mismatch.path)
        if mismatch.is_unresolved:
            log.add(LoadOutcome.UNDECIDED, config.node, Kind.CONFIG, describe_unresolved(line_number))
        else:
            faults.append(diagnose_type_mismatch(config.redact_mismatch(mismatch), line_number))
    for key, fault in validation.forbidden_keys.items():
        if key in config.data:
            faults.append(fault._replace(line=config.get_line((key,))))
    return config, faults


def _create_parser(node: Node) -> Callable[[str], Any]:
    """Return a parser for `node`, memoized by text because the text depends on the included files."""

    def parse(text: str) -> Any:
        return jsonc.parse_jsonc(
            _BARE_REFERENCE.sub(_quote_reference, jsonc.strip_comments(text))
            if UNRESOLVED_VARIABLE.search(text)
            else text
        )

    return cache(parse)


def _parse_with_env(text: str, start: LaunchContext, validation: ConfigValidation) -> Any:
    try:
        return jsonc.parse_jsonc(_substitute_env(text, start))
    except json.JSONDecodeError:
        if not validation.escapes_variables:
            raise
    return jsonc.parse_jsonc(_ENV.sub(lambda match: json.dumps(start.get_variable(match[1]))[1:-1], text))


def _expand_file_reference(
    match: re.Match[str], config: Config, base: Node, start: LaunchContext, faults: list[Fault], log: FaultLog
) -> str:
    """Return the text that replaces the `{file:}` reference in `match`."""
    path = match[1] and (match[1] if start.env is None else _substitute_env(match[1], start))
    if not path or "{env:" in path:
        return match[0]
    directory, rest = start.split_base(path, config.node, base)
    file = directory.join(rest)
    if len(config.referenced) + len(faults) >= limits.FILE_REFERENCES:
        raise UnreadableError(
            f"it has more than the limit of {limits.FILE_REFERENCES} `{{file:}}` references",
            ReadFailure.REFERENCE_COUNT,
        )
    line = config.text.count("\n", 0, match.start()) + 1
    if not file.exists or file.kind == DIRECTORY:
        is_local = not file.exists and is_gitignored(file, is_directory=False)
        fault = _describe_missing_file(match[0], line, is_local)
        if not is_local or not _is_shared(config, start):
            faults.append(fault)
            return ""
        # A scan must hold for every developer, and those who have created the file see no fault.
        config.referenced.append(file)
        log.add(LoadOutcome.LOCAL_FILE, config.node, Kind.CONFIG, fault)
        log.add(LoadOutcome.UNDECIDED, config.node, Kind.CONFIG, fault)
        return match[0]
    config.referenced.append(file)
    if start.env is None and file.tree.is_ignored(file.real.path):
        return match[0]  # People keep keys in such files, and a description would publish them.
    data = read_content(file) if file.kind == FILE else None
    if data is None:
        log.add(LoadOutcome.UNDECIDED, config.node, Kind.CONFIG, describe_unresolved(line))
        return match[0]
    if sum(len(read_content(node) or b"") for node in config.referenced) > 4 * limits.FILE_BYTES:
        raise UnreadableError(
            f"its `{{file:}}` references pass the limit of {4 * limits.FILE_BYTES // 2**20} MiB",
            ReadFailure.REFERENCE_SIZE,
        )
    if _is_in_prompt(config.text, match.start()):
        log.check_readable(file, Kind.CONFIG)
    # With its braces escaped, a `{env:}` in the included text stays text, as it does in OpenCode.
    return json.dumps(data.decode("utf-8", "replace").strip())[1:-1].replace("{", "\\u007b")


def _describe_missing_file(reference: str, line: int, is_local: bool) -> Fault:
    quoted = Message("`{reference}`", reference=truncate_text(reference, 100))
    if is_local:
        return describe_missing_local_file(quoted, line)._replace(code=FaultCode.MISSING_FILE, variant="local-file")
    return Fault(FaultCode.MISSING_FILE, Message("{quoted} names a file that does not exist", quoted=quoted), line)


def _is_shared(config: Config, start: LaunchContext) -> bool:
    """Return True if `config` is evaluated for every clone of the repository, not for one user."""
    tree = config.node.tree
    return start.env is None and tree.is_confined and not tree.is_ignored(config.node.path)


def _is_in_prompt(text: str, offset: int) -> bool:
    """Return True if `offset` is inside a prompt string. Only then is a secret in the included file a fault."""
    return bool(re.search(r'"(?:prompt|system|template)"\s*:\s*"[^"]*$', text[max(0, offset - 2000) : offset]))


def _substitute_env(text: str, start: LaunchContext) -> str:
    return _ENV.sub(lambda match: start.get_variable(match[1]), text)


def _quote_reference(match: re.Match[str]) -> str:
    return json.dumps(match[1]) if match[1] else match[0]


def _merge_safe_values(raw: Any, resolved: Any) -> Any:
    """Return `raw` with only the booleans, modes and permission decisions taken from `resolved`."""
    if isinstance(raw, dict) and isinstance(resolved, dict):
        return {key: _merge_safe_values(value, resolved.get(key, value)) for key, value in raw.items()}
    is_safe = isinstance(resolved, bool) or resolved in ("allow", "ask", "deny", "primary", "subagent", "all")
    return resolved if is_safe else raw


def describe_unresolved(line: int) -> Fault:
    cause = Message("it depends on a `{{env:}}` or `{{file:}}` value that a scan does not read")
    return Fault(FaultCode.NOT_FOLLOWED, cause, line)


def _describe_syntax_error(error: json.JSONDecodeError) -> Fault:
    if not error.doc.strip():
        cause = Message("the config contains only comments or whitespace, and no JSON")
        return Fault(FaultCode.JSON_SYNTAX, cause, 1, "no-json")
    if "\0" in error.doc[:8]:
        return Fault(FaultCode.JSON_SYNTAX, Message("the config is saved as UTF-16"), 1, "encoding")
    problem = error.msg.removesuffix(" at").removesuffix(" starting")
    cause = Message("the config is not valid JSON ({problem})", problem=problem[0].lower() + problem[1:])
    return Fault(FaultCode.JSON_SYNTAX, cause, error.lineno)
