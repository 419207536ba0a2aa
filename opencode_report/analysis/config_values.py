"""Builds the rows of the `config_values` table."""

from __future__ import annotations

from collections.abc import Iterator

from opencode_report.analysis.layout import Exclusions
from opencode_report.analysis.result import Analysis
from opencode_report.enums import Status
from opencode_report.loaders.files import FaultLog
from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.config_leaves import encode_value, iter_config_leaves
from opencode_report.loaders.opencode.extensions.plugins import read_tui_config
from opencode_report.loaders.opencode.launch_context import LaunchContext, filter_existing
from opencode_report.loaders.opencode.names import TUI_CONFIG_NAMES
from opencode_report.storage.schema.files import ConfigValueRow


def iter_config_value_rows(tables: Analysis, exclusions: Exclusions) -> Iterator[ConfigValueRow]:
    """Yield a row for each leaf of each config and tui.json, with credentials masked and no reference substituted."""
    loaded = {config.node.display_path: config for setup in tables.loaded.setups for config in setup.configs}
    configs = {row.path: loaded[row.path] for row in tables.configs if row.status != Status.EXCLUDED}
    for setup in tables.loaded.setups:
        configs |= {config.node.display_path: config for config in _iter_tui_configs(setup.start, exclusions)}
    for path, config in configs.items():
        for leaf in iter_config_leaves(config.raw_data, split_lists=True) if isinstance(config.raw_data, dict) else ():
            value = leaf.masked_value
            yield ConfigValueRow(
                path=path,
                line=config.get_line(leaf.key_path),
                key=leaf.dotted_key,
                value=value if isinstance(value, str) else encode_value(value),
            )


def _iter_tui_configs(start: LaunchContext, exclusions: Exclusions) -> Iterator[Config]:
    parents = start.directory, start.directory.get_child(".opencode")
    files = filter_existing(parent.get_child(name) for parent in parents for name in TUI_CONFIG_NAMES)
    return (read_tui_config(file, start, FaultLog()) for file in files if not exclusions.match_path(file.path))
