"""MCP entries that OpenCode misreads or never reads, mostly because they are written for another tool."""

import json
from collections.abc import Iterator
from typing import Any

from opencode_report.advice import ADVICE
from opencode_report.analysis.layout import Exclusions
from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.editor import Editor
from opencode_report.editing.jsonc import JsoncEditor
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import ExtensionKind, RuleFamily, Severity
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import read_json_object
from opencode_report.loaders.opencode.launch_context import filter_existing
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.mcp.entries import FOREIGN_SECTIONS, iter_declarations, list_startable_servers
from opencode_report.loaders.opencode.mcp.normalization import normalize_entry
from opencode_report.loaders.opencode.mcp.schemas import is_server_group
from opencode_report.loaders.opencode.names import CONFIG_NAMES
from opencode_report.messages import Message, join_with_conjunction, public
from opencode_report.parsers.yaml_values import KeyPath
from opencode_report.rules.builders import report_cause, report_reference, select_faults
from opencode_report.rules.examples import build_mcp_config
from opencode_report.rules.rule import RuleScope, rule
from opencode_report.settings import Settings
from opencode_report.vfs.edits import EditError
from opencode_report.vfs.tree import FILE, Node, is_absolute

ORDER = 190
_OTHER_TOOLS_FILES = (".mcp.json", "mcp.json", ".cursor/mcp.json", ".vscode/mcp.json")
_LOOKALIKE_FILES = ("mcp.json", "mcp.jsonc", ".mcp.json")  # in one of OpenCode's own directories
_CLAUDE_SERVER = {".mcp.json": '{"mcpServers": {"notes": {"command": "notes-server"}}}\n'}
_CHANGE_TO_ROOT = 'cd "$(git rev-parse --show-toplevel)"'
_START_FROM_ROOT = Message("Run it with `sh -c`, after `{command}`.", command=public(_CHANGE_TO_ROOT))
_ADD_ENTRIES = Message(
    'Add each server to `mcp` in `opencode.json`, with `"type": "local"` and a `command` list, '
    'or `"type": "remote"` and a `url`.'
)


@rule(
    id="mcp-misread",
    severity=Severity.WARNING,
    title="An MCP entry is not read as it was meant",
    family=RuleFamily.LOADING,
    scope=RuleScope.SETUP,
    advice=ADVICE["mcp"],
    fires=build_mcp_config("notes-server", env={"DIR": "docs"}),
    quiet=build_mcp_config("notes-server", environment={"DIR": "docs"}),
)
def check_mcp_misread(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode silently ignores another tool's keys and variables. The server then starts without its
    arguments or credentials, or not at all.
    """
    faults = [fault for fault in setup.faults if fault.effect == LoadOutcome.MISREAD_SERVER]
    for config in setup.configs:
        for key in FOREIGN_SECTIONS:
            advice = Message("Remove `{key}`, and put its entries under `mcp`, in OpenCode's form.", key=public(key))
            if fault := _find_unread_servers(setup, config.get_section(key), key, f"mcp:{key}", advice):
                fault = fault._replace(line=config.get_line((key,)))
                faults.append(fault.locate(LoadOutcome.MISREAD_SERVER, config.node))
    directories = (step.node for step in setup.profile.list_steps(setup.start) if step.is_directory)
    files = filter_existing(directory.get_child(name) for directory in directories for name in _LOOKALIKE_FILES)
    faults += _find_unread_files(setup, files, LoadOutcome.MISREAD_SERVER)
    return (report_cause(fault, "{n} MCP entries are not read as they were meant.") for fault in faults)


@rule(
    id="mcp-fragile",
    severity=Severity.NOTE,
    title="An MCP entry fails once enabled, or on the other version",
    family=RuleFamily.LOADING,
    advice=ADVICE["mcp"],
    fires=build_mcp_config("notes-server", disabled=True),
    quiet=build_mcp_config("notes-server", enabled=False),
)
def check_mcp_fragile(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """It does no harm now, but it will once the server is turned on, or on the other version of OpenCode."""
    for fault in select_faults(repo, LoadOutcome.FRAGILE_SERVER):
        yield report_cause(fault, "{n} MCP entries will fail once they are turned on, or on the other version.")


@rule(
    id="mcp-relative-path",
    severity=Severity.NOTE,
    title="An MCP server starts from only one directory",
    family=RuleFamily.LOADING,
    scope=RuleScope.SETUP,
    advice=_START_FROM_ROOT,
    fires=build_mcp_config("node", "tools/notes.js") | {"tools/notes.js": ""},
    quiet=build_mcp_config("sh", "-c", f"{_CHANGE_TO_ROOT} && exec node tools/notes.js") | {"tools/notes.js": ""},
)
def check_mcp_relative_path(setup: LoadedConfiguration, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode runs a local server in the directory where the user starts it, and resolves `cwd` from there too. In
    any subdirectory, the server's script is not found.
    """
    for server in setup.extensions:
        entry = (
            json.loads(server.entry) if server.kind == ExtensionKind.MCP and server.is_enabled and server.entry else {}
        )
        command, base = entry.get("command"), server.node.directory
        base = base.directory if base.name == ".opencode" else base
        cwd = str(entry.get("cwd") or ".")
        if not isinstance(command, list) or base not in setup.start.project_chain or is_absolute(cwd):
            continue
        # A program's name without a slash is looked up on the PATH.
        words = [str(word) for index, word in enumerate(command) if index or "/" in str(word)]
        files = (base.join(cwd).join(word) for word in words if not is_absolute(word))
        if script := next((file for file in files if file.kind == FILE), None):
            cause = Message(
                "the MCP server `{name}` names `{path}` by a relative path, so it fails when OpenCode starts in a "
                "subdirectory",
                name=public(server.name),
                path=public(script.get_path_from(base)),
            )
            fault = Fault("relative-path", cause, server.line, written=server.name, advice=_START_FROM_ROOT)
            fault = fault.locate(LoadOutcome.FRAGILE_SERVER, server.node)
            yield report_reference(fault, "{n} MCP servers fail when OpenCode starts in a subdirectory.")


@rule(
    id="mcp-file-unread",
    severity=Severity.NOTE,
    title="MCP servers are configured only for another tool",
    family=RuleFamily.LOADING,
    advice=_ADD_ENTRIES,
    fires=_CLAUDE_SERVER | {"opencode.json": "{}\n"},
    quiet=_CLAUDE_SERVER | build_mcp_config("notes-server"),
)
def check_mcp_file_unread(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """OpenCode reads servers only from its own config. A repository that has no such config gets no finding."""
    if repo.repos and not repo.configs:
        return
    exclusions = Exclusions(settings.exclusion_patterns)
    for setup in repo.loaded.setups:
        files = filter_existing(
            directory.join(path) for directory in setup.start.project_chain for path in _OTHER_TOOLS_FILES
        )
        for fault in _find_unread_files(setup, files, LoadOutcome.FOREIGN_SERVER):
            if not exclusions.match_path(fault.path):
                yield report_cause(fault, "{n} files have MCP servers that OpenCode never starts.")


def _find_unread_files(setup: LoadedConfiguration, files: list[Node], effect: LoadOutcome) -> Iterator[Fault]:
    for file in files:
        data = read_json_object(file)
        entries = next((data[key] for key in (*FOREIGN_SECTIONS, "mcp") if isinstance(data.get(key), dict)), data)
        if fault := _find_unread_servers(setup, entries, file.name, "mcp:file", _ADD_ENTRIES):
            yield fault.locate(effect, file)


def _find_unread_servers(
    setup: LoadedConfiguration, entries: dict[str, Any], source: str, code: str, advice: str
) -> Fault | None:
    """Return a fault for the servers in `entries`, from the file or key `source`, that no config has under `mcp`."""
    declared = {entry.name for config in setup.configs for entry in iter_declarations(config)} if entries else ()
    names = tuple(name for name in list_startable_servers(entries) if name not in declared)
    quoted = join_with_conjunction(public(f"`{name}`") for name in names)
    cause = Message(
        "OpenCode does not read `{source}`, so it never starts {names}", source=public(source), names=quoted
    )
    return Fault(code, cause, parts=names, advice=advice) if names else None


@check_mcp_misread.fixer
@check_mcp_fragile.fixer
def rewrite_entries(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Normalize the entries on the diagnostic's line. Those under another tool's key are moved to `mcp` first."""
    editor = state.open_editor(diagnostic.path)
    is_config = state.get_node(diagnostic.path).name in CONFIG_NAMES
    if not (is_config and isinstance(editor, JsoncEditor) and editor.is_valid):
        return
    old_text, guess = editor.text, None
    paths = [path for path in _list_entry_paths(editor) if diagnostic.line in set(_list_lines(editor, path))]
    for section in ((*parent, name) for parent in ((), ("mcp",)) for name in FOREIGN_SECTIONS):
        is_foreign = section[0] != "mcp" or (section in paths and list_startable_servers(editor.get(section)))
        if is_foreign and isinstance(editor.get(section), dict) and editor.get_line(section) == diagnostic.line:
            paths = [path for path in paths if path != section] + _move_section(editor, section)
    if editor.get(("mcp", "enabled")) is True and editor.get_line(("mcp", "enabled")) == diagnostic.line:
        editor.remove(("mcp", "enabled"))  # Servers are enabled by default.
    for path in paths:
        normalized = normalize_entry(editor.get(path), is_native=len(path) == 3)
        _update_value(editor, path, normalized.entry)
        if normalized.is_guess:
            guess = Message("an MCP entry can be corrected in more than one way")
    if editor.text != old_text:
        yield Fix([editor.to_edit()], guess=guess)


def _list_entry_paths(editor: Editor) -> Iterator[KeyPath]:
    section = editor.get(("mcp",))
    if not isinstance(section, dict):
        return
    for name, entry in section.items():
        if name == "servers" and is_server_group(entry):
            yield from (("mcp", name, inner) for inner, value in entry.items() if isinstance(value, dict))
        elif isinstance(entry, dict):
            yield "mcp", name


def _list_lines(editor: Editor, path: KeyPath) -> Iterator[int]:
    """Yield the line of the key at `path`, and those of all keys and items below it."""
    yield editor.get_line(path)
    value = editor.get(path)
    if isinstance(value, list):
        value = dict(enumerate(value))
    if isinstance(value, dict):
        for key in value:
            yield from _list_lines(editor, (*path, str(key)))


def _move_section(editor: JsoncEditor, section: KeyPath) -> list[KeyPath]:
    """Move the entries at `section` to `mcp`, and return their new paths. A redundant `"enabled": true` is dropped."""
    entries = {name: entry for name, entry in editor.get(section).items() if name != "enabled" or entry is not True}
    known = editor.get(("mcp",))
    if known is None:
        editor.rename(section, "mcp")
    elif isinstance(known, dict) and known.keys().isdisjoint(entries):
        for name, entry in entries.items():
            editor.set(("mcp", name), entry)
        editor.remove_but_keep_comments(section)
    else:
        key = public(".".join(section))
        raise EditError(
            Message("`mcp` and `{key}` define the same server, and only its author can merge them", key=key)
        )
    return [("mcp", name) for name, entry in entries.items() if isinstance(entry, dict)]


def _update_value(editor: JsoncEditor, path: KeyPath, new: Any) -> None:
    """Set the value at `path` to `new`. Only keys that differ are edited, so the others keep their comments."""
    old = editor.get(path)
    if not (isinstance(old, dict) and isinstance(new, dict)):
        if old != new or type(old) is not type(new):
            editor.set(path, new)
        return
    removed = [key for key in old if key not in new]
    for key, value in new.items():
        renamed = next((other for other in removed if key != "type" and type(old[other]) is type(value)), None)
        if key not in old and renamed:
            removed.remove(renamed)
            editor.rename((*path, renamed), key)
        _update_value(editor, (*path, key), value)
    if "type" in new and "type" not in old:
        editor.move_before((*path, "type"), next(iter(editor.get(path))))
    for key in removed:
        editor.remove_but_keep_comments((*path, key))
