"""Flattens a parsed config into its leaves, each with its real and its masked value."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from opencode_report.loaders.opencode.config_masking import mask_config_value


class ConfigLeaf(NamedTuple):
    """One value of a config. Compare `key_path` and `value`, and show only `masked_path` and `masked_value`."""

    key_path: tuple[str, ...]
    value: Any
    masked_path: tuple[str, ...]
    masked_value: Any

    @property
    def dotted_key(self) -> str:
        return ".".join(self.masked_path)


def iter_config_leaves(config: Any, *, split_lists: bool) -> Iterator[ConfigLeaf]:
    """Yield the scalars and empty containers of `config` in file order. Without `split_lists`, a list is one leaf."""

    def walk(leaf: ConfigLeaf) -> Iterator[ConfigLeaf]:
        real, masked = leaf.value, leaf.masked_value
        if split_lists and real and isinstance(real, list):
            real, masked = ({str(index): item for index, item in enumerate(items)} for items in (real, masked))
        if real and isinstance(real, dict):
            for (key, value), (masked_key, masked_value) in zip(real.items(), masked.items(), strict=True):
                yield from walk(ConfigLeaf((*leaf.key_path, key), value, (*leaf.masked_path, masked_key), masked_value))
        elif leaf.key_path or real != {}:
            yield leaf

    return walk(ConfigLeaf((), config, (), mask_config_value(config)))


def encode_value(value: Any) -> str:
    """Return `value` as JSON on one line. Unlike `==`, comparing the results tells `true` from `1`."""
    return json.dumps(value, ensure_ascii=False, default=str)
