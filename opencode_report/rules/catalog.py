"""Copies of the catalogue's skills, agents and commands."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator

from opencode_report.analysis.result import Analysis, CatalogCopy
from opencode_report.analysis.rollout import list_copy_files
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import CopyState, Kind, RuleFamily, Severity
from opencode_report.loaders.lock_files import find_install_origin
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.messages import Message, join_with_conjunction, public
from opencode_report.rules.examples import build_skill
from opencode_report.rules.rule import rule
from opencode_report.settings import Settings
from opencode_report.sources.catalog.items import CatalogItem, ItemFile
from opencode_report.utils.patterns import matches_name
from opencode_report.utils.text_format import format_count
from opencode_report.vfs.edits import Create, Delete, Edit, EditError, compute_replacement
from opencode_report.vfs.tree import DIRECTORY, Node

ORDER = 1100
# A directory that the repository already has comes first. Otherwise it is the one that the most tools read.
_INSTALL_DIRECTORIES = {
    Kind.SKILL: (".agents/skills", ".claude/skills", ".opencode/skills", ".opencode/skill"),
    Kind.AGENT: (".opencode/agents", ".opencode/agent"),
    Kind.COMMAND: (".opencode/commands", ".opencode/command"),
}
_FIRST, _SECOND = (
    build_skill("release", body) for body in ("Tag the commit.", public("Tag the commit, and sign the tag."))
)
_COPY = ".agents/skills/release/SKILL.md"
# An example's path may start with a git revision of the catalogue.
_CATALOG = {
    "opencode-report.toml": 'catalog = "../catalog"\n',
    "../catalog@HEAD~1:skills/release/SKILL.md": _FIRST,
    "../catalog@HEAD:skills/release/SKILL.md": _SECOND,
}


@rule(
    id="outdated-copy",
    severity=Severity.WARNING,
    title="A copy is older than the catalogue's",
    family=RuleFamily.POLICY,
    advice="Replace it with the catalogue's current version.",
    fires=_CATALOG | {_COPY: _FIRST},
    quiet=_CATALOG | {_COPY: _SECOND},
)
def check_outdated_copy(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """The copy equals an earlier version in the history of the `catalog`, so it lacks the changes made since. Nobody
    has edited it, and updating it loses nothing."""
    for copy in repo.catalog_copies:
        if copy.version and copy.state == CopyState.OUTDATED:
            behind = format_count(copy.version.behind, "version")
            message = public(
                f"The {copy.kind} `{copy.name}` is {behind} behind the catalogue: it dates from {copy.version.date}."
            )
            yield _report_copy(
                copy, message, public(f"{{n}} copies of the {copy.kind} `{copy.name}` are behind the catalogue.")
            )


@rule(
    id="modified-copy",
    severity=Severity.WARNING,
    title="A copy matches no version in the catalogue",
    family=RuleFamily.POLICY,
    advice="Propose its changes to the catalogue, give it a name of its own, "
    "or replace it with the catalogue's version.",
    fires=_CATALOG | {_COPY: build_skill("release", "Push straight to production.")},
    quiet=_CATALOG | {_COPY: _SECOND},
)
def check_modified_copy(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """It has the name of an item in the `catalog`, but content that the catalogue never had. People expect the shared
    behaviour from that name, and the copy cannot be updated without losing its changes."""
    for copy in repo.catalog_copies:
        if copy.state == CopyState.MODIFIED:
            message = public(f"The {copy.kind} `{copy.name}` matches no version in the catalogue.")
            if copy.differs:
                names = join_with_conjunction((public(f"`{path}`") for path in copy.differs), 3)
                message = Message("{message} It differs from the current one in {names}.", message=message, names=names)
            summary = public(f"{{n}} copies of the {copy.kind} `{copy.name}` match no version in the catalogue.")
            yield _report_copy(copy, message, summary)


def _report_copy(copy: CatalogCopy, message: str, summary: str) -> Diagnostic:
    fix = None
    if copy.lock_file:
        fix = public(f"Install the catalogue's current version with the tool that keeps `{copy.lock_file}`.")
    return Diagnostic(
        copy.path, copy.entry_line, message, summary, f"{copy.kind}:{copy.name}", fix, related=copy.lock_file, data=copy
    )


@check_outdated_copy.fixer
@check_modified_copy.fixer
def update_copy(diagnostic: Diagnostic[CatalogCopy], state: RepositoryState) -> Iterator[Fix]:
    copy = diagnostic.data
    if copy.entry_line:
        return
    if copy.lock_file:
        raise EditError(public(f"`{copy.lock_file}` says that another tool manages this copy"))
    edits = list(_build_update_edits(state.get_node(copy.path), state.catalog.get_item(copy.kind, copy.name), state))
    if copy.state == CopyState.OUTDATED:
        yield Fix(edits, is_from_upstream=True)
    else:
        advice = public("Replace it with the catalogue's version, unless its changes belong in the catalogue.")
        yield Fix(edits, advice, public("it discards the changes that were made to this copy"), is_from_upstream=True)


def install_required_item(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    items = list(_find_missing_items(diagnostic, state))
    if not items:
        return
    item = items[0]
    guess = public("several items of the catalogue match the required pattern") if len(items) > 1 else None
    name = item.name if item.kind == Kind.SKILL else f"{item.name}.md"
    for directory in sorted(
        map(state.get_node, _INSTALL_DIRECTORIES[item.kind]), key=lambda directory: directory.kind != DIRECTORY
    ):
        destination = f"{directory.real.path}/{name}"
        file = (
            state.get_node(destination).get_child(SKILL_FILE)
            if item.kind == Kind.SKILL
            else state.get_node(destination)
        )
        if origin := find_install_origin(file, item.name if item.kind == Kind.SKILL else None):
            raise EditError(public(f"`{origin.lock_file.display_path}` says that another tool installs it"))
        edits = [
            Create(_join_path(destination, path), file.data, file.is_executable) for path, file in item.files.items()
        ]
        yield Fix(edits, public(f"Copy it from the catalogue to `{destination}`."), guess)


def _find_missing_items(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[CatalogItem]:
    """Yield the catalogue items that meet the requirement, except those that the root already has."""
    at_root = {(row.kind, row.path_name) for row in state.tables.iter_definitions() if row.folder == "." and row.text}
    kind, pattern = diagnostic.data
    matching = (item for item in state.catalog.items if item.kind == kind and matches_name(item.name, pattern))
    return (item for item in matching if (kind, item.name) not in at_root)


def _build_update_edits(file: Node, item: CatalogItem, state: RepositoryState) -> Iterator[Edit]:
    if item.kind == Kind.SKILL and file.name != SKILL_FILE:
        raise EditError(public("the copy is a single file, and the catalogue's skill is a directory"))
    destination = file.directory.path if item.kind == Kind.SKILL else file.path
    listing = list_copy_files(file, item)
    yield from (Delete(_join_path(destination, path)) for path in listing if path not in item.files)
    for path, new in item.files.items():
        if path not in listing:
            yield Create(_join_path(destination, path), new.data, new.is_executable)
        elif listing[path] != new.blob:
            yield from _build_rewrite_edits(_join_path(destination, path), new, state)


def _build_rewrite_edits(path: str, new: ItemFile, state: RepositoryState) -> list[Edit]:
    """Return the edits that write `new` to `path`. A Markdown file keeps its line endings, to minimize the patch."""
    if state.get_node(path).is_link or (new.is_executable and not state.tree.is_executable(path)):
        return [Delete(path), Create(path, new.data, new.is_executable)]
    old, data = state.read(path), new.data
    if path.endswith(".md") and b"\r\n" in old and b"\r" not in data:
        data = data.replace(b"\n", b"\r\n")
    return [compute_replacement(path, old, data)]


def _join_path(destination: str, path: str) -> str:
    return posixpath.join(destination, path) if path else destination
