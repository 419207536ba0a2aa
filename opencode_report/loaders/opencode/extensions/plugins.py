"""Plugins and custom tools: the files that each version discovers, and the entries that a config lists."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

from opencode_report.enums import ExtensionKind, Kind
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.files import FaultLog, read_content, read_json_object
from opencode_report.loaders.opencode.config import Config, ConfigValidation, read_config
from opencode_report.loaders.opencode.extensions.extension import Extension, create_file_extension
from opencode_report.loaders.opencode.launch_context import LaunchContext, filter_existing
from opencode_report.loaders.opencode.load_order import LoadStep
from opencode_report.loaders.opencode.names import TUI_CONFIG_NAMES
from opencode_report.messages import Message, public
from opencode_report.parsers.command_sources.command_lines import UNKNOWN, CommandSources
from opencode_report.parsers.command_sources.packages import parse_local_file, parse_npm_spec
from opencode_report.parsers.validation import UNRESOLVED_VARIABLE, define_record
from opencode_report.parsers.yaml_values import KeyPath
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.gitignore import is_gitignored
from opencode_report.vfs.tree import DIRECTORY, FILE, OUTSIDE, Node, is_absolute

V1_PLUGIN_CODE = "plugin:v1"
_DISCOVERED_SUFFIXES = (".ts", ".js")
_SUFFIXES = (".ts", ".tsx", ".js", ".mjs", ".cjs")
_HELPER_DIRECTORIES = ("lib", "src", "shared", "utils", "test", "tests", "node_modules")
_V2_SELECTOR = compile_lazily(r"-.+|\*|opencode\.[\w.-]+|[\w.-]+\.\*")
_DEFAULT_EXPORT = compile_lazily(rb"export\s+default\b|export\s*\{[^}]{0,2000}\bdefault\b|\bexports\b")
_DEFAULT_FUNCTION = compile_lazily(rb"(?m)^export\s+default\s+(?:\(?async|function)\b")
# The function's name, or an import of a value, which may supply it. Node's modules and V1's own package cannot.
_MAY_DEFINE_SETUP = compile_lazily(
    rb"\b(?:setup|effect|require)\b|\bimport\s*\(|\bfrom\s*[\"'](?!node:|@opencode-ai/|(?:fs|path|os)[\"'/])"
)
_TUI_VALIDATION = ConfigValidation(define_record(), LoadOutcome.SKIPPED)


class PluginEntry(NamedTuple):
    config: Config
    key: KeyPath
    spec: str
    raw_value: Any

    def log_fault(self, effect: LoadOutcome, code: str, cause: str, log: FaultLog, expected: str = "") -> None:
        """Log a fault at this entry. `expected` is the path that would work, if there is one."""
        line, variant = self.config.get_line(self.key), "plugin:wrong-path" if expected else ""
        fault = Fault(f"plugin:{code}", cause, line, variant, expected=expected, written=self.to_extension().name)
        log.add(effect, self.config.node, Kind.CONFIG, fault)

    @property
    def is_selector(self) -> bool:
        """Whether V2 takes the entry to turn other plugins on or off."""
        return bool(_V2_SELECTOR.fullmatch(self.spec))

    @property
    def label(self) -> str:
        """The entry as messages show it. Only a relative path is safe to publish in full."""
        return f"`{self.spec}`" if re.fullmatch(r"[\w.][\w./@-]*", self.spec) else f"`{_get_basename(self.spec)}`"

    def to_extension(self, code: Node | None = None) -> Extension:
        is_path = _is_path_v1(self.spec) and not UNRESOLVED_VARIABLE.search(self.spec)
        source = parse_local_file(self.spec) if is_path else parse_npm_spec(self.spec)
        match = re.match(r"((?:@[\w.-]+/)?\w[\w.-]*)(?:@|$)", self.spec)
        name = match[1] if match and not self.spec.startswith("git@") else _get_basename(self.spec)
        line, as_json = self.config.get_line(self.key), json.dumps(self.raw_value, sort_keys=True)
        return Extension(
            ExtensionKind.PLUGIN,
            name,
            self.config.node,
            CommandSources.from_sources(source),
            line,
            entry=as_json,
            code=code,
        )


def iter_plugin_entries(config: Config, *keys: str) -> Iterator[PluginEntry]:
    """Yield the entries of the lists at the dotted `keys`."""
    for key in keys:
        section, _, name = key.rpartition(".")
        items = (config.get_section(section) if section else config.data).get(name)
        for index, item in enumerate(items if isinstance(items, list) else ()):
            spec = item.get("package") if isinstance(item, dict) else item
            spec = spec[0] if isinstance(spec, list) and spec else spec
            if spec and isinstance(spec, str):
                yield PluginEntry(config, (*key.split("."), str(index)), spec, item)


def list_plugin_names(config: Config) -> list[str]:
    """Return the plugins that `config` lists, with URLs and absolute paths reduced to their last component."""
    specs = (entry.spec for entry in iter_plugin_entries(config, "plugin", "plugins"))
    return [_get_basename(spec) if "://" in spec or spec[0] == "~" or is_absolute(spec) else spec for spec in specs]


def _get_basename(spec: str) -> str:
    return re.split(r"[\\/]", spec.partition("?")[0].rstrip("/"))[-1]


def _is_path_v1(spec: str) -> bool:
    return spec.startswith((".", "file://")) or is_absolute(spec)


def _is_path_v2(spec: str) -> bool:
    return spec.startswith(("./", "../", "file://")) or is_absolute(spec)


def load_plugins_v1(
    start: LaunchContext, directories: list[Node], configs: list[Config], log: FaultLog
) -> list[Extension]:
    extensions = [entry for directory in directories for entry in _discover_files(directory, ExtensionKind.PLUGIN)]
    for config in configs:
        extensions += _load_entries(
            start, list(iter_plugin_entries(config, "plugin")), _is_path_v1, _find_entry_point_v1, log
        )
        v1_specs = {entry.spec for entry in iter_plugin_entries(config, "plugin")}
        for entry in iter_plugin_entries(config, "plugins"):
            if entry.spec not in v1_specs and not entry.is_selector:
                cause = f"{entry.label} is listed under `plugins`, which only V2 reads"
                entry.log_fault(LoadOutcome.PLUGIN_LOST, "key", cause, log)
    extensions += [tool for directory in directories for tool in _discover_files(directory, ExtensionKind.TOOL)]
    for directory in directories:
        _log_undiscovered(directory, extensions, log)
    return _deduplicate_extensions(extensions, configs, ("plugin",)) + _load_tui_plugins(start, directories, log)


def read_tui_config(file: Node, start: LaunchContext, log: FaultLog) -> Config:
    return read_config(LoadStep(file), start, _TUI_VALIDATION, log)


def _load_tui_plugins(start: LaunchContext, directories: list[Node], log: FaultLog) -> list[Extension]:
    """Return the plugins that V1's terminal UI loads from tui.json. It skips an invalid file silently."""
    parents = [*directories, *(start.directories[::-1] if start.has_project_config else ())]
    files = filter_existing(parent.get_child(name) for parent in parents for name in TUI_CONFIG_NAMES)
    extensions, configs = [], []
    for file in files:
        read_log = FaultLog()
        configs.append(config := read_tui_config(file, start, read_log))
        if any(fault.effect == LoadOutcome.UNDECIDED for fault in read_log.faults):
            extensions.append(Extension(ExtensionKind.PLUGIN, "…", file, UNKNOWN))
        entries = list(iter_plugin_entries(config, "plugin" if "plugin" in config.data else "tui.plugin"))
        extensions += _load_entries(start, entries, _is_path_v1, _find_entry_point_v1, log)
    return _deduplicate_extensions(extensions, configs, ("plugin", "tui"))


def load_plugins_v2(
    start: LaunchContext, directories: list[Node], configs: list[Config], log: FaultLog
) -> list[Extension]:
    extensions = []
    for directory in directories:
        extensions += _discover_files(directory, ExtensionKind.PLUGIN)
        for child in _list_children(directory, ExtensionKind.PLUGIN):
            if child.kind == DIRECTORY and (code := _find_entry_point_v2(child)):
                extensions.append(create_file_extension(ExtensionKind.PLUGIN, child.name, code))
        for tool in _discover_files(directory, ExtensionKind.TOOL):
            cause = "V2 does not read a `tools` directory"
            fault = Fault("tool", cause, written=tool.name)
            log.add(LoadOutcome.PLUGIN_LOST, tool.node, Kind.CONFIG, fault)
    discovered = {plugin.code.real for plugin in extensions if plugin.code}
    for config in configs:
        listed = [entry for entry in iter_plugin_entries(config, "plugin", "plugins") if not entry.is_selector]
        listed = [entry for entry in listed if _resolve_target(entry).real not in discovered]
        extensions += _load_entries(start, listed, _is_path_v2, _find_entry_point_v2, log)
    extensions = _deduplicate_extensions(extensions, configs, ("plugin", "plugins"))
    for plugin in extensions:
        if plugin.code and plugin.code.memoize(_lacks_v2_export):
            cause = Message("V2 refuses the plugin `{name}`, which is written for V1", name=public(plugin.name))
            log.add(
                LoadOutcome.PLUGIN_LOST,
                plugin.code,
                Kind.CONFIG,
                Fault(V1_PLUGIN_CODE, cause, written=plugin.name),
            )
    return extensions


def _lacks_v2_export(file: Node) -> bool:
    """Return True only if the text of `file` shows that its default export has no `setup` or `effect` function."""
    code = read_content(file) if file.name.endswith(_SUFFIXES) else None
    if not code or b"export" not in code:
        return False
    if not _DEFAULT_EXPORT.search(code) or _DEFAULT_FUNCTION.search(code):
        return True
    return not _MAY_DEFINE_SETUP.search(code)


def _deduplicate_extensions(
    extensions: list[Extension], configs: list[Config], keys: tuple[str, ...]
) -> list[Extension]:
    """Keep the last of `extensions` for each file or package. Add a placeholder for each unresolved plugin list."""
    last = {(item.kind, item.code.real if item.code else _get_package_key(item)): item for item in extensions}
    unknown = [
        Extension(ExtensionKind.PLUGIN, "…", config.node, UNKNOWN, config.get_line((key,)))
        for config in configs
        for key in keys
        if isinstance(value := config.data.get(key), str) and UNRESOLVED_VARIABLE.search(value)
    ]
    return [*last.values(), *unknown]


def _get_package_key(plugin: Extension) -> object:
    return plugin.name, tuple(source.name for source in plugin.launch.sources)


def _list_children(directory: Node, kind: ExtensionKind) -> list[Node]:
    roots = (directory.get_child(kind.value), directory.get_child(f"{kind}s"))
    return [root.get_child(name) for root in roots for name in sorted(root.list_entries())]


def _discover_files(directory: Node, kind: ExtensionKind) -> list[Extension]:
    files = (file for file in _list_children(directory, kind) if file.kind in (FILE, OUTSIDE))
    return [
        create_file_extension(kind, file.name[:-3], file) for file in files if file.name.endswith(_DISCOVERED_SUFFIXES)
    ]


def _find_module(directory: Node, *stems: str) -> Node | None:
    files = (directory.get_child(stem + suffix) for stem in stems for suffix in _SUFFIXES)
    return next((file for file in files if file.exists), None)


def _find_entry_point_v1(target: Node) -> Node | None:
    if target.kind != DIRECTORY:
        return target
    manifest = target.get_child("package.json")
    return _find_module(target, "index") or (manifest if manifest.exists else None)


def _find_entry_point_v2(target: Node) -> Node | None:
    if target.kind != DIRECTORY:
        return None
    manifest = target.get_child("package.json")
    return _find_module(target, "server", "index") or (manifest if "exports" in read_json_object(manifest) else None)


def _resolve_target(entry: PluginEntry) -> Node:
    path = unquote(entry.spec.removeprefix("file://")) if entry.spec.startswith("file://") else entry.spec
    return entry.config.node.directory.join(path)


def _load_entries(
    start: LaunchContext,
    entries: list[PluginEntry],
    is_path: Callable[[str], bool],
    find_entry_point: Callable[[Node], Node | None],
    log: FaultLog,
) -> Iterator[Extension]:
    for entry in entries:
        target = _resolve_target(entry)
        if UNRESOLVED_VARIABLE.search(entry.spec):
            yield entry.to_extension()
        elif entry.spec.startswith(("~/", "$HOME/", "${HOME}/")):
            cause = f"`{entry.spec.partition('/')[0]}/` is not expanded in the plugin entry {entry.label}"
            entry.log_fault(LoadOutcome.UNDISCOVERED, "home", cause, log)
            yield entry.to_extension()
        elif not is_path(entry.spec):
            if "/" in entry.spec and target.kind == FILE and not find_entry_point(target):
                _log_file_entry(entry, log)  # `./` would not help.
            elif "/" in entry.spec and target.kind in (FILE, DIRECTORY):
                cause = f"{entry.label} does not begin with `./`, so it is taken for a package to download"
                entry.log_fault(LoadOutcome.PLUGIN_LOST, "bare", cause, log, f"./{entry.spec}")
            yield entry.to_extension()
        elif target.kind == OUTSIDE or _is_generated(target):
            yield entry.to_extension()
        elif not target.exists:
            _log_missing(entry, start, log)
        elif code := find_entry_point(target):
            yield entry.to_extension(code)
        elif target.kind == DIRECTORY:
            cause = f"the directory {entry.label} has no `index.ts` or `index.js`"
            entry.log_fault(LoadOutcome.PLUGIN_LOST, "no-index", cause, log)
        else:
            _log_file_entry(entry, log)


def _log_file_entry(entry: PluginEntry, log: FaultLog) -> None:
    entry.log_fault(LoadOutcome.PLUGIN_LOST, "file", f"{entry.label} is a file, and V2 accepts only a directory", log)


def _is_generated(target: Node) -> bool:
    """Return True if `target` is missing but is a build or install output, as in a fresh clone."""
    return not target.exists and ("node_modules" in target.path.split("/") or is_gitignored(target, is_directory=False))


def _log_missing(entry: PluginEntry, start: LaunchContext, log: FaultLog) -> None:
    base = entry.config.node.directory
    directories = [base, base.directory, *start.project_chain] if entry.spec.startswith(".") else []
    candidates = (directory.join(entry.spec + suffix) for directory in directories for suffix in ("", *_SUFFIXES))
    suggestion = next((node for node in candidates if node.kind in (FILE, DIRECTORY) and node.tree is base.tree), None)
    cause, expected = f"the plugin {entry.label} does not exist", ""
    if suggestion:
        path = suggestion.get_path_from(base)
        cause += ", because its path must be complete and starts at the config's directory"
        expected = path if path.startswith("../") else f"./{path}"
    entry.log_fault(LoadOutcome.NO_MATCH, "missing", cause, log, expected)


def _log_undiscovered(directory: Node, loaded: list[Extension], log: FaultLog) -> None:
    """Log the files that V1 misses. One next to an index or a same-named file is assumed to be imported."""
    files = {extension.code.real for extension in loaded if extension.code}
    for kind in (ExtensionKind.PLUGIN, ExtensionKind.TOOL):
        children = _list_children(directory, kind)
        stems = {child.name.rpartition(".")[0] for child in children if child.real in files}
        if "index" in stems:
            continue
        for child in children:
            if child.kind == DIRECTORY and child.name not in (*_HELPER_DIRECTORIES, *stems):
                file = _find_module(child, "index", child.name)
            else:
                file = child if child.name.endswith((".mjs", ".cjs", ".mts")) else None
            if file and file.real not in files:
                searched = f"`.ts` and `.js` files that lie directly in `{child.directory.name}`"
                cause = f"V1 does not load this {kind}, because it looks only for {searched}"
                name = f"{child.directory.name}/{child.name.partition('.')[0]}.ts"
                fault = Fault(f"{kind}:undiscovered", cause, variant="undiscovered", expected=name)
                log.add(LoadOutcome.UNDISCOVERED, file, Kind.CONFIG, fault)
