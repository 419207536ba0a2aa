"""Rules about several copies of one skill. Their advice and fixes must hold for every tool in use."""

from __future__ import annotations

import posixpath
from bisect import bisect_left
from collections.abc import Iterator

from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.references import build_symlink, find_path_references, resolve_parent
from opencode_report.editing.state import RepositoryState
from opencode_report.editing.tracked_files import find_files_naming, find_symlinks_into
from opencode_report.enums import ContentRelation, Kind, RuleFamily, Severity, ShadowingOutcome, Tool
from opencode_report.loaders.files import read_content, read_document, read_normalized
from opencode_report.loaders.opencode.names import SKILL_FILE, TOOL_DIRECTORIES
from opencode_report.messages import Message, format_sentence, join_messages, join_with_conjunction, public
from opencode_report.rules.examples import SKILL_PATH, build_skill
from opencode_report.rules.rule import rule
from opencode_report.rules.tools_in_use import (
    find_shared_directories,
    find_shared_paths,
    format_shared_layout,
    format_subject,
    parse_tools,
)
from opencode_report.settings import Settings
from opencode_report.storage.in_memory import HOME, has_home_path
from opencode_report.storage.schema.comparisons import ShadowingRow
from opencode_report.utils.grouping import group_by
from opencode_report.vfs.edits import Delete, Edit, EditError, Move
from opencode_report.vfs.tree import Node, get_relative_path

ORDER = 500
_MAX_POINTER_WORDS = 60
_CLAUDE_SKILL = ".claude/skills/deploy/SKILL.md"
_LINKED = {SKILL_PATH: build_skill("deploy"), ".claude/skills": "-> ../.opencode/skills"}


def select_losses(
    repo: Analysis, effect: ShadowingOutcome, relation: ContentRelation, *kinds: Kind
) -> list[ShadowingRow]:
    return [row for row in repo.shadowing if row.effect == effect and row.relation == relation and row.kind in kinds]


def report_loss(row: ShadowingRow, message: str, summary: str) -> Diagnostic[ShadowingRow]:
    cause = row.kind + HOME if has_home_path(row) else row.kind
    return Diagnostic(row.loser, None, message, summary, cause, related=row.winner, item=row.name, data=row)


class SkillCopies:
    """The copies of each skill in one repository, and the advice on how to be left with one that no tool loses."""

    def __init__(self, repo: Analysis) -> None:
        self._repo = repo
        self._paths = {row.path for row in repo.skills}
        self._losers = group_by((row for row in repo.shadowing if not has_home_path(row)), lambda row: row.winner)
        self._copies = {winner: sorted([winner, *(row.loser for row in rows)]) for winner, rows in self._losers.items()}

    def advise_keeping_one(self, row: ShadowingRow) -> str | None:
        """Return the advice for identical copies, or None if the rule's default advice is safe."""
        if taken := self.find_occupied_path(row):
            loser, winner = map(posixpath.dirname, (row.loser, row.winner))
            target = get_relative_path(winner, posixpath.dirname(loser))
            return public(f"Replace `{loser}` with a symlink to `{target}`. `{taken}` holds a different text.")
        locations = self._list_shared_paths(row)
        return public(f"Keep only one copy, {format_shared_layout(locations)}.") if locations else None

    def advise_merging(self, row: ShadowingRow) -> str | None:
        """Return the advice for copies that differ, or None if the rule's default advice is safe."""
        locations, copies = self._list_shared_paths(row), self._list_copies(row)
        if not locations or self._find_occupied(locations, copies):
            return None
        names = (
            join_with_conjunction(public(f"`{posixpath.dirname(path)}`") for path in copies)
            if len(copies) > 2
            else public("them")
        )
        return public(
            "Rename one if they differ on purpose. "
            f"Otherwise merge {names} into one copy {format_shared_layout(locations)}."
        )

    def find_occupied_path(self, row: ShadowingRow) -> str | None:
        """Return the directory that would serve every tool if it already holds a different text, or else None."""
        identical = (
            other.loser for other in self._losers.get(row.winner, []) if other.relation != ContentRelation.DIVERGED
        )
        return self._find_occupied(self._list_shared_paths(row), [row.winner, *identical])

    def _find_occupied(self, locations: list[str], copies: list[str]) -> str | None:
        files = (f"{location}/{SKILL_FILE}" for location in locations)
        return next((posixpath.dirname(file) for file in files if file in self._paths and file not in copies), None)

    def _list_shared_paths(self, row: ShadowingRow) -> list[str]:
        if has_home_path(row) or "../" in row.winner + row.loser:
            return []
        name = posixpath.basename(posixpath.dirname(row.winner))
        copies = self._list_copies(row)
        if row.folder != ".":  # Only those below it matter, and there may be one in each of many packages.
            copies = copies[bisect_left(copies, f"{row.folder}/") : bisect_left(copies, f"{row.folder}0")]
        return find_shared_paths(self._repo, name, copies, row.folder)

    def _list_copies(self, row: ShadowingRow) -> list[str]:
        return self._copies.get(row.winner, [row.winner])


def _describe_readers(row: ShadowingRow) -> list[Message]:
    """Return a sentence on which copy each other tool in use reads, or nothing if none reads either."""
    copies = {row.loser: parse_tools(row.loser_read_by), row.winner: parse_tools(row.winner_read_by)}
    clauses = [
        Message(
            "{readers} the copy in `{path}`",
            readers=format_subject(tools, "reads", "read"),
            path=public(path.rsplit("/", 2)[0]),
        )
        for path, tools in copies.items()
        if tools
    ]
    return [format_sentence(join_messages(", and ", clauses))] if clauses else []


@rule(
    id="skill-conflict",
    severity=Severity.WARNING,
    title="Different skills share a name",
    family=RuleFamily.SHADOWING,
    advice="Keep one copy and make the other skill directories symlinks to it, or rename one skill and its directory.",
    fires={
        SKILL_PATH: build_skill("deploy", "Deploy with the new pipeline."),
        _CLAUDE_SKILL: build_skill("deploy", "Deploy by hand."),
    },
    quiet=_LINKED,
)
def check_skill_conflict(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """Only one loads, so edits to the other have no effect. In V1, the winner can change from one start to the next."""
    rows = select_losses(repo, ShadowingOutcome.SHADOWED, ContentRelation.DIVERGED, Kind.SKILL)
    # Variants do no harm where the winner is certain, unless OpenCode's own one loses.
    rows = [row for row in rows if not (row.tool_variants and row.certain) or ".opencode/" in row.loser]
    if not rows:
        return
    summary, copies = _summarize_conflicts(rows), SkillCopies(repo)
    for row in rows:
        if _is_race_of_variants(row):
            message = public(
                f"The skill `{row.name}` and `{row.winner}` are variants for different tools. "
                "V1 may load the other tool's variant."
            )
        else:
            wins = public("OpenCode loads" if row.certain else "usually wins, but V1 may load either")
            message = public(f"The skill `{row.name}` differs from `{row.winner}`, which {wins}.")
        advice = _advise_keeping_variants(row) if _is_race_of_variants(row) else copies.advise_merging(row)
        example = public(f"For example, `{row.name}` is also in `{posixpath.dirname(row.winner)}`.")
        readers = _describe_readers(row)
        yield report_loss(
            row, join_messages(" ", [message, *readers]), join_messages(" ", [summary, example, *readers])
        ).replace(advice=advice)


def _is_race_of_variants(row: ShadowingRow) -> bool:
    return row.tool_variants and not row.certain


def _summarize_conflicts(rows: list[ShadowingRow]) -> str:
    variants = sum(map(_is_race_of_variants, rows))
    if variants == len(rows):
        return public(
            "{n} skills have a variant for another tool, with other command names or paths, which V1 may load."
        )
    summary = public("{n} skills differ from another skill of the same name")
    if variants:
        summary = Message(
            "{summary}, {variants:,} of them only as a variant for another tool", summary=summary, variants=variants
        )
    return (
        format_sentence(summary)
        if all(row.certain for row in rows)
        else Message("{summary}. V1 may load either.", summary=summary)
    )


def _advise_keeping_variants(row: ShadowingRow) -> str:
    """Return the advice for per-tool variants. No repository config makes V1 choose between them."""
    if ".claude/skills/" in row.winner or ".claude/skills/" in row.loser:
        variable, skipped = "OPENCODE_DISABLE_CLAUDE_CODE_SKILLS", "`.claude/skills`"
    elif Tool.COPILOT in parse_tools(row.winner_read_by) + parse_tools(row.loser_read_by):
        variable, skipped = "OPENCODE_DISABLE_EXTERNAL_SKILLS", "`.agents/skills` and `.claude/skills`"
    else:
        return public("Keep both. Move the variant in `.agents/skills` to `.codex/skills`, which only Codex reads.")
    return public(
        f"Keep both. Start OpenCode with `{variable}=1`, which makes it skip all of {skipped}, and suppress this "
        "finding. V2 needs no such setting."
    )


@rule(
    id="identical-copy",
    severity=Severity.NOTE,
    title="A definition has an identical copy",
    family=RuleFamily.SHADOWING,
    advice="Keep one copy, and make the others symlinks to it.",
    fires={SKILL_PATH: build_skill("deploy"), _CLAUDE_SKILL: build_skill("deploy")},
    quiet=_LINKED,
)
def check_identical_copy(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """It does no harm until somebody edits only one of the copies."""
    rows = select_losses(
        repo, ShadowingOutcome.SHADOWED, ContentRelation.IDENTICAL, Kind.SKILL, Kind.AGENT, Kind.COMMAND
    )
    if not rows:
        return
    copies = SkillCopies(repo)
    for row in rows:
        clause = join_messages(" ", [public(f"`{row.name}` is a copy of `{row.winner}`."), *_describe_readers(row)])
        summary = public(f"{{n}} {row.kind}s are identical copies of others. For example, {clause}")
        fix = copies.advise_keeping_one(row) if row.kind == Kind.SKILL else None
        yield report_loss(row, Message("The {kind} {clause}", kind=row.kind, clause=clause), summary).replace(
            advice=fix
        )


@check_identical_copy.fixer
@check_skill_conflict.fixer
def merge_skill_copies(diagnostic: Diagnostic[ShadowingRow], state: RepositoryState) -> Iterator[Fix]:
    """Merge all copies into one. Skills in differently named directories stay, and need distinct names."""
    own, winner = diagnostic.data, state.get_node(diagnostic.data.winner)
    if own.tool_variants:
        raise EditError(public("the copies are variants for different tools, and each tool needs its own"))
    rows = state.memoize(_group_mergeable_rows).get(own.winner, [])
    if own not in rows:
        return
    if own.relation != ContentRelation.DIVERGED and state.memoize(_index_copies).find_occupied_path(own):
        location = state.get_node(own.loser).directory.real.path
        yield Fix([Delete(location), build_symlink(location, winner.directory.real.path)])
        return
    if own.relation != ContentRelation.DIVERGED:
        losers = [state.get_node(row.loser).directory for row in rows if row.relation != ContentRelation.DIVERGED]
        yield Fix(list(_build_merge_edits(winner.directory, losers, state)))
        return
    copies = [winner.directory, *(state.get_node(row.loser).directory for row in rows)]
    kept = next((copy for copy in copies if all(_is_covered(other, copy, state) for other in copies)), None)
    if not kept:
        raise EditError(public("each copy has text that another lacks, and only its author can merge them"))
    edits = list(_build_merge_edits(kept, [copy for copy in copies if copy is not kept], state))
    yield Fix(edits, guess=public(f"it keeps only `{kept.path}`, which the other copies point to or are a part of"))


def _group_mergeable_rows(state: RepositoryState) -> dict[str, list[ShadowingRow]]:
    """Return, by winner, the rows whose loser is a copy of the same skill."""
    rows = (row for row in state.tables.shadowing if row.kind == Kind.SKILL and not row.tool_variants)
    mergeable = (row for row in rows if _is_same_skill(state.get_node(row.loser), state.get_node(row.winner)))
    return group_by(mergeable, lambda row: row.winner)


def _index_copies(state: RepositoryState) -> SkillCopies:
    return SkillCopies(state.tables)


def _is_covered(copy: Node, kept: Node, state: RepositoryState) -> bool:
    """Return whether `kept` has every line of every file of `copy`, apart from a SKILL.md that only points to it."""
    for path in state.tree.iter_files(copy.real.path):
        file, counterpart = state.get_node(path), kept.join(get_relative_path(path, copy.real.path))
        body = read_document(file).body if file.name == SKILL_FILE else ""
        if file.real is counterpart.real or (kept.path in body and len(body.split()) <= _MAX_POINTER_WORDS):
            continue
        lines, kept_lines = (set(read_normalized(node).splitlines()) for node in (file, counterpart))
        if None in map(read_content, (file, counterpart)) or not lines <= {b"", *kept_lines}:
            return False
    return True


def _is_same_skill(left: Node, right: Node) -> bool:
    """Return whether both are SKILL.md files with the same directory name in the same project."""
    is_same_name = (left.name, left.directory.name) == (SKILL_FILE, right.directory.name) and right.name == SKILL_FILE
    return is_same_name and _find_project(left) is not None and _find_project(left) is _find_project(right)


def _find_project(node: Node) -> Node | None:
    return next(
        (directory.directory for directory in node.list_ancestors() if directory.name in TOOL_DIRECTORIES), None
    )


def _is_referenced(path: str, state: RepositoryState) -> bool:
    return bool(find_symlinks_into(path, state)) or any(
        not file.startswith(f"{path}/") for file in find_files_naming(path, state)
    )


def _build_merge_edits(winner: Node, losers: list[Node], state: RepositoryState) -> Iterator[Edit]:
    """Yield the edits that leave one copy, and a symlink at each other path that a tool or a tracked file needs."""
    copies, project = [winner, *losers], _find_project(winner)
    if {parent for copy in copies for parent in copy.real.list_ancestors()[1:]} & {copy.real for copy in copies}:
        raise EditError(public("one copy is inside another"))
    base = f"{project.path}/" if project and project.path else ""
    needed = [
        state.get_node(f"{path}/{winner.name}")
        for path in find_shared_directories(state.tables, [c.path for c in copies], base)
    ]
    needed = [location for location in needed if location in copies or not location.exists]
    # A copy that symlinks lead to is the source, and stays where it is.
    home = resolve_parent(needed[0]) if needed and winner.real is winner else winner.real.path
    others = {resolve_parent(copy): copy for copy in copies if resolve_parent(copy) != winner.real.path}
    yield from map(Delete, others)
    if home != winner.real.path:
        yield Move(winner.real.path, home)
    named = (copy for copy in copies if copy.is_link or _is_referenced(copy.real.path, state))
    links = {resolve_parent(location) for location in (*needed, *named)} - {home}
    yield from (build_symlink(path, home) for path in sorted(links))


@check_identical_copy.fixer
def remove_file_copy(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Remove one copy of an agent or command that is in both of two directories, such as `agent` and `agents`."""
    winner, loser = state.get_node(diagnostic.related or ".."), state.get_node(diagnostic.path)
    if (
        loser.name == winner.name != SKILL_FILE
        and loser.name.endswith(".md")
        and _find_project(loser) is _find_project(winner)
    ):
        edits: list[Edit] = [
            *find_path_references(loser.real.path, winner.real.path, state),
            Delete(resolve_parent(loser)),
        ]
        yield Fix(edits, Message("Remove `{path}`.", path=public(loser.path)))
