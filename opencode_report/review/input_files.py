"""Finds every file of a repository that either OpenCode version or another tool reads, runs or is sent to.

The search starts from what the loaders open and from the tools' own directories, and follows the paths that those files
name. A file too many costs the reviewer a line, and a file too few hides a change, so doubtful paths are included.
"""

from __future__ import annotations

import re
import tomllib
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import Any, NamedTuple

from opencode_report.analysis.layout import Exclusions, compute_layout
from opencode_report.analysis.skill_files import list_support_files
from opencode_report.enums import Kind, SourceKind, Version
from opencode_report.errors import UnreadableError
from opencode_report.loaders.files import read_content, read_json_object, read_text
from opencode_report.loaders.opencode.config_keys import KeyImpact, classify_config_key
from opencode_report.loaders.opencode.config_leaves import ConfigLeaf, iter_config_leaves
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.loader import load_configuration
from opencode_report.loaders.opencode.names import (
    CONFIG_NAMES,
    INSTRUCTION_NAMES,
    OS_METADATA_FILES,
    SKILL_FILE,
    TOOL_DIRECTORIES,
)
from opencode_report.loaders.opencode.profiles import PROFILES
from opencode_report.loaders.other_tools.registry import detect_tools, load_tool
from opencode_report.parsers import jsonc
from opencode_report.parsers.command_sources.command_lines import analyze_command
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.repository import RepositoryTree
from opencode_report.vfs.tree import DIRECTORY, FILE, MISSING, OUTSIDE, Node

_CONFIG_PATH = compile_lazily(
    r"(?:.*/)?(?:(?:opencode|tui)\.jsonc?|\.mcp\.json|\.claude/settings(?:\.local)?\.json"
    r"|\.codex/(?:config\.toml|hooks\.json)|\.github/hooks/[^/]+\.json)",
    re.DOTALL,
)
_TOOL_PATH = compile_lazily(
    rf"(?:^|/)(?:{'|'.join(map(re.escape, TOOL_DIRECTORIES))}|\.codex|\.github/(?:instructions|skills|agents|prompts))/"
)
_PROMPT_NAMES = (*INSTRUCTION_NAMES, "AGENTS.override.md", "CLAUDE.local.md")
_MODULE_SUFFIXES = (".ts", ".js", ".tsx", ".jsx", ".mts", ".mjs", ".cts", ".cjs")
_CODE_SUFFIXES = (*_MODULE_SUFFIXES, ".py", ".sh", ".bash", ".zsh", ".ps1", ".bat", ".cmd", ".rb", ".pl", ".php", ".go")
_IMPORT_ENDINGS = ("", *_MODULE_SUFFIXES, *(f"/index{suffix}" for suffix in _MODULE_SUFFIXES))
_PYTHON_ENDINGS = (".py", "/__init__.py", "/__main__.py")
_PACKAGE_MANAGERS = ("npm", "pnpm", "yarn", "bun")
_REGISTRY_FILES = (".npmrc", "bunfig.toml")  # They decide where a package comes from.
CREDENTIAL_KEY_PATH = ("env",)  # A file with this `key_path` is masked like the value of a variable.
_PROMPT_KEYS = ("prompt", "system", "template", "description")
_EXECUTING_IMPACTS = (KeyImpact.RUNS_CODE, KeyImpact.UNKNOWN)

_FILE_REFERENCE = compile_lazily(r"\{file:([^{}]+)\}")
_BASE_PREFIX = compile_lazily(r"file://|(?:\$\{?\w+\}?|\{env:\w+\}|\))[\"']?/")  # such as `"$CLAUDE_PROJECT_DIR"/`
_WORD = compile_lazily(r"[\w@+./-]+")
_RELATIVE_IMPORT = compile_lazily(r"""(?:from|import|require)\s*\(?\s*["'`](\.{1,2}/[^"'`\n]{1,300})["'`]""")
_PYTHON_IMPORT = compile_lazily(r"(?m)^[ \t]*(?:from[ \t]+(\.*)([\w.]*)[ \t]+)?import[ \t]+(\([^()]*\)|[\w., \t]+)")
_SHELL_SUBSTITUTION = compile_lazily(r"!`([^`]+)`")


class InputRole(Enum):
    """How a file is used. A file with several uses has the first of them."""

    CONFIG = auto()
    CODE = auto()
    PROMPT = auto()
    DATA = auto()  # another file in the directory of a tool, a skill or a program
    DOCUMENT = auto()  # a Markdown file that a prompt names


class InputFile(NamedTuple):
    """How one file is used, and the config key or file that names it, if any."""

    role: InputRole
    named_by: str = ""
    key_path: tuple[str, ...] = ()  # Set if the file's content is a config value, and so must be masked as one.


def parse_structured(file: Node) -> Any:
    """Return the value in a JSON, JSONC or TOML `file`, or None if it is another kind of file or is invalid."""
    with suppress(ValueError, UnreadableError, RecursionError):
        if file.name.endswith((".json", ".jsonc")):
            return jsonc.parse_jsonc(read_text(file))
        if file.name.endswith(".toml"):
            return tomllib.loads(read_text(file))
    return None


def find_input_files(tree: RepositoryTree, exclusions: Exclusions, known_paths: Iterable[str]) -> dict[str, InputFile]:
    """Return the input files of `tree` by path. `known_paths` are those of the extensions that a scan has found."""
    seeds = [*_iter_loaded_files(tree, exclusions), *((tree.get_node(path), None) for path in known_paths)]
    queue = deque((file, InputFile(role or _guess_role(file))) for file, role in seeds)
    found: dict[str, InputFile] = {}
    while queue:
        file, use = queue.popleft()
        known = found.get(file.path)
        is_present = file.is_link or file.kind not in (MISSING, DIRECTORY, OUTSIDE)
        if not is_present or file.tree is not tree or tree.is_ignored(file.path):
            continue
        if not known or use.role.value < known.role.value:
            found[file.path] = use._replace(key_path=use.key_path or (known.key_path if known else ()))
            queue.extend(_iter_named_files(file, use))
        elif use.key_path:
            found[file.path] = known._replace(key_path=use.key_path)
    return found


def list_prompt_files(config: Node) -> list[Node]:
    """Return the existing files that `config` includes in a prompt with `{file:}`."""
    return [file for file, use in _iter_config_targets(config, [config.directory]) if use.role is InputRole.PROMPT]


def list_named_texts(text: str, root: Node) -> list[str]:
    """Return the paths of the Markdown and text files that the commands in `text` name, relative to `root`."""
    words = (word for word in _split_words(text) if word.endswith((".md", ".txt")))
    return [file.path for file in _resolve_words(words, [root])]


def _guess_role(file: Node) -> InputRole:
    if _CONFIG_PATH.fullmatch(file.path):
        return InputRole.CONFIG
    is_script = "." not in file.name and (read_content(file) or b"").startswith(b"#!")
    return InputRole.CODE if is_script or file.name.endswith(_CODE_SUFFIXES) else InputRole.DATA


def _iter_loaded_files(tree: RepositoryTree, exclusions: Exclusions) -> Iterator[tuple[Node, InputRole | None]]:
    """Yield what the loaders open in each start directory, and the tools' own files. None means an unknown role."""
    layout = compute_layout(tree, exclusions)
    for path in layout.candidates:
        if (file := tree.get_node(path)).name in _PROMPT_NAMES:
            yield file, InputRole.PROMPT
        elif _TOOL_PATH.search(path) and file.name not in OS_METADATA_FILES:
            yield file, None
        elif file.name in TOOL_DIRECTORIES:  # It is a symlink, so the layout does not list its files.
            yield from ((member, None) for member in (file, *file.memoize(list_support_files).values()))
    for path in filter(_CONFIG_PATH.fullmatch, tree.iter_paths()):
        if not exclusions.match_directory(path):
            yield tree.get_node(path), InputRole.CONFIG
    tools = detect_tools(tree.root)
    for directory in layout.start_directories:
        start = LaunchContext(tree.get_node(directory.path).list_ancestors(), tree.root)
        for version in (Version.V1, Version.V2) if directory.is_owner else ():
            setup = load_configuration(start, PROFILES[version])
            yield from ((file, InputRole.PROMPT) for file in setup.discover_instructions())
            yield from ((item.node, InputRole.PROMPT) for item in setup.definitions if not item.config)
            yield from ((extension.code, InputRole.CODE) for extension in setup.extensions if extension.code)
        for tool in tools if directory.is_owner or directory.instruction_names else ():
            results = load_tool(start, tool).files
            yield from (
                (file.node, InputRole.PROMPT) for file in results if directory.is_owner or file.kind != Kind.SKILL
            )


def _iter_named_files(file: Node, use: InputFile) -> Iterator[tuple[Node, InputFile]]:
    """Yield the files that `file` names, with the use that this gives them."""
    bases = file.directory.list_ancestors()
    if use.role is InputRole.CONFIG:
        yield from _iter_config_targets(file, bases)
    elif use.role is InputRole.CODE:
        for target in _iter_code_targets(file.real, read_text(file)):
            yield target, InputFile(InputRole.CODE, file.display_path)
    elif use.role is InputRole.PROMPT:
        if file.name == SKILL_FILE:
            for member in file.directory.memoize(list_support_files).values():
                yield member, InputFile(_guess_role(member))
        for target, target_use in _iter_prompt_targets(read_text(file), bases, file.display_path):
            # Skills are written for any project, so a bare `README.md` in one is an example, not the file at the root.
            is_example = file.name == SKILL_FILE and target.path == "README.md"
            if not is_example:
                yield target, target_use


def _iter_prompt_targets(text: str, bases: list[Node], named_by: str) -> Iterator[tuple[Node, InputFile]]:
    """Yield the scripts that the shell substitutions in `text` run, and the Markdown files that it names."""
    for target in _resolve_words(_split_words(" ".join(_SHELL_SUBSTITUTION.findall(text))), bases):
        if _guess_role(target) is InputRole.CODE:
            yield target, InputFile(InputRole.CODE, named_by)
    words = (word.removeprefix("@").rstrip(".") for word in _split_words(text) if ".md" in word)
    for target in _resolve_words((word for word in words if word.endswith(".md")), bases):
        if not target.name.upper().startswith("CHANGELOG"):  # Prompts name it as a file to write.
            yield target, InputFile(InputRole.DOCUMENT, named_by)


def _iter_config_targets(config: Node, bases: list[Node]) -> Iterator[tuple[Node, InputFile]]:
    data = parse_structured(config)
    if data is None:  # It may load all the same: a reference outside quotes is no JSON until it is substituted.
        yield from _iter_arguments(_split_words(read_text(config)), bases, config.display_path)
    leaves = list(iter_config_leaves(data, split_lists=False))
    directories = {leaf.key_path[:-1]: leaf.value for leaf in leaves if leaf.key_path[-1:] == ("cwd",)}
    for leaf in leaves:
        text = " ".join(str(item.value) for item in iter_config_leaves([leaf.value], split_lists=True))
        is_prompt = leaf.key_path[-1:] and leaf.key_path[-1] in _PROMPT_KEYS
        for target in _resolve_words(_FILE_REFERENCE.findall(text), bases[:1]):
            role, key_path = (InputRole.PROMPT, ()) if is_prompt else (InputRole.DATA, leaf.key_path)
            yield target, InputFile(role, leaf.dotted_key, key_path)
        if is_prompt:
            yield from _iter_prompt_targets(text, bases, leaf.dotted_key)
        elif config.name not in CONFIG_NAMES or classify_config_key(leaf.key_path) in _EXECUTING_IMPACTS:
            cwd = directories.get(leaf.key_path[:-1])
            extra_bases = [base.join(cwd) for base in bases] if isinstance(cwd, str) else []
            if leaf.key_path[:1] != ("permissions",) and leaf.key_path[-1:] != ("cwd",):
                yield from _iter_command_targets(leaf, _FILE_REFERENCE.sub("", text), extra_bases + bases)


def _iter_command_targets(leaf: ConfigLeaf, text: str, bases: list[Node]) -> Iterator[tuple[Node, InputFile]]:
    """Yield the files that the command line or plugin list `text` names. A program's directory counts as a whole."""
    words = _split_words(text)
    is_plugin = leaf.key_path[:1] in (("plugin",), ("plugins",))
    is_package = (
        any(source.kind == SourceKind.PACKAGE for source in analyze_command(words, {}).sources) if words else False
    )
    named = list(_REGISTRY_FILES) if is_package or is_plugin else []
    if words and words[0] in _PACKAGE_MANAGERS:
        tables = (read_json_object(base.get_child("package.json")).get("scripts") for base in bases)
        scripts = [str(table[word]) for table in tables if isinstance(table, dict) for word in words if word in table]
        named += ["package.json"] if scripts else []
        words += _split_words(" ".join(scripts))
    for previous, word in zip(["", *words], words, strict=False):
        named += [word, *(word.replace(".", "/") + ending for ending in _PYTHON_ENDINGS if previous == "-m")]
        is_program = is_plugin or (leaf.key_path[-1:] in (("command",), ("args",)) and not is_package)
        if is_program and ("/" in word or previous.startswith("--")) and word.strip("./"):
            for directory in (node for base in bases if (node := base.join(word)).kind == DIRECTORY):
                for member in directory.memoize(list_support_files).values():
                    yield member, InputFile(_guess_role(member), leaf.dotted_key)
    for stem in (word.rpartition("/")[2].partition("@")[0] for word in words if is_plugin):
        for settings in _resolve_words((f"{stem}.json", f"{stem}.jsonc"), bases):  # the plugin's own config
            yield settings, InputFile(InputRole.DATA)
    program = words[0] if words and leaf.key_path[-1:] == ("command",) else None
    yield from _iter_arguments(named, bases, leaf.dotted_key, program)


def _iter_arguments(
    words: list[str], bases: list[Node], named_by: str, program: str | None = None
) -> Iterator[tuple[Node, InputFile]]:
    """Yield the files that `words` name. One that is not code may hold credentials, as that of `--env-file` does."""
    programs = list(_resolve_words([program], bases)) if program else []
    for target in _resolve_words(words, bases):
        if target in programs or _guess_role(target) is InputRole.CODE:
            yield target, InputFile(InputRole.CODE, named_by)
        else:
            yield (
                target,
                InputFile(InputRole.DATA, named_by, () if target.name == "package.json" else CREDENTIAL_KEY_PATH),
            )


def _iter_code_targets(file: Node, text: str) -> Iterator[Node]:
    """Yield the modules that the source code `text` of `file` imports, and the scripts that it names."""
    bases = file.directory.list_ancestors()
    stems = (form for path in _RELATIVE_IMPORT.findall(text) for form in (path, re.sub(r"\.[cm]?js$", "", path)))
    yield from _resolve_words((stem + ending for stem in stems for ending in _IMPORT_ENDINGS), bases[:1])
    for dots, package, names in _PYTHON_IMPORT.findall(text) if file.name.endswith(".py") else ():
        modules = [package, *(f"{package}.{name}".strip(".") for name in _WORD.findall(names))]
        paths = ("../" * (len(dots) - 1) + module.replace(".", "/") for module in modules if module)
        yield from _resolve_words((path + ending for path in paths for ending in _PYTHON_ENDINGS[:2]), bases)
    yield from _resolve_words((word for word in _split_words(text) if word.endswith(_CODE_SUFFIXES)), bases)


def _split_words(text: str) -> list[str]:
    return _WORD.findall(_BASE_PREFIX.sub(" ./", text))


def _resolve_words(words: Iterable[str], bases: list[Node]) -> Iterator[Node]:
    """Yield each file or symlink that one of `words` names, relative to any of `bases`."""
    nodes = (base.join(word) for word in dict.fromkeys(words) for base in bases)
    return (node for node in nodes if node.kind == FILE or (node.is_link and node.kind != DIRECTORY))
