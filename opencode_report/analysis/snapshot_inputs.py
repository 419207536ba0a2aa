"""The data that only history and `diff` need: other config keys, plugin helper files, and other tools' files."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator

from opencode_report.analysis.layout import Exclusions
from opencode_report.analysis.reach import ToolLoadCache
from opencode_report.analysis.result import ConfigKey, HelperFile, ToolFile
from opencode_report.analysis.rows import get_scope
from opencode_report.analysis.skill_files import get_file_digest, get_masked_digest
from opencode_report.analysis.texts import get_text_columns
from opencode_report.enums import ExtensionKind, Reach, Scope, SourceKind, Tool
from opencode_report.loaders.opencode.config import Config
from opencode_report.loaders.opencode.config_masking import mask_config_value
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.models import DEFAULT_KEYS
from opencode_report.loaders.other_tools.load_result import FileOutcome
from opencode_report.storage.schema.extensions import ExtensionRow
from opencode_report.utils.grouping import group_by
from opencode_report.utils.hashing import compute_fingerprint, join_digests
from opencode_report.vfs.tree import Tree

# A change to one of these shows in the permissions, extensions, models, agents or commands, or has no effect.
_COMPARED_BY_EFFECT = frozenset(
    {"$schema", "permission", "permissions", "tools", "mcp", "plugin", "plugins", *DEFAULT_KEYS}
    | {"agent", "agents", "mode", "command", "commands"}
)
_IMPORTERS = (ExtensionKind.PLUGIN, ExtensionKind.TOOL)
_CODE_SUFFIXES = (".js", ".mjs", ".cjs", ".jsx", ".ts", ".mts", ".cts", ".tsx")
_REACH = {FileOutcome.SENT: Reach.FULL, FileOutcome.CUT: Reach.CUT, FileOutcome.ON_DEMAND: Reach.NONE}


def iter_config_keys(owners: list[LoadedConfiguration], exclusions: Exclusions) -> Iterator[ConfigKey]:
    """Yield the other top-level keys, such as `provider` and `formatter`, once for each directory that sets them."""
    seen: set[str] = set()
    for setup in owners:
        configs = [
            config
            for config in setup.configs
            if config.node.display_path not in seen and _is_in_scope(config, exclusions)
        ]
        seen.update(config.node.display_path for config in configs)
        entries = ((key, config) for config in configs for key in config.data if key not in _COMPARED_BY_EFFECT)
        for key, pairs in group_by(entries, lambda pair: pair[0]).items():
            values = [config.data[key] for _, config in pairs]
            digests = (
                compute_fingerprint(json.dumps(form, sort_keys=True, default=str))
                for form in (mask_config_value(values, (key,)), values)
            )
            yield ConfigKey(
                key, pairs[-1][1].node.display_path, setup.start.directory.display_path, join_digests(*digests)
            )


def _is_in_scope(config: Config, exclusions: Exclusions) -> bool:
    return get_scope(config.node) == Scope.REPO and not exclusions.match_path(config.node.display_path)


def iter_helper_files(tree: Tree, paths: Iterable[str], extensions: list[ExtensionRow]) -> Iterator[HelperFile]:
    """Yield the code in `.opencode` that plugins and custom tools may import, and its `package.json`."""
    extension_paths = {row.path for row in extensions}
    has_local_code = any(row.kind in _IMPORTERS and row.source_kind == SourceKind.FILE for row in extensions)
    for path in paths:
        subpath = f"/{path}".partition("/.opencode/")[2]
        is_helper = subpath == "package.json" or (has_local_code and subpath.endswith(_CODE_SUFFIXES))
        if (
            is_helper
            and not tree.is_ignored(path)
            and (file := tree.get_node(path)).display_path not in extension_paths
        ):
            yield HelperFile(file.display_path, join_digests(get_masked_digest(file), get_file_digest(file)))


def iter_tool_files(load_cache: ToolLoadCache, exclusions: Exclusions) -> Iterator[ToolFile]:
    """Yield the files that each tool reads. Unused tools are included, because a change can bring one into use."""
    for tool in Tool:
        for result in load_cache.get_index(tool).loaded.files:
            node = result.node
            is_in_scope = get_scope(node) == Scope.REPO and not exclusions.match_path(node.display_path)
            if is_in_scope and result.outcome in _REACH and (text := get_text_columns(node)):
                reach = _REACH[result.outcome]
                yield ToolFile(tool, reach, result.kind, result.name, node.display_path, text["content_hash"])
