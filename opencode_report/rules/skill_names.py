"""Rules about a skill's name, and the fixes that rename it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from opencode_report.advice import ADVICE
from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.references import build_move_edits, find_skill_mentions
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Kind, RuleFamily, Severity, Tool, Version
from opencode_report.faults import LoadOutcome
from opencode_report.loaders.opencode.definitions.definition import Definition
from opencode_report.loaders.opencode.names import SKILL_FILE, SKILL_NAME, TOOL_DIRECTORIES
from opencode_report.messages import Message, format_sentence, join_messages, public
from opencode_report.parsers.codes import FaultCode
from opencode_report.rules.builders import (
    report_consequence,
    report_definition,
    select_faults,
    select_intact_definitions,
)
from opencode_report.rules.examples import SKILL_PATH, build_markdown, build_skill
from opencode_report.rules.rule import rule
from opencode_report.rules.tools_in_use import with_other_tools
from opencode_report.settings import Settings
from opencode_report.storage.schema.definitions import SkillRow
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.text_format import format_count
from opencode_report.vfs.edits import Edit, EditError

ORDER = 400
_WORD = compile_lazily(r"[^\W_]+")


@rule(
    id="skill-name-missing",
    severity=Severity.ERROR,
    title="A skill has no name",
    family=RuleFamily.NAMING,
    versions=[Version.V1],
    advice=ADVICE["no-name"],
    fires={SKILL_PATH: build_markdown("description: Use before a release.")},
    quiet={SKILL_PATH: build_skill("deploy")},
)
def check_skill_name_missing(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """V1 identifies a skill by the `name` in its front matter, and ignores a skill that has none."""
    faults = [fault for fault in select_faults(repo, LoadOutcome.DROPPED) if fault.code == FaultCode.NO_NAME]
    variants = _index_opencode_variants(repo) if faults else {}
    for fault in faults:
        variant = variants.get(fault.path)
        if not (variant and variant.declared_name):  # A name would only let this copy shadow OpenCode's own.
            yield report_consequence(fault, "OpenCode ignores this skill", "OpenCode ignores {n} skills")


def _index_opencode_variants(repo: Analysis) -> dict[str, SkillRow]:
    """Return each skill in `.opencode` by the corresponding path in `.claude`, where a skill needs no `name`."""
    paths = ((re.sub(r"\.opencode/skills?/", ".claude/skills/", row.path), row) for row in repo.skills)
    return {path: row for path, row in paths if path != row.path}


def _cache_opencode_variants(state: RepositoryState) -> dict[str, SkillRow]:
    return _index_opencode_variants(state.tables)


@check_skill_name_missing.fixer
def add_name(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    variant = state.memoize(_cache_opencode_variants).get(diagnostic.path)
    if variant and state.read(variant.path) != state.read(diagnostic.path):
        return  # Naming the variant resolves this diagnostic too.
    name = state.get_node(diagnostic.path).directory.name
    yield Fix(
        [state.open_front_matter(diagnostic.path).set_first("name", name).to_edit()],
        public(f"Add `name: {name}` to the front matter."),
    )


@rule(
    id="skill-name-invalid",
    severity=Severity.WARNING,
    title="A skill's name is not valid",
    family=RuleFamily.NAMING,
    advice="Use 1 to 64 lowercase letters, digits and single inner hyphens, for the name and for the directory.",
    fires={SKILL_PATH: build_skill("Deploy App")},
    quiet={SKILL_PATH: build_skill("deploy")},
)
@with_other_tools("name")
def check_skill_name_invalid(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """OpenCode loads it, but its docs forbid the name, and tools that enforce the Agent Skills rules refuse it."""
    for row in select_intact_definitions(repo, repo.skills):
        name = row.name if row.declared_name is None else row.declared_name
        if not SKILL_NAME.fullmatch(name) and row.description is not None:
            requirement = public(
                "must be 1 to 64 lowercase letters, digits and hyphens, although OpenCode does not enforce that"
            )
            message = public(f"The skill name `{name}` is not valid. A name {requirement}.")
            summary = public(f"{{n}} skill names are not valid, such as `{name}`. A name {requirement}.")
            yield report_definition(row, message, summary)


@rule(
    id="skill-name-mismatch",
    severity=Severity.WARNING,
    title="A skill's name differs from its directory",
    family=RuleFamily.NAMING,
    advice="Set `name` to the directory's name or rename the directory, and update whatever refers to the old name.",
    fires={SKILL_PATH: build_skill("release")},
    quiet={SKILL_PATH: build_skill("deploy")},
)
def check_skill_name_mismatch(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """V1 uses `name` and V2 the directory's name, so prompts and permissions that mention the skill fit only one."""
    for row in select_intact_definitions(repo, repo.skills):
        name = row.declared_name
        if name and name != row.path_name and SKILL_NAME.fullmatch(name):
            names = public(f"called `{name}` in V1, but `{row.path_name}` in V2")
            summary = public(f"{{n}} skills are named differently from their directories. The first is {names}.")
            message = public(f"This skill is {names}, which uses the directory's name.")
            yield report_definition(row, message, summary)


@check_skill_name_mismatch.fixer
@check_skill_name_invalid.fixer
def align_skill_name(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    """Yield a fix that changes `name`, and one that renames the directory, the less disruptive one first."""
    found = state.find_definition(diagnostic)
    if not found or found[0].kind != Kind.SKILL or found[0].node.name != SKILL_FILE:
        return
    skill = found[0]
    directory_name, name = skill.node.real.directory.name, skill.get_string("name") or skill.path_name
    choices = [name, directory_name] if _prefers_declared_name(skill, name, state) else [directory_name, name]
    choices = [choice for choice in choices if SKILL_NAME.fullmatch(choice)] or [_slugify_name(directory_name)]
    if name == directory_name == choices[0]:
        return
    available = [choice for choice in dict.fromkeys(choices) if choice and not _is_name_taken(choice, skill, state)]
    if not available:
        raise EditError(Message("other skills or commands have both its name and the name of its directory"))
    yield from (_rename_skill(skill, name, choice, state) for choice in available)


def split_words(text: str) -> set[str]:
    return set(_WORD.findall(text.lower()))


def _prefers_declared_name(skill: Definition, name: str, state: RepositoryState) -> bool:
    """Return whether texts mention the skill as `name`, or `name` varies a directory name that nothing relies on."""
    directory_name = skill.node.real.directory.name
    if find_skill_mentions(name, directory_name, state).edits:
        return True
    is_related = not split_words(name).isdisjoint(split_words(directory_name))
    is_mentioned = any(find_skill_mentions(directory_name, name, state))
    return is_related and not is_mentioned and not _is_named_by_directory(skill, state)


def _is_named_by_directory(skill: Definition, state: RepositoryState) -> bool:
    """Return whether V2 or Claude Code, which name a skill after its directory, loads `skill`."""
    claude = state.inspection.load_cache.find_readers(Kind.SKILL, skill.node.path, [Tool.CLAUDE])
    return state.settings.profile.version == Version.V2 or bool(claude)


def _slugify_name(name: str) -> str:
    name = "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    return re.sub(r"[^a-z0-9]+", "-", re.sub(r"(?<=[a-z])(?=[A-Z])", "-", name).lower())[:64].strip("-")


def _is_name_taken(name: str, skill: Definition, state: RepositoryState) -> bool:
    """Return whether another skill has `name`, or a command would hide it. A copy is renamed alike, so is no other."""
    own_names = (skill.get_string("name"), skill.path_name)
    if name != skill.get_string("name") and any(row.name == name for row in state.tables.commands):
        return True
    same_name_rows = (row for row in state.tables.skills if row.path_name == name and row.file != skill.node.real.path)
    return any((row.declared_name, row.path_name) != own_names for row in same_name_rows)


def _rename_skill(skill: Definition, name: str, new_name: str, state: RepositoryState) -> Fix:
    file, directory = skill.node.real, skill.node.real.directory
    changes: list[Edit] = []
    references: list[Edit] = []
    steps, guess = [], None
    if name != new_name:
        changes.append(state.open_front_matter(file.path).set(("name",), new_name).to_edit())
        steps.append(Message("change `name` to `{name}`", name=public(new_name)))
    if directory.name != new_name:
        *references, move = build_move_edits(directory.path, directory.directory.get_child(new_name).path, state)
        changes.append(move)
        steps.append(Message("rename the directory to `{name}`", name=public(new_name)))
        if _is_named_by_directory(skill, state):
            guess = Message("people call the skill by the name of its directory in V2 or Claude Code")
    # A name that another skill keeps may mean that one wherever it is mentioned.
    files_by_name = state.memoize(_index_skill_files)
    old_names = (old for old in {name, directory.name} - {new_name} if files_by_name.get(old, set()) <= {file.path})
    for old_name in sorted(old_names):
        mentions = find_skill_mentions(old_name, new_name, state)
        references += mentions.edits
        if mentions.has_ambiguous:
            guess = Message("it leaves mentions of `{name}` that may mean the skill", name=public(old_name))
    if TOOL_DIRECTORIES.isdisjoint(file.path.split("/")):
        guess = Message(
            "other projects may install the skill from `{path}`", path=public(directory.directory.display_path)
        )
    return Fix([*references, *changes], format_rename_advice(join_messages(" and ", steps), len(references)), guess)


def _index_skill_files(state: RepositoryState) -> dict[str, set[str]]:
    """Return the real paths of the skills that have each name, in either version."""
    files_by_name: dict[str, set[str]] = {}
    for row in state.tables.skills:
        for name in (row.path_name, row.name):
            files_by_name.setdefault(name, set()).add(row.file)
    return files_by_name


def format_rename_advice(clause: Message, reference_count: int) -> Message:
    if reference_count:
        references = public(format_count(reference_count, "reference"))
        clause = Message("{clause}, and update {references} to it", clause=clause, references=references)
    return format_sentence(clause)
