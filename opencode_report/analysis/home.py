"""A home directory: its own rows, and what it shadows.

All other facts about a repository are worked out without it. They then hold for everybody, and can be published.
"""

from __future__ import annotations

from opencode_report.analysis import shadowing
from opencode_report.analysis.layout import Exclusions
from opencode_report.analysis.masking import RowMasker
from opencode_report.analysis.recorder import RowRecorder
from opencode_report.analysis.result import Analysis
from opencode_report.analysis.skill_files import hash_support_files
from opencode_report.enums import Kind, Status
from opencode_report.loaders.files import read_content
from opencode_report.loaders.opencode.launch_context import LaunchContext, filter_existing
from opencode_report.loaders.opencode.loader import LoadedConfiguration, load_configuration
from opencode_report.loaders.opencode.profiles import Profile
from opencode_report.storage.in_memory import HOME, Tables
from opencode_report.storage.schema.comparisons import ShadowingRow
from opencode_report.vfs.repository import MemoryTree
from opencode_report.vfs.tree import Node


def analyze_home(home: Node, profile: Profile) -> tuple[Analysis, list[object]]:
    """Return the rows of `home`, and all of its content that a repository's rows can depend on."""
    empty_root = MemoryTree({}).root
    setup = load_configuration(LaunchContext([empty_root], empty_root, home), profile)
    recorder = RowRecorder(Exclusions([]))
    recorder.add_setup(setup)
    for file in filter_existing([*setup.discover_instructions(), home.join(".claude/CLAUDE.md")]):
        recorder.add_instruction(file, setup, setup)
    inputs: list[object] = [(config.node.display_path, config.data) for config in setup.configs]
    inputs += [(entry.node.display_path, read_content(entry.node)) for entry in setup.definitions]
    inputs += [hash_support_files(entry.node.directory) for entry in setup.definitions if entry.kind == Kind.SKILL]
    return RowMasker().mask_rows(recorder.tables), inputs


def add_home_shadowing(tables: Tables, setups: list[LoadedConfiguration], home: Node) -> None:
    """Add a row for each name that the home directory and the repository share. No other row changes."""
    repo_paths = {row.path for row in tables.iter_definitions() if row.status != Status.EXCLUDED}
    rows: dict[object, ShadowingRow] = {}
    for setup in setups:
        with_home = load_configuration(setup.start._replace(home=home), setup.profile)
        for shadowed in shadowing.iter_shadowing_rows(with_home):
            sides = (shadowed.winner, shadowed.loser)
            if any(path.startswith(HOME) for path in sides) and not repo_paths.isdisjoint(sides):
                rows.setdefault((shadowed.kind, shadowed.name, shadowed.winner, shadowed.loser), shadowed)
    tables.shadowing += rows.values()
