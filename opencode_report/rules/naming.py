"""Rules about descriptions, and about the names of agents and commands."""

from __future__ import annotations

import re
from collections.abc import Iterator

from opencode_report.analysis.result import Analysis
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Kind, RuleFamily, Severity, Status
from opencode_report.messages import Message, public
from opencode_report.rules.builders import find_key_line, report_definition, select_intact_definitions
from opencode_report.rules.examples import AGENT_PATH, SKILL_PATH, build_markdown, build_skill
from opencode_report.rules.rule import rule
from opencode_report.rules.skill_names import split_words
from opencode_report.rules.tools_in_use import with_other_tools
from opencode_report.settings import Settings
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.edits import EditError

ORDER = 410
_PLAIN_NAME = compile_lazily(r"[^\W_]+([-./:][^\W_]+)*")
_MAX_DESCRIPTION_LENGTH = 1024
_MAX_DRAFT_LENGTH = 300
_MIN_DRAFT_WORDS = 3
_NOT_PROSE = compile_lazily(r"(?s)<!--.*?-->|```.*?```")
_MAX_TOPIC_COUNT = 5
_PROSE = compile_lazily(r"[^\W\d_]|\*\*.*\.$")  # A paragraph that starts in bold must be a sentence, and not metadata.
_LIST_ITEM = compile_lazily(r"(?m)^[-*] (.{1,200}?\.)\s*$")
_HEADING = compile_lazily(r"(?m)^#{1,3} [\W\d_]{0,20}(\w.{0,80}?)\s*$")
_FILLER_WORDS = frozenset(
    {
        *("a", "an", "the", "this", "is", "you", "are", "for", "to", "when", "how", "skill", "agent", "subagent"),
        *("covers", "overview", "purpose", "use", "usage", "instructions", "steps", "example", "examples", "notes"),
    }
)


@rule(
    id="description-missing",
    severity=Severity.WARNING,
    title="A skill or subagent has no description",
    family=RuleFamily.NAMING,
    advice="Add a `description` that says when to use it.",
    fires={SKILL_PATH: build_markdown("name: deploy")},
    quiet={SKILL_PATH: build_skill("deploy")},
)
@with_other_tools("description")
def check_description_missing(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """The model picks skills and subagents by their description. Without one, it never picks them on its own."""
    described = {
        (row.kind, row.name) for row in repo.iter_definitions() if row.status == Status.MERGED and row.description
    }
    subagents = [row for row in repo.agents if row.mode == "subagent" and not row.overrides_builtin]
    for row in select_intact_definitions(
        repo, [*(row for row in repo.skills if row.path.endswith("/SKILL.md")), *subagents]
    ):
        has_description = (row.description or "").strip() or (row.kind, row.name) in described
        if row.status == Status.LOADED and not has_description:
            message = public(
                f"The {row.kind} `{row.name}` has no description, so the model does not know when to use it."
            )
            summary = public(f"{{n}} {row.kind}s have no description, so the model does not know when to use them.")
            yield report_definition(row, message, summary)


@check_description_missing.fixer
def draft_description(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    found = state.find_definition(diagnostic)
    if not found or not found[0].document:
        return
    skill, text = found[0], _NOT_PROSE.sub("", found[0].document.body[:5000])
    drafts = [_find_opening_paragraph(text), *(_summarize_headings(text) if skill.kind == Kind.SKILL else ())]
    ignored_words = split_words(skill.name) | _FILLER_WORDS
    useful = (d for d in drafts if len(split_words(d) - ignored_words) >= _MIN_DRAFT_WORDS and d[-1] != ":")
    if not (draft := next(useful, None)):
        raise EditError(Message("neither its opening sentence nor its headings say more than its name"))
    edit = state.open_front_matter(diagnostic.path).set(("description",), draft).to_edit()
    yield Fix([edit], guess=Message("it drafts the description from the first lines or the headings of the text"))


def _find_opening_paragraph(text: str) -> str:
    """Return the first paragraph of prose in `text`, up to a list and within `_MAX_DRAFT_LENGTH`, or ""."""
    paragraphs = (" ".join(part.split()) for part in re.split(r"\n\s*\n|(?m:^#.*)|\n(?=\s*(?:[-*]|\d+\.) )", text))
    draft = next((part.replace("**", "") for part in paragraphs if _PROSE.match(part)), "")
    return "".join(draft[:_MAX_DRAFT_LENGTH].rpartition(". ")[:2]).strip() if len(draft) > _MAX_DRAFT_LENGTH else draft


def _summarize_headings(text: str) -> Iterator[str]:
    """Yield the title of `text` with the section headings that name a topic, and then with its first list item."""
    title, *sections = [heading.strip(" *:#") for heading in _HEADING.findall(text)] or [""]
    topics = [section for section in dict.fromkeys(sections) if split_words(section) - _FILLER_WORDS]
    if len(topics) > 1:
        yield f"{title}. Covers: {'; '.join(topics[:_MAX_TOPIC_COUNT])}."
    if title and (item := _LIST_ITEM.search(text)):
        yield f"{title}. {item[1].replace('**', '')}"


@rule(
    id="description-too-long",
    severity=Severity.WARNING,
    title="A skill's description is too long",
    family=RuleFamily.NAMING,
    advice="Shorten the description to what the skill does and when to use it. Move the rest into the body.",
    fires={SKILL_PATH: build_markdown("name: deploy\ndescription: " + "Use before a release. " * 50)},
    quiet={SKILL_PATH: build_skill("deploy")},
)
@with_other_tools("description")
def check_description_length(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """The documented limit is 1,024 characters. OpenCode sends all of it with every prompt."""
    for row in select_intact_definitions(repo, repo.skills):
        if (length := len((row.description or "").strip())) > _MAX_DESCRIPTION_LENGTH:
            message = public(
                f"The description of `{row.name}` has {length:,} characters. The documented limit is 1,024."
            )
            summary = public("{n} skill descriptions are longer than the documented limit of 1,024 characters.")
            yield report_definition(row, message, summary).replace(line=find_key_line(row, "description"))


@rule(
    id="renamed-by-header",
    severity=Severity.NOTE,
    title="An agent's or command's name differs from its file name",
    family=RuleFamily.NAMING,
    advice="Remove `name`, or rename the file to match it.",
    fires={AGENT_PATH: build_markdown("name: critic")},
    quiet={AGENT_PATH: build_markdown("name: reviewer")},
)
def check_renamed_by_header(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """V1 uses `name` and V2 uses the file name, so what people type changes with the version."""
    for row in select_intact_definitions(repo, [*repo.agents, *repo.commands]):
        if row.declared_name not in (None, row.path_name):
            message = public(f"This {row.kind} is called `{row.declared_name}` in V1, but `{row.path_name}` in V2.")
            summary = public(f"{{n}} {row.kind}s have a `name` that differs from the file name. Only V1 uses it.")
            yield report_definition(row, message, summary)


@rule(
    id="name-style",
    severity=Severity.NOTE,
    title="An agent's or command's name is hard to type",
    family=RuleFamily.NAMING,
    advice="Use lowercase words joined by hyphens, or set your own pattern under `[conventions]`.",
    fires={".opencode/agents/Code_Reviewer.md": build_markdown("mode: primary")},
    quiet={".opencode/agents/team/code-reviewer.md": build_markdown("mode: primary")},
)
def check_name_style(repo: Analysis, settings: Settings) -> Iterator[Diagnostic]:
    """People type these names after `@` and `/`, where capitals, spaces and underscores get in the way."""
    for row in select_intact_definitions(repo, [*repo.agents, *repo.commands]):
        is_plain = _PLAIN_NAME.fullmatch(row.name) and row.name == row.name.lower()
        if not is_plain and not getattr(settings.conventions, row.kind) and not row.path.endswith("/README.md"):
            message = public(f"The {row.kind} name `{row.name}` is not lowercase words joined by hyphens.")
            summary = public(f"{{n}} {row.kind} names are not lowercase words joined by hyphens, such as `{row.name}`.")
            yield report_definition(row, message, summary)


@rule(
    id="overrides-built-in",
    severity=Severity.NOTE,
    title="A definition overrides a built-in one",
    family=RuleFamily.NAMING,
    advice="Rename it, unless you mean to replace the built-in one.",
    fires={".opencode/commands/review.md": build_markdown("description: Our review.")},
    quiet={".opencode/commands/team-review.md": build_markdown("description: Our review.")},
)
def check_built_in_override(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """The name does something different here than in every other repository."""
    for row in repo.iter_definitions():
        if row.overrides_builtin and row.status == Status.LOADED and row.size:
            message = public(f"This file replaces OpenCode's built-in {row.kind} `{row.name}`.")
            yield report_definition(
                row, message, public(f"{{n}} built-in {row.kind}s are replaced, such as `{row.name}`.")
            )
