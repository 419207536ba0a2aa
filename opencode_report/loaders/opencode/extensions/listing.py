"""Everything that runs for one start of OpenCode: servers, plugins and tools, and the scripts that skills bundle."""

from __future__ import annotations

from collections.abc import Iterator

from opencode_report.enums import ExtensionKind, SourceKind
from opencode_report.errors import UnreadableError
from opencode_report.loaders.files import read_dependencies
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.extensions.extension import Extension, create_file_extension
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.vfs.repository import DEPENDENCY_DIRECTORIES
from opencode_report.vfs.search import walk_files
from opencode_report.vfs.tree import FILE, Node

_SCRIPT_SUFFIXES = (
    *(".sh", ".bash", ".zsh", ".fish", ".ps1", ".bat", ".cmd", ".exe"),
    *(".py", ".js", ".mjs", ".cjs", ".ts", ".mts", ".rb", ".pl", ".php", ".lua"),
)
_SCRIPT_DIRECTORIES = ("scripts", "bin")


def iter_extensions(setup: LoadedConfiguration) -> Iterator[Extension]:
    """Yield the extensions of `setup` and its skills' scripts. Scripts are found only here, as the search is slow."""
    for extension in setup.extensions:
        yield _apply_project_version(extension, setup.start.project_chain)
    for skill in setup.skills.values():
        yield from iter_skill_scripts(skill)


def iter_skill_scripts(skill: Definition) -> Iterator[Extension]:
    if skill.node.name == SKILL_FILE:
        directory = skill.node.directory
        for path in directory.tree.stages.memoize(
            (_find_script_paths, directory.path), lambda: _find_script_paths(directory)
        ):
            yield create_file_extension(ExtensionKind.SCRIPT, f"{skill.name}/{path}", directory.join(path))


def _find_script_paths(directory: Node) -> list[str]:
    def should_enter(child: Node, depth: int) -> bool:
        return child.name not in DEPENDENCY_DIRECTORIES and not child.get_child(SKILL_FILE).exists

    try:
        files = walk_files(directory, lambda name: name.endswith(_SCRIPT_SUFFIXES) or "." not in name, should_enter)
    except UnreadableError:
        return []  # The search for skills has reported this directory.
    scripts = (file for file in files if "." in file.name or file.directory.name in _SCRIPT_DIRECTORIES)
    return [file.path.removeprefix(directory.path).lstrip("/") for file in scripts if file.kind == FILE or file.is_link]


def _apply_project_version(server: Extension, directories: list[Node]) -> Extension:
    """Clear `is_pinned` if `server` runs an unversioned project dependency, since `npx` uses the installed one."""
    if server.kind != ExtensionKind.MCP or not server.launch.sources:
        return server
    main, *others = server.launch.sources
    is_unversioned = main.kind == SourceKind.PACKAGE and not main.version
    if not is_unversioned or not any(main.name in read_dependencies(directory) for directory in directories):
        return server
    return server._replace(launch=server.launch._replace(sources=(main._replace(is_pinned=None), *others)))
