"""The models that configs, agents and commands choose, after merging."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from opencode_report.enums import Kind
from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.definitions.agents import Agent
from opencode_report.loaders.opencode.definitions.commands import Command
from opencode_report.parsers.yaml_values import KeyPath
from opencode_report.vfs.tree import Node

DEFAULT_KEYS = ("model", "small_model")


class ModelChoice(NamedTuple):
    model: str
    kind: Kind
    owner: str  # the name of the agent or command, or the key in the config
    node: Node
    line: int
    key: KeyPath  # in that file
    entry: str = ""  # its name in the config, if the agent or command is inline


def iter_model_choices(
    configs: list[Config], agents: Mapping[str, Agent], commands: Mapping[str, Command]
) -> Iterator[ModelChoice]:
    """Yield every configured model, with the file and line that last set it."""
    yield from get_default_models(configs).values()
    merged: list[tuple[str, Agent | Command]] = [*agents.items(), *commands.items()]
    for name, item in merged:
        part = next((part for part in reversed(item.parts) if "model" in part.settings), None)
        if part and (model := part.get_string("model")):
            entry = part.path_name if part.config else ""
            key = (*part.key, "model") if part.config else ("model",)
            yield ModelChoice(model, part.kind, name, part.node, part.get_line("model"), key, entry)


def get_default_models(configs: list[Config]) -> dict[str, ModelChoice]:
    chosen = {}
    for config in configs:
        for key in DEFAULT_KEYS:
            model = config.data.get(key)
            if isinstance(model, dict) and {"providerID", "model"} <= model.keys():
                model = f"{model['providerID']}/{model['model']}"
            if model and isinstance(model, str):
                chosen[key] = ModelChoice(model, Kind.CONFIG, key, config.node, config.get_line((key,)), (key,))
    return chosen
