"""Which configs and directories each version reads, and in which order. The last one wins."""

from __future__ import annotations

from typing import NamedTuple

from opencode_report.loaders.opencode.launch_context import LaunchContext, filter_existing
from opencode_report.loaders.opencode.names import CONFIG_NAMES
from opencode_report.vfs.repository import MemoryTree
from opencode_report.vfs.tree import DIRECTORY, Node

MANAGED_CONFIG = "managed config"  # The path under which its rules are reported.


class LoadStep(NamedTuple):
    """One item in the load order: a config file, or a directory of agents, commands and skills."""

    node: Node
    is_directory: bool = False
    base: Node | None = None  # what `{file:}` is relative to, where that is not the file's directory


def list_steps_v1(start: LaunchContext) -> list[LoadStep]:
    """Return V1's load order: plain configs from the git root down, `.opencode` directories from the start up."""
    chain = start.project_chain if start.has_project_config else []
    home, extra = start.global_directory, start.resolve_variable("OPENCODE_CONFIG_DIR")
    files = [home.get_child(name) for name in ("config.json", *CONFIG_NAMES)] if home and home.kind == DIRECTORY else []
    files += filter_existing([start.resolve_variable("OPENCODE_CONFIG")])
    files += [directory.get_child(name) for directory in reversed(chain) for name in CONFIG_NAMES]
    steps = [LoadStep(file) for file in filter_existing(files)]
    for directory in _drop_duplicates(
        filter_existing([home, *(f.get_child(".opencode") for f in chain), start.get_home_child(".opencode"), extra])
    ):
        has_configs = directory.name.endswith(".opencode") or directory is extra
        steps += _list_steps_in(directory) if has_configs else [LoadStep(directory, is_directory=True)]
    return steps + _list_env_steps(start)


def list_steps_v2(start: LaunchContext) -> list[LoadStep]:
    """Return V2's load order: everything from the outermost directory down, including above the git root."""
    home = start.config_directory
    is_in_project = start.has_project_config and not (home and home.identity == start.directory.identity)
    ancestors = start.directories[::-1] if is_in_project else []
    steps = [step for directory in filter_existing([home]) for step in _list_steps_in(directory)]
    files = [
        start.resolve_variable("OPENCODE_CONFIG"),
        *(directory.get_child(name) for directory in ancestors for name in CONFIG_NAMES),
    ]
    steps += map(LoadStep, filter_existing(files))
    for directory in filter_existing(directory.get_child(".opencode") for directory in ancestors):
        if not (home and home.identity == directory.identity):
            steps += _list_steps_in(directory)
    return steps + _list_env_steps(start)


def _drop_duplicates(directories: list[Node]) -> list[Node]:
    """Return `directories` without duplicates. A scan can reach the home directory again as an ancestor."""
    first = {(directory.directory.identity, directory.name): directory for directory in reversed(directories)}
    return [directory for directory in directories if directory in first.values()]


def _list_steps_in(directory: Node) -> list[LoadStep]:
    files = filter_existing(map(directory.get_child, CONFIG_NAMES)) if directory.kind == DIRECTORY else []
    return [*map(LoadStep, files), LoadStep(directory, is_directory=True)]


def _list_env_steps(start: LaunchContext) -> list[LoadStep]:
    name = "OPENCODE_CONFIG_CONTENT"
    text = start.get_variable(name)
    return [LoadStep(create_variable_node(name, text), base=start.directory)] if text else []


def create_variable_node(name: str, text: str) -> Node:
    """Return an environment variable as an in-memory file, so that it can be read and reported like a config."""
    return MemoryTree({name: text}).root.get_child(name)
