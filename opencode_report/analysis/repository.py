"""Turns one tree into rows, by loading OpenCode in every directory where that could make a difference."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from opencode_report.analysis import rows
from opencode_report.analysis.config_values import iter_config_value_rows
from opencode_report.analysis.coverage import build_coverage_rows
from opencode_report.analysis.gaps import find_gaps
from opencode_report.analysis.home import add_home_shadowing
from opencode_report.analysis.layout import Exclusions, StartDirectory, compute_layout, load_setups
from opencode_report.analysis.masking import RowMasker
from opencode_report.analysis.permissions import build_permission_rows
from opencode_report.analysis.project_files import ProjectFiles
from opencode_report.analysis.reach import ToolLoadCache, add_shadowing_readers, add_unread_readers, build_reach_rows
from opencode_report.analysis.recorder import RowRecorder
from opencode_report.analysis.result import Analysis
from opencode_report.analysis.skill_files import add_directory_hashes
from opencode_report.analysis.snapshot_inputs import iter_config_keys, iter_helper_files, iter_tool_files
from opencode_report.analysis.what_if import build_what_if_rows, classify_readiness
from opencode_report.analysis.workflows import record_workflows
from opencode_report.enums import Coverage, Kind, Status, Tool
from opencode_report.loaders.files import create_unreadable_fault, read_content
from opencode_report.loaders.lock_files import iter_lock_faults
from opencode_report.loaders.opencode.definitions.ancestor_skills import AncestorSkillIndex
from opencode_report.loaders.opencode.launch_context import LaunchContext
from opencode_report.loaders.opencode.loader import LoadedConfiguration, Loader, load_configuration
from opencode_report.loaders.opencode.managed import apply_managed_config
from opencode_report.loaders.opencode.models import get_default_models
from opencode_report.loaders.opencode.profiles import PROFILES, Profile
from opencode_report.loaders.opencode.unread_files import classify_paths
from opencode_report.parsers.text import estimate_tokens
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.json_cells import to_json
from opencode_report.storage.schema.files import UnreadRow
from opencode_report.storage.schema.repos import RepoRow
from opencode_report.vfs.repository import RepositoryTree
from opencode_report.vfs.tree import Node


class AnalysisResult(NamedTuple):
    """The rows of one repository, and the models that they were made from."""

    tables: Analysis
    setups: dict[StartDirectory, LoadedConfiguration]
    load_cache: ToolLoadCache


def analyze_repository(
    tree: RepositoryTree,
    ancestors: list[Node],
    home: Node | None,
    profile: Profile,
    exclusions: Exclusions,
    *,
    with_comparisons: bool,
    with_snapshot_inputs: bool = False,
    tools: Sequence[Tool] = (),
    load_other: Loader = load_configuration,
    managed_text: str | None = None,
) -> AnalysisResult:
    """Return the rows of one repository, without its name. `ancestors` are the readable parent directories.

    `with_comparisons` adds the tables that compare with other versions and tools. `with_snapshot_inputs` adds
    what only history and `diff` need, such as the hashes of skill directories. The managed config `managed_text`
    affects only the `permissions` table.
    """
    layout = tree.stages.memoize(exclusions, lambda: compute_layout(tree, exclusions))
    starts = _create_launch_contexts(tree, layout.start_directories, ancestors, home)
    setups = load_setups(starts, lambda key: load_configuration(starts[key], profile))
    root, owners = setups[layout.start_directories[0]], [setup for key, setup in setups.items() if key.is_owner]

    recorder = RowRecorder(exclusions, ProjectFiles(tree.root, tree))
    for setup in owners:
        recorder.add_setup(setup)
        recorder.add_faults(list(iter_lock_faults(setup.start.directory)), ".")
    for key, setup in setups.items():
        for name in key.instruction_names:
            recorder.add_instruction(setup.start.directory.get_child(name), setup, root)
    for setup in owners:
        # These may lie above the repository, or have any name.
        for file in [*setup.find_named_instructions(), *setup.listed_files]:
            recorder.add_instruction(file, setup, setup)
    for kind, errors in ((Kind.FOLDER, tree.listing_errors), (Kind.CONFIG, layout.ignore_file_errors)):
        faults = [create_unreadable_fault(tree.get_node(path), kind, errors[path]) for path in sorted(errors)]
        recorder.add_faults(faults, ".")

    record_workflows(recorder, tree.root, exclusions)

    tables = recorder.tables
    opened = {
        node.path
        for setup in owners
        for file in setup.list_opened_files()
        for node in (file, file.real)
        if node.tree is tree
    }
    opened.update(row.file for row in tables.instructions)
    # A config can name a file in a directory such as `vendor`, which then has its row already.
    excluded = [path for path in layout.excluded if path not in opened or exclusions.match_path(path)]
    for path in excluded + recorder.excluded:
        rows.add_excluded(tables, tree.get_node(path))
    unseen = (path for path in layout.candidates if path not in opened and not exclusions.match_path(path))
    tables.unread = _build_unread_rows(tree, tuple(unseen))
    managed = managed_text and load_setups(starts, lambda key: apply_managed_config(setups[key], managed_text))
    tables.permissions = list(build_permission_rows(managed or setups, exclusions))
    tables.coverage = build_coverage_rows(setups)
    load_cache = ToolLoadCache(root, tools)
    _add_other_tools(recorder, load_cache, [starts[key] for key in starts if key.instruction_names], exclusions)
    if with_comparisons:
        others = load_setups(starts, lambda key: load_other(starts[key], PROFILES[profile.other_version]))
        tables.what_if = build_what_if_rows(setups, others, exclusions)
        tables.reach = build_reach_rows(load_cache, others[layout.start_directories[0]], exclusions)
        add_unread_readers(load_cache, tables.unread)
        tables.config_values = list(iter_config_value_rows(tables, exclusions))
    tables.repos = [_build_repo_row(tables, root, with_comparisons)]
    tables.repos[0].tools = to_json(load_cache.in_use)
    if with_snapshot_inputs:
        add_directory_hashes(tables.skills, owners)
        tables.config_keys = list(iter_config_keys(owners, exclusions))
        audited = (path for path in layout.candidates if not exclusions.match_path(path))
        tables.helper_files = list(iter_helper_files(tree, audited, tables.extensions))
        tables.tool_files = list(iter_tool_files(load_cache, exclusions))
    if home:
        add_home_shadowing(tables, owners, home)
    return AnalysisResult(tree.memoize(RowMasker)().mask_rows(tables), setups, load_cache)


def _create_launch_contexts(
    tree: RepositoryTree, keys: list[StartDirectory], above: list[Node], home: Node | None
) -> dict[StartDirectory, LaunchContext]:
    root = LaunchContext(
        [tree.root, *above], tree.root if tree.in_git else None, home_path=home.identity if home else None
    )
    nested = root._replace(ancestor_skills=AncestorSkillIndex())
    return {
        p: nested._replace(directories=tree.get_node(p.path).list_ancestors() + above) if p.parent else root
        for p in keys
    }


def _build_unread_rows(tree: RepositoryTree, paths: tuple[str, ...]) -> list[UnreadRow]:
    """Return copies of the cached `unread` rows of `paths`, because later steps fill them in and mask them."""
    cached = tree.stages.memoize(paths, lambda: list(map(rows.build_unread_row, classify_paths(tree.root, paths))))
    return list(map(copy, cached))


def _add_other_tools(
    recorder: RowRecorder, load_cache: ToolLoadCache, starts: list[LaunchContext], exclusions: Exclusions
) -> None:
    """Record the gaps, the readers of shadowed skills and the faults of the tools in use."""
    tables = recorder.tables
    gap_rows = find_gaps(load_cache, [load_cache.root.start, *starts])
    tables.gaps = [row for row in gap_rows if not (exclusions.match_path(row.path) or exclusions.match_path(row.file))]
    add_shadowing_readers(load_cache, tables.shadowing)
    for tool in load_cache.in_use:
        recorder.add_faults(load_cache.get_index(tool).loaded.faults, ".")


def analyze_excluded(tree: RepositoryTree) -> Analysis:
    """Return rows that only list the files of an excluded repository, such as a vendored submodule."""
    tables = Analysis(repos=[RepoRow(repo="")])
    for path in compute_layout(tree, Exclusions([])).candidates:
        rows.add_excluded(tables, tree.get_node(path))
    return tables


def _build_repo_row(tables: Tables, root: LoadedConfiguration, with_comparisons: bool) -> RepoRow:
    def count_loaded(table: str) -> int:
        return sum(row.status == Status.LOADED for row in tables.get_rows(table))

    top = tables.coverage[0]
    covered = sum(row.own_files for row in tables.coverage if row.state != Coverage.NONE)
    prompt = [read_content(file) or b"" for file in root.list_instructions()]
    prompt += [
        f"{name}{skill.get_string('description')}".encode()
        for name, skill in root.skills.items()
        if skill.is_advertised
    ]
    if default_agent := root.agents.get(root.default_agent):
        prompt.append(str(default_agent.settings.get("prompt") or "").encode("utf-8", "replace"))
    models = {key: choice.model for key, choice in get_default_models(root.configs).items()}
    return RepoRow(
        repo="",
        model=models.get("model"),
        small_model=models.get("small_model"),
        starts=root.can_start,
        root_state=top.state,
        coverage=round(covered / top.files, 4) if top.files else float(top.state != Coverage.NONE),
        files=top.files,
        packages=sum(row.is_package for row in tables.coverage),
        instructions=count_loaded("instructions"),
        skills=count_loaded("skills"),
        agents=count_loaded("agents"),
        commands=count_loaded("commands"),
        startup_tokens=estimate_tokens(sum(map(len, prompt))),
        other_version=classify_readiness(tables.what_if, root.profile.other_version) if with_comparisons else None,
    )
