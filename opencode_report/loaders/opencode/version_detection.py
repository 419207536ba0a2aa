"""Detects that a repository is written for V2, from the configs and agents at its root."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from opencode_report.loaders.files import FaultLog, read_dependencies, read_document
from opencode_report.loaders.opencode import schemas
from opencode_report.loaders.opencode.config import Config, read_config
from opencode_report.loaders.opencode.definitions.definition import find_file_definitions
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.load_order import list_steps_v2
from opencode_report.loaders.opencode.profiles import V2
from opencode_report.messages import Message, public
from opencode_report.permissions.matching import ANY
from opencode_report.vfs.tree import Node

_V1_CONFIG_KEYS = frozenset({"permission", "tools", "agent", "mode", "command", "provider", "plugin"})
_V1_AGENT_KEYS = frozenset({"permission", "tools"})
_V1_PLUGIN_PACKAGE, _V2_PLUGIN_PACKAGE = "@opencode-ai/plugin", "@opencode/plugin"


class V2Evidence(NamedTuple):
    """A key or package that only V2 has, and the file that uses it."""

    marker: str
    path: str
    line: int | None = None

    def describe(self) -> Message:
        return Message("`{path}` uses V2's `{marker}`", path=public(self.path), marker=public(self.marker))


def find_v2_evidence(root: Node) -> V2Evidence | None:
    """Return clear evidence that the repository at `root` is written for V2, or None.

    A well-formed `permissions` list in a config decides, because V1 does not start with it. Syntax that V1 only
    ignores counts if nothing uses V1's syntax. A plural key alone never counts, because it is a common typo.
    """
    configs = _read_configs(root)
    if evidence := next((found for config in configs for found in _iter_permission_lists(config)), None):
        return evidence
    manifest = root.get_descendant(".opencode/package.json")
    dependencies = read_dependencies(manifest.directory)
    if _V1_PLUGIN_PACKAGE in dependencies or any(iter_v1_keys(root)):
        return None
    candidates = [found for config in configs for found in _iter_ignored_keys(config)]
    for file in _iter_agent_files(root):
        document = read_document(file)
        if _is_rule_list(document.data.get("permissions")):
            line = document.get_key_line(("permissions",))
            candidates.append(V2Evidence("permissions", file.real.display_path, line))
    if _V2_PLUGIN_PACKAGE in dependencies:
        candidates.append(V2Evidence(_V2_PLUGIN_PACKAGE, manifest.real.display_path))
    return next(iter(candidates), None)


def iter_v1_keys(root: Node) -> Iterator[tuple[str, str]]:
    """Yield the path and name of each top-level key in V1's spelling, in the configs and agents at `root`."""
    for config in _read_configs(root):
        keys = (key for key in config.data if key in _V1_CONFIG_KEYS and not _is_version_neutral(key, config.data[key]))
        yield from ((config.node.real.display_path, key) for key in keys)
    for file in _iter_agent_files(root):
        yield from ((file.real.display_path, key) for key in read_document(file).data if key in _V1_AGENT_KEYS)


def _is_version_neutral(key: str, value: Any) -> bool:
    """Return whether `key` is a `permission` map with only the denials that `fix` adds for both versions.

    Those deny a whole tool, or patterns under a wildcard key.
    """
    return (
        key == "permission"
        and isinstance(value, dict)
        and all(
            all(effect == "deny" for effect in rules.values())
            if tool.endswith(ANY) and isinstance(rules, dict)
            else rules == "deny"
            for tool, rules in value.items()
        )
    )


def _read_configs(root: Node) -> list[Config]:
    start, log = LaunchContext([root], root), FaultLog()
    return [read_config(step, start, V2.validation, log) for step in list_steps_v2(start) if not step.is_directory]


def _iter_agent_files(root: Node) -> Iterator[Node]:
    return (agent.node for agent in find_file_definitions(root.get_child(".opencode"), "agent", FaultLog()))


def _iter_permission_lists(config: Config) -> Iterator[V2Evidence]:
    blocks: dict[tuple[str, ...], Any] = {(): config.data}
    blocks |= {(key, name): agent for key in ("agents", "agent") for name, agent in config.get_section(key).items()}
    for parent, block in blocks.items():
        if isinstance(block, dict) and _is_rule_list(block.get("permissions")):
            yield V2Evidence("permissions", config.node.real.display_path, config.get_line((*parent, "permissions")))


def _iter_ignored_keys(config: Config) -> Iterator[V2Evidence]:
    """Yield the keys of `config` that V1 ignores and whose values have a shape that only V2 defines."""
    providers = (provider for provider in config.get_section("providers").values() if isinstance(provider, dict))
    matches = {
        "policies": _is_rule_list(config.data.get("policies")),
        "providers": any("package" in provider or "settings" in provider for provider in providers),
    }
    path = config.node.real.display_path
    return (V2Evidence(key, path, config.get_line((key,))) for key, is_match in matches.items() if is_match)


def _is_rule_list(value: Any) -> bool:
    """Return True if `value` is a list with a well-formed V2 rule. A mistake in another rule changes no version."""
    return isinstance(value, list) and any(not schemas.NATIVE_RULE.validate(rule) for rule in value)
