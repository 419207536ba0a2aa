"""Turns the setups of one repository into rows."""

from __future__ import annotations

from opencode_report.analysis import rows, shadowing
from opencode_report.analysis.components import build_component_rows, get_run_state, iter_skipped_extensions
from opencode_report.analysis.layout import Exclusions
from opencode_report.analysis.project_files import ProjectFiles
from opencode_report.analysis.result import Analysis, ModelUse
from opencode_report.analysis.rows import build_extension_row
from opencode_report.enums import RunState, Scope, Status
from opencode_report.faults import Fault
from opencode_report.loaders.files import FaultLog
from opencode_report.loaders.opencode import load_status
from opencode_report.loaders.opencode.extensions.listing import iter_extensions
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.storage.schema.comparisons import ShadowingRow
from opencode_report.vfs.tree import Node


class RowRecorder:
    """Records each file and fault once, under the outermost start directory from which OpenCode sees it."""

    def __init__(self, exclusions: Exclusions, project: ProjectFiles | None = None) -> None:
        self.tables = Analysis()
        self.excluded: list[str] = []
        self._exclusions = exclusions
        self._loaded = self.tables.loaded
        self._loaded.project = project
        self._seen: set[object] = set()

    def add_setup(self, setup: LoadedConfiguration) -> None:
        directory = setup.start.directory.display_path
        self._loaded.setups.append(setup)
        for config in setup.configs:
            if self._register_node(config.node, "config"):
                self.tables.configs.append(rows.build_config_row(config, setup, directory))
                for skipped in iter_skipped_extensions(setup, config):
                    self.tables.components += build_component_rows(skipped, RunState.SKIPPED, directory)
        for definition in setup.definitions:
            if self._register_node(definition.node, (definition.kind, definition.key)):
                self.tables.get_rows(definition.kind.table).append(
                    rows.build_definition_row(definition, setup, directory)
                )
                self._loaded.definitions.append(definition)
        for row in shadowing.iter_shadowing_rows(setup):
            if self._mark_seen((row.kind, row.name, row.winner, row.loser)):
                self._add_shadowing(row)
        self._add_extensions(setup, directory)
        self._add_models(setup, directory)
        self.add_faults(setup.faults, directory)

    def add_instruction(self, file: Node, setup: LoadedConfiguration, from_root: LoadedConfiguration) -> None:
        """Record `file`.

        `from_root` is the root's setup, or `setup` itself if `file` is not discovered by directory.
        """
        if not self._register_node(file, "instruction"):
            return
        log, directory = FaultLog(), setup.start.directory.display_path
        on_read = setup is not from_root and load_status.is_added_on_read(file, from_root)
        load_result = load_status.get_instruction_status(file, setup, log, is_added_on_read=on_read)
        row = rows.build_instruction_row(
            file, load_result, directory, loads_on_read=on_read, is_listed=file in setup.listed_files
        )
        self.tables.instructions.append(row)
        if load_result.status == Status.LOADED:
            self._loaded.instructions.append((file, setup))
        if winner := load_result.winner:
            self._add_shadowing(shadowing.build_instruction_row(file, winner, directory))
        self.add_faults(log.faults, directory)

    def add_faults(self, new_faults: list[Fault], directory: str) -> None:
        for fault in new_faults:
            if self._is_included(fault.path) and self._mark_seen((fault.effect, fault.path, fault.details)):
                self._loaded.faults.append(fault)
                self._loaded.start_directories[fault] = directory

    def _add_extensions(self, setup: LoadedConfiguration, directory: str) -> None:
        for extension in iter_extensions(setup):
            if self._mark_seen(extension._replace(node=extension.node.real, code=None)) and self._is_included(
                extension.node.display_path
            ):
                self.tables.extensions.append(row := build_extension_row(extension, directory))
                state = get_run_state(extension, setup.can_start)
                self.tables.components += build_component_rows(extension, state, row.folder)

    def _add_models(self, setup: LoadedConfiguration, directory: str) -> None:
        for choice in setup.list_models():
            if self._mark_seen(choice) and self._is_included(path := choice.node.real.display_path):
                self.tables.models.append(
                    ModelUse(choice.model, choice.kind, choice.owner, path, choice.line, directory)
                )

    def _add_shadowing(self, row: ShadowingRow) -> None:
        if self._is_included(row.loser) and self._is_included(row.winner):
            self.tables.shadowing.append(row)

    def _is_included(self, path: str) -> bool:
        return not self._exclusions.match_path(path)

    def _register_node(self, node: Node, role: object) -> bool:
        if not self._mark_seen((node, role)):
            return False
        is_excluded_alone = self._exclusions.match_path(node.path) and not self._exclusions.match_path(
            node.directory.path
        )
        if rows.get_scope(node) == Scope.REPO and is_excluded_alone:
            self.excluded.append(node.path)
        return self._is_included(node.display_path)

    def _mark_seen(self, key: object) -> bool:
        is_first = key not in self._seen
        self._seen.add(key)
        return is_first
