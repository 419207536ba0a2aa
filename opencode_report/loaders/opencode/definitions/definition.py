"""The record shared by skills, agents and commands, and the functions that read it from a Markdown file."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from opencode_report.enums import Kind, Status
from opencode_report.errors import UnreadableError
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import FaultLog, create_unreadable_fault, read_document
from opencode_report.loaders.opencode import diagnosis
from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.definitions.parsers import ParsedFile, Parser
from opencode_report.loaders.opencode.permissions.reading import Block, Layer
from opencode_report.loaders.symlink_cycles import check_symlink_cycles
from opencode_report.messages import Message, public
from opencode_report.parsers.front_matter import Document
from opencode_report.parsers.validation import Schema
from opencode_report.parsers.yaml_values import KeyPath, to_js_string
from opencode_report.permissions.matching import PermissionRule
from opencode_report.vfs.search import walk_files
from opencode_report.vfs.tree import DIRECTORY, FILE, Node, escape_filename

_REASON_PREFIXES: dict[LoadOutcome, str] = {
    LoadOutcome.BLOCKS: "OpenCode does not start",
    LoadOutcome.DROPPED: "OpenCode ignores it",
    LoadOutcome.UNRESTRICTED: "it loads without its restrictions",
    LoadOutcome.NO_SETTINGS: "it loads without its settings",
}
_WINNER_VERBS = {Status.SHADOWED: "replaces it", Status.MERGED: "is merged over it", Status.DISABLED: "disables it"}
_JAVASCRIPT = Fault("javascript", Message("its front matter opens with `---js`, which asks for JavaScript"), 1)


class Definition(Struct, frozen=True, eq=False):
    """One file or config entry that defines a skill, an agent or a command, and what OpenCode does with it."""

    kind: Kind
    name: str
    node: Node
    path_name: str  # the name that its path or key gives it
    config: Config | None = None  # set if it is written inline
    key: KeyPath = ()  # its key path in that config, or else `agent`, `mode` or `command` for its directory
    document: Document | None = None
    raw_values: dict[str, Any] = {}  # the front matter or the config entry
    settings: dict[str, Any] = {}  # what takes effect, under V1's keys
    rules: list[PermissionRule] = []
    layer: Layer | None = None  # an agent's permission rules as written; `rules` has those that merging keeps
    status: Status = Status.LOADED
    reason: str = ""
    fault: Fault | None = None  # why it does not load as declared
    winner: Definition | None = None  # as it was read, before any merging
    is_certain: bool = True  # False if `winner` only usually wins.
    is_advertised: bool = False  # The model is told about this skill.

    @property
    def is_loaded(self) -> bool:
        return self.status == Status.LOADED

    @property
    def line(self) -> int:
        return self.get_line()

    def get_line(self, *path: str) -> int:
        if self.config:
            return self.config.get_line(self.key + path)
        return self.document.get_key_line(path) if self.document else 1

    def create_block(self, values: dict[str, Any]) -> Block:
        """Wrap `values` so that permission rules can be read from them with their line numbers."""
        return Block(values, self.node, lambda key: self.get_line(*key), self.key if self.config else ())

    def get_string(self, key: str) -> str | None:
        """Return the setting `key` if it is a string, even if OpenCode rejected the definition. Otherwise None."""
        value = self.settings.get(key, self.raw_values.get(key))
        return value if isinstance(value, str) else None

    def with_status(self, status: Status, reason: str) -> Definition:
        return replace(self, status=status, reason=reason)

    def with_fault(self, effect: LoadOutcome, fault: Fault, log: FaultLog) -> Definition:
        """Log `fault`, and return a copy with the status and reason that `effect` gives it."""
        log.add(effect, self.node, self.kind, fault._replace(entry=self.path_name) if self.config else fault)
        status = Status.REJECTED if effect in (LoadOutcome.BLOCKS, LoadOutcome.DROPPED) else self.status
        reason = Message("{lead} because {cause}", lead=public(_REASON_PREFIXES[effect]), cause=fault.cause)
        return replace(self, status=status, reason=reason, fault=fault)

    def with_winner(self, winner: Definition, status: Status, is_certain: bool = True) -> Definition:
        verb = _WINNER_VERBS[status] if is_certain else f"usually {_WINNER_VERBS[status]}"
        reason = Message("`{path}` {verb}", path=public(winner.node.display_path), verb=public(verb))
        return replace(self, status=status, reason=reason, winner=winner, is_certain=is_certain)

    def reject_invalid(
        self, schema: Schema, value: Any, effect: LoadOutcome | None, log: FaultLog
    ) -> Definition | None:
        """Return a copy that does not load, or None if `value` matches `schema`.

        Mismatches are logged with `effect`, or not at all if it is None.
        """
        resolved = self.config and self.config.get_resolved(self.key)
        # Only a config can have `{env:}` and `{file:}` references, and a single one can replace the whole entry.
        mismatches = schema.validate(resolved or value) if self.config else list(schema.iter_mismatches(value))
        if not mismatches and not isinstance(value, dict):
            reason = Message("its content is unknown because it is one `{{env:}}` or `{{file:}}`")
            return self.with_status(Status.IGNORED, reason)
        rejected = None
        for mismatch in mismatches:
            line = self.get_line(*mismatch.path)
            if self.config:
                fault = diagnosis.diagnose_type_mismatch(
                    self.config.redact_mismatch(mismatch._replace(path=self.key + mismatch.path)), line
                )
            else:
                fault = diagnosis.diagnose_type_mismatch(
                    mismatch, line, self.document.get_line_text(line) if self.document else None
                )
            rejected = self.with_fault(effect or LoadOutcome.BLOCKS, fault, log if effect else FaultLog())
        return rejected


Updates = dict[Definition, Definition]  # Maps each definition that merging changes to its replacement.
FileReader = Callable[[Definition, ParsedFile, FaultLog], Definition]


def read_definition(blank: Definition, read: FileReader, parse: Parser, log: FaultLog) -> Definition:
    """Return the definition in the file of `blank`. `read` interprets it, unless it is unreadable.

    `read` must use nothing but its arguments, because the result is cached by the file's content and path, for all
    start directories and edited trees.
    """
    node = blank.node
    document = read_document(node) if node.kind == FILE else None
    if not document or document.first_error:  # V1 parses invalid YAML depending on earlier files.
        return _read_file(blank, read, parse, log)
    cache = node.tree.memoize(_create_cache)(read)
    key = id(document), node.display_path, node.real.display_path, blank.name, blank.key
    if key not in cache:
        own_log = FaultLog()
        cache[key] = _read_file(blank, read, parse, own_log), own_log.faults, document  # This keeps its id unique.
    cached, faults, _ = cache[key]
    if faults:
        log.faults += [fault._replace(node=node if fault.node is cached.node else node.real) for fault in faults]
    layer = cached.layer and Layer(cached.layer.block._replace(node=node), cached.layer.rules)
    return replace(cached, node=node, layer=layer)


def _create_cache(read: FileReader) -> dict[object, tuple[Definition, list[Fault], Document]]:
    return {}


def _read_file(definition: Definition, read: FileReader, parse: Parser, log: FaultLog) -> Definition:
    node, kind = definition.node, definition.kind
    fault = log.check_readable(node, kind)
    if not fault:
        document = read_document(node)
        definition = replace(definition, document=document, raw_values=document.data)
        if document.limit_error:
            fault = create_unreadable_fault(node, kind, document.limit_error)
        elif document.is_javascript:
            fault = _JAVASCRIPT.locate(LoadOutcome.JAVASCRIPT, node, kind)
        else:
            if truncation := node.memoize(_check_description):
                log.add(LoadOutcome.CUT_SHORT, node, kind, truncation)
            return read(definition, parse(document, node), log)
        log.faults.append(fault)
    if fault.effect == LoadOutcome.BROKEN_LINK:
        return definition.with_status(Status.REJECTED, fault.cause)
    if kind != Kind.SKILL:
        log.add(LoadOutcome.UNDECIDED, node, kind, fault)
    reason = Message("what loads is unknown because {cause}", cause=fault.cause)
    return definition.with_status(Status.IGNORED, reason)


def _check_description(file: Node) -> Fault | None:
    return diagnosis.diagnose_truncated_description(read_document(file))


def apply_front_matter(definition: Definition, parsed: ParsedFile, log: FaultLog) -> Definition:
    """Return the agent or command `definition` with the effect of invalid front matter, which is logged."""
    if not parsed.fault:
        return definition
    assert definition.document
    if parsed.is_dropped:
        effect = LoadOutcome.DROPPED
    elif definition.kind == Kind.AGENT and diagnosis.has_restrictions(definition.document):
        effect = LoadOutcome.UNRESTRICTED
    else:
        effect = LoadOutcome.NO_SETTINGS
    return replace(definition, raw_values={}).with_fault(effect, parsed.fault, log)


def apply_front_matter_v1(definition: Definition, parsed: ParsedFile, log: FaultLog) -> Definition:
    """Return the result of `apply_front_matter`, named as V1 names it."""
    definition = apply_front_matter(definition, parsed, log)
    if parsed.is_dropped:
        return definition
    by_path = definition.name + (".md" if definition.node.name == ".md" else "")
    return replace(definition, name=to_js_string(parsed.data.get("name", by_path)))


def find_files(
    directory: Node,
    kind: Kind,
    matches_name: Callable[[str], bool],
    should_enter: Callable[[Node, int], bool],
    log: FaultLog,
    *,
    follows_cycles: bool = True,
) -> list[Node]:
    """Return the files under `directory` that satisfy `matches_name`. Log unreadable directories and bad symlinks."""
    if directory.kind != DIRECTORY:
        if (
            (fault := log.check_readable(directory, kind))
            and fault.effect == LoadOutcome.OUTSIDE
            and kind != Kind.SKILL
        ):
            log.add(LoadOutcome.UNDECIDED, fault.node, kind, fault)
        return []
    cycles: list[Node] = []
    try:
        matches = walk_files(directory, matches_name, should_enter, cycles)
    except UnreadableError as error:
        log.faults.append(create_unreadable_fault(directory, kind, error))
        matches = []
    if follows_cycles and cycles and (fault := check_symlink_cycles(directory, should_enter, cycles)):
        log.add(LoadOutcome.BLOCKS, min(cycles, key=lambda link: link.path).directory, kind, fault)
    for node in matches:
        if not matches_name(node.name):
            log.check_readable(node, kind)
    return [node for node in matches if matches_name(node.name)]


def find_file_definitions(directory: Node, stem: str, log: FaultLog) -> list[Definition]:
    """Return a blank definition, named after its path, for each Markdown file in `stem` and its plural (`agents`)."""
    kind, blanks = Kind.COMMAND if stem == "command" else Kind.AGENT, []
    for root in (directory.get_child(stem), directory.get_child(stem + "s")):
        for node in find_files(root, kind, lambda name: name.endswith(".md"), lambda *_: stem != "mode", log):
            name = escape_filename(node.path[len(root.path) + 1 :]).removesuffix(".md")
            blanks.append(Definition(kind, name, node, name, key=(stem,)))
    return blanks


def iter_inline_definitions(config: Config, key: str) -> Iterator[tuple[Definition, Any]]:
    kind = Kind.COMMAND if key.startswith("command") else Kind.AGENT
    for name, value in config.get_section(key).items():
        raw = value if isinstance(value, dict) else {}
        yield Definition(kind, name, config.node, name, config, (key, name), raw_values=raw), value


def mark_shadowed(definitions: list[Definition], is_certain: bool = True) -> list[Definition]:
    """Return `definitions`, with each loaded one marked as shadowed by the last one with its name."""
    winners = {definition.name: definition for definition in definitions if definition.is_loaded}
    return [
        definition.with_winner(winners[definition.name], Status.SHADOWED, is_certain)
        if definition.is_loaded and winners[definition.name] is not definition
        else definition
        for definition in definitions
    ]


def mark_merged(parts: list[Definition]) -> list[Definition]:
    """Return `parts`, with all but the last marked as merged into it."""
    return [part.with_winner(parts[-1], Status.MERGED) for part in parts[:-1]] + parts[-1:]


def pick_settings(values: dict[str, Any], *keys: str) -> dict[str, Any]:
    picked = {key: values[key] for key in keys if key in values}
    if isinstance(model := picked.get("model"), dict):
        picked["model"] = f"{model['providerID']}/{model['model']}"
    return picked
