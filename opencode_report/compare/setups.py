"""Compares what OpenCode loads in one directory under two profiles, such as V1 and V2."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from opencode_report.compare import version_differences
from opencode_report.compare.difference import LoadDifference
from opencode_report.compare.matching import Matcher, get_content_key, get_name_key, match_items
from opencode_report.enums import BREAKING_DIFFERENCES, READ_STATUSES, DifferenceKind, ExtensionKind, Kind, Status
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import FaultLog, read_content, read_normalized
from opencode_report.loaders.opencode.definitions.commands import CommandSource
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.extensions.extension import Extension
from opencode_report.loaders.opencode.extensions.plugins import V1_PLUGIN_CODE
from opencode_report.loaders.opencode.instructions import AGENTS, CLAUDE, CONTEXT
from opencode_report.loaders.opencode.load_status import get_instruction_status
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.names import SKILL_NAME, TUI_CONFIG_NAMES
from opencode_report.messages import Message, format_sentence, public
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node

_SLASH_COMMAND = compile_lazily(rb"/(?<![^\s`(*\"']/)([\w-]++)(?!/|\.\w)")
_ERROR_EFFECTS = (
    LoadOutcome.DROPPED,
    LoadOutcome.SKIPPED,
    LoadOutcome.UNRESTRICTED,
    LoadOutcome.DENIAL_LOST,
    LoadOutcome.BROKEN_LINK,
)
_DISABLING_EFFECTS = (LoadOutcome.PLUGIN_LOST, LoadOutcome.SKIPPED, LoadOutcome.MISREAD_SERVER)
_COMPARED_KINDS = (ExtensionKind.MCP, ExtensionKind.PLUGIN, ExtensionKind.TOOL)
_CHANGED_KEYS = {DifferenceKind.RENAMED: "name", DifferenceKind.MODE: "mode"}
_TUI_IGNORED = Fault(
    "tui",
    Message("V2 does not read a project's tui.json"),
    advice=Message("Port the plugin to V2's API, and list it under `plugins` in opencode.json."),
)
# The reason and the advice for a change that no fault explains.
_DEFAULT_MESSAGES = {
    DifferenceKind.RENAMED: ("V1 takes the name from `name`, and V2 from the path.", "Make `name` and the path agree."),
    DifferenceKind.WINNER: ("Another copy takes precedence.", "Keep one copy, or make the others symlinks to it."),
    DifferenceKind.MODE: (
        "Without `mode`, an agent is `all` in V1 and `primary` in V2.",
        "Set `mode` in its front matter.",
    ),
    DifferenceKind.HIDDEN: (
        "The model is no longer told about it.",
        "Remove the setting that hides it, unless people are meant to start it themselves.",
    ),
    DifferenceKind.UNVERIFIED: (
        "V1 and V2 have different plugin APIs, and the plugin's text does not show which of them it uses.",
        "Check that its default export has an `id`, a `server` function for V1 and a `setup` function for V2.",
    ),
}


def compare_instructions(old: list[Node], new: list[Node], after: LoadedConfiguration) -> Iterator[LoadDifference]:
    """Yield the instruction files lost and gained. They are matched by content, so a symlink or a copy counts."""
    for lost, gained in match_items(old, new, lambda file: read_normalized(file) or file.identity):
        if lost and not gained and read_content(lost) != b"":
            fix = Message("Merge it into an AGENTS.md, or list it under `instructions` in opencode.json.")
            if lost.name in (CLAUDE, CONTEXT) and not lost.directory.get_child(AGENTS).exists:
                fix = Message("Rename it to AGENTS.md, and leave {name} as a symlink to that.", name=public(lost.name))
            status, reason, _ = get_instruction_status(lost, after, FaultLog())
            yield LoadDifference(
                Kind.INSTRUCTION,
                lost.display_path,
                DifferenceKind.LOST,
                lost,
                Status.LOADED,
                status,
                format_sentence(reason),
                fix,
            )
        elif gained and not lost and read_content(gained) != b"":
            yield LoadDifference(
                Kind.INSTRUCTION, gained.display_path, DifferenceKind.GAINED, gained, None, Status.LOADED
            )


def compare_definitions(before: LoadedConfiguration, after: LoadedConfiguration) -> Iterator[LoadDifference]:
    """Yield every difference other than those in the instruction files."""
    differences = [
        LoadDifference(Kind.CONFIG, fault.node.display_path, DifferenceKind.BLOCKS, fault.node).with_reason(fault)
        for fault in (after.blockers if before.can_start is not False else ())
    ]
    differences += _diff_definitions(before, after)
    yield from differences
    if before.profile.version == after.profile.version:
        return
    yield from _find_lost_slash_commands(before, after)
    faults = {fault.written: fault for fault in after.faults if fault.effect in _DISABLING_EFFECTS}
    extensions = list(_diff_extensions(before, after, faults))
    yield from extensions
    reported_nodes = {difference.node for difference in differences if difference.change in BREAKING_DIFFERENCES}
    reported_faults = {
        faults.get(difference.name) for difference in extensions if difference.change in BREAKING_DIFFERENCES
    }
    for fault in after.faults:
        if fault.effect in _ERROR_EFFECTS and fault.node not in reported_nodes and fault not in reported_faults:
            name = fault.entry or fault.node.display_path
            yield LoadDifference(fault.kind, name, DifferenceKind.ERROR, fault.node).with_reason(fault)


def _diff_definitions(before: LoadedConfiguration, after: LoadedConfiguration) -> Iterator[LoadDifference]:
    """Definitions are matched by path where the name changes, and by name where the path does."""
    old_items, new_items = ([item for item in setup.definitions if item.is_loaded] for setup in (before, after))
    old_loaded, new_loaded = Matcher(old_items), Matcher(new_items)
    discovered = Matcher(reversed(after.definitions))  # If a path is discovered twice, the last result applies.
    matched = set(map(get_name_key, old_items))
    for old in old_items:
        same_path = discovered.find(old, _get_path_key)
        new = new_loaded.find(same_path if same_path and same_path.status in READ_STATUSES else old, get_name_key)
        winner_key = same_path and same_path.winner and _get_path_key(same_path.winner)
        is_name_clash = new and winner_key == _get_path_key(new) and old_loaded.find(new, _get_path_key)
        fault = same_path.fault if same_path else None
        if new and (not is_name_clash or _has_same_content(old, new)):
            matched.add(get_name_key(new))
            yield from _diff_pair(old, new, fault, before, after)
        elif same_path:
            lost = _build_difference(old, DifferenceKind.LOST, Status.LOADED, same_path.status)
            is_shadowed = same_path.status == Status.SHADOWED
            fix = _format_rename_advice(old, same_path) if is_shadowed else Message("Define it in one place only.")
            yield lost._replace(reason=format_sentence(same_path.reason), fix=fix).with_reason(fault)
        else:
            lost = _build_difference(old, DifferenceKind.LOST, Status.LOADED, None)
            reason = Message("It is not in a place where that version looks.")
            yield lost._replace(reason=reason, fix=Message("Move it to where both versions look."))
    for name, agent in before.agents.items():
        if agent.is_usable and not agent.parts and name in after.agents:  # a built-in agent
            yield from _diff_permissions(name, name, None, before, after)
    for new in new_items:
        if get_name_key(new) not in matched:
            yield _build_difference(new, DifferenceKind.GAINED, None, Status.LOADED)


def _diff_pair(
    old: Definition, new: Definition, fault: Fault | None, before: LoadedConfiguration, after: LoadedConfiguration
) -> Iterator[LoadDifference]:
    if new.name != old.name:
        fix = _format_rename_advice(old, new)
        yield _build_difference(old, DifferenceKind.RENAMED, old.name, new.name)._replace(fix=fix)
    if not _has_same_content(old, new):
        yield _build_difference(old, DifferenceKind.WINNER, old.node.display_path, new.node.display_path, fault)
    if old.is_advertised and not new.is_advertised:
        yield _build_difference(old, DifferenceKind.HIDDEN, "advertised", DifferenceKind.HIDDEN, fault)
    if old.kind == Kind.AGENT:
        if (old_mode := before.agents[old.name].mode) != (new_mode := after.agents[new.name].mode):
            yield _build_difference(old, DifferenceKind.MODE, old_mode, new_mode, fault)
        yield from (
            found.with_reason(fault) for found in _diff_permissions(old.name, new.name, old.node, before, after)
        )


def _diff_permissions(
    old_name: str, new_name: str, node: Node | None, before: LoadedConfiguration, after: LoadedConfiguration
) -> Iterator[LoadDifference]:
    """Yield the first restriction that an agent loses, at `node` or else at the config that holds the rule."""
    old, new = before.get_policy(before.agents[old_name]), after.get_policy(after.agents[new_name])
    if change := version_differences.find_lost_restriction(new_name, old, new):
        configs = {
            layer.block.node.real.display_path: layer.block.node
            for s in (before, after)
            for layer in s.top_level.layers
        }
        if node := node or configs.get(change.before.path or change.after.path or ""):
            states = version_differences.describe_states(change, old, new)
            cause = version_differences.describe_cause(change, old_name, after)
            lines = (rule.line for rule in (change.before, change.after) if rule.path == node.real.display_path)
            difference = LoadDifference(Kind.AGENT, old_name, DifferenceKind.UNRESTRICTED, node, *states, *cause)
            yield difference._replace(line=next(lines, None))


def _diff_extensions(
    before: LoadedConfiguration, after: LoadedConfiguration, faults: dict[str | None, Fault]
) -> Iterator[LoadDifference]:
    """`faults` are those that disable an extension in `after`, by the extension's name."""
    old_items, new_items = (
        [item for item in setup.extensions if item.is_enabled and item.kind in _COMPARED_KINDS]
        for setup in (before, after)
    )
    disabled = {item.name for item in before.extensions if not item.is_enabled}
    # One version may load a local plugin from a config entry, and the other by its directory.
    key_functions = (lambda item: (item.kind, item.name, item.code is None), lambda item: item.code and item.code.real)
    for old, new in match_items(old_items, new_items, *key_functions):
        is_refused = old and old.name in faults and faults[old.name].code == V1_PLUGIN_CODE
        if old and (is_refused or not new):
            fault = _TUI_IGNORED if old.node.name in TUI_CONFIG_NAMES else faults.get(old.name)
            yield _build_difference(old, DifferenceKind.LOST, Status.LOADED, None, fault)
        elif old and old.kind == ExtensionKind.PLUGIN and old.code:
            yield _build_difference(old, DifferenceKind.UNVERIFIED, Status.LOADED, None)
        elif new and not old and new.name in disabled:
            yield _build_difference(new, DifferenceKind.UNRESTRICTED, "off", "on", faults.get(new.name))
        elif new and not old and new.name not in faults:  # A fault means that a path was parsed as a package name.
            yield _build_difference(new, DifferenceKind.GAINED, None, Status.LOADED)


def _find_lost_slash_commands(before: LoadedConfiguration, after: LoadedConfiguration) -> Iterator[LoadDifference]:
    """Yield the skills that the instructions call as `/name`, if `after` has no such command."""
    names = {name for name, command in before.commands.items() if command.source == CommandSource.SKILL}
    names = (names & before.skills.keys()) - after.commands.keys()
    files = before.list_instructions() if names and not after.profile.skills_are_commands else []
    callers = {name: file for file in files for name in file.memoize(_extract_slash_commands) if name in names}
    for name, file in callers.items():
        reason = Message(
            "`{path}` calls the skill as `/{name}`, and {version} has no slash commands for skills.",
            path=public(file.display_path),
            name=public(name),
            version=public(after.profile.title),
        )
        fix = Message("Add `.opencode/commands/{name}.md`, which tells the agent to use the skill.", name=public(name))
        yield LoadDifference(
            Kind.COMMAND, name, DifferenceKind.LOST, before.skills[name].node, Status.LOADED, None, reason, fix
        )


def _extract_slash_commands(file: Node) -> list[str]:
    return [name.decode() for name in dict.fromkeys(_SLASH_COMMAND.findall(read_content(file) or b""))]


def _format_rename_advice(old: Definition, new: Definition) -> Message:
    """Return the advice for a changed name. Configs and prompts use V1's name, so the path must change."""
    name = next((public(item.name) for item in (old, new) if item.name != item.path_name), None)
    if old.kind != Kind.SKILL:
        return Message("Rename the file to `{name}.md`.", name=name) if name else Message("Rename the file.")
    if name and SKILL_NAME.fullmatch(name):
        return Message("Rename its directory to `{name}`.", name=name)
    if name and new.is_loaded and SKILL_NAME.fullmatch(old.path_name):
        return Message("Set `name` to `{name}`, and update what refers to the old name.", name=public(old.path_name))
    if name:
        return Message("Give it a `name` of lowercase letters, digits and hyphens, and rename its directory to match.")
    return Message("Give it another `name`, and rename its directory to match.")


def _build_difference(
    item: Definition | Extension,
    change: DifferenceKind,
    before: str | None,
    after: str | None,
    fault: Fault | None = None,
) -> LoadDifference:
    reason, fix = map(public, _DEFAULT_MESSAGES[change]) if change in _DEFAULT_MESSAGES else (None, None)
    key = _CHANGED_KEYS.get(change)
    line = item.get_line(key) if key and isinstance(item, Definition) else item.line
    difference = LoadDifference(Kind(item.kind), item.name, change, item.node, before, after, reason, fix, line)
    return difference.with_reason(fault)


def _get_path_key(definition: Definition) -> Hashable:
    return definition.kind, definition.node, definition.key


def _has_same_content(old: Definition, new: Definition) -> bool:
    if old.config or new.config:
        return _get_path_key(old) == _get_path_key(new)
    return old.node.real is new.node.real or get_content_key(old) == get_content_key(new)
