"""Keys that OpenCode ignores because they are misspelt."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from opencode_report.enums import Decision, Kind, Status
from opencode_report.faults import Fault, LoadOutcome
from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.schemas import CONFIG_KEYS
from opencode_report.messages import Message, public
from opencode_report.utils.suggestions import find_typo_correction

_RULE_KEYS = ("permission", "permissions", "tools")
DENY_LISTS = ("disallowedTools", "disallowed-tools", "disallowed_tools")  # Claude Code's way to deny tools
_SIMILARITY = 0.8
_MAX_KEY_COUNT = 50


def _list_unknown_keys(config: Config) -> list[str]:
    return [key for key in config.data if key not in CONFIG_KEYS][:_MAX_KEY_COUNT]


def find_misspelt_keys(config: Config) -> Iterator[tuple[str, str]]:
    """Yield each misspelt top-level key that holds no restriction, with the intended key."""
    for key in _list_unknown_keys(config):
        if not loses_restrictions(key, config.data[key]) and (intended := _suggest_key(key, CONFIG_KEYS)):
            yield key, intended


def find_lost_restrictions(setup: LoadedConfiguration) -> Iterator[Fault]:
    """Yield a fault for each unknown key of a config or an agent that holds restrictions."""
    for config in setup.configs:
        for key in _list_unknown_keys(config):
            if loses_restrictions(key, config.data[key]):
                yield _describe_lost_restrictions(key, config.get_line((key,))).locate(
                    LoadOutcome.DENIAL_LOST, config.node
                )
    for agent in setup.definitions:
        if agent.kind == Kind.AGENT and agent.status in (Status.LOADED, Status.MERGED) and not agent.fault:
            for key in list_keys_with_lost_restrictions(agent):
                fault = _describe_lost_restrictions(key, agent.get_line(key))._replace(
                    entry=agent.path_name if agent.config else ""
                )
                yield fault.locate(LoadOutcome.DENIAL_LOST, agent.node, Kind.AGENT)


def list_keys_with_lost_restrictions(agent: Definition) -> list[str]:
    written = list(agent.raw_values.items())[:_MAX_KEY_COUNT]
    return [key for key, value in written if isinstance(key, str) and loses_restrictions(key, value, agent.raw_values)]


def loses_restrictions(key: str, value: Any, sibling_keys: Iterable[str] = ()) -> bool:
    if key in DENY_LISTS:
        # A file that also has OpenCode's keys is written for both tools.
        return bool(value) and not any(other in _RULE_KEYS for other in sibling_keys)
    return key not in _RULE_KEYS and _has_restriction(value) and _suggest_key(key, _RULE_KEYS) is not None


def _has_restriction(value: Any) -> bool:
    if isinstance(value, dict):
        return any(inner is False or _has_restriction(inner) for inner in value.values())
    return value in (Decision.DENY, Decision.ASK)


def _describe_lost_restrictions(key: str, line: int) -> Fault:
    cause = Message("the restrictions under `{key}` have no effect, because OpenCode does not know that key", key=key)
    if key in DENY_LISTS:
        fix = Message(
            "Replace `{key}` with `permission`, and deny each tool there, as in `edit: deny`.", key=public(key)
        )
    else:
        fix = Message("Write `{intended}` instead of `{key}`.", intended=public(suggest_rule_key(key)), key=key)
    return Fault("misspelt-key", cause, line, advice=fix)


def suggest_rule_key(key: str) -> str:
    return "tools" if _suggest_key(key, _RULE_KEYS) == "tools" else "permission"


def _suggest_key(key: str, known: tuple[str, ...]) -> str | None:
    return find_typo_correction(key.lower(), known, _SIMILARITY)
