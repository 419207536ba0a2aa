"""Rules about what Claude Code, Codex and Copilot CLI miss. They apply only to the tools in use."""

from __future__ import annotations

import posixpath
from codecs import BOM_UTF8
from collections.abc import Iterator

from opencode_report.analysis.result import Analysis, Gap, GapRow
from opencode_report.diagnostics.diagnostic import Diagnostic
from opencode_report.diagnostics.fix import Fix
from opencode_report.editing.state import RepositoryState
from opencode_report.enums import Coverage, RuleFamily, Severity, Status, Tool
from opencode_report.faults import LoadOutcome
from opencode_report.loaders.opencode.names import SKILL_FILE
from opencode_report.messages import Message, format_sentence, join_messages, public
from opencode_report.rules.builders import select_intact_definitions
from opencode_report.rules.examples import INSTRUCTIONS, build_markdown, build_skill
from opencode_report.rules.front_matter_syntax import repair_front_matter
from opencode_report.rules.rule import rule
from opencode_report.rules.tools_in_use import find_shared_paths, format_shared_layout, format_subject, select_gaps
from opencode_report.settings import Settings
from opencode_report.utils.grouping import group_by
from opencode_report.vfs.edits import Replace

ORDER = 800
_CODEX_CONFIG = {".codex/config.toml": ""}
_LISTED = {"opencode.json": '{"instructions": ["docs/rules.md"]}\n', "docs/rules.md": INSTRUCTIONS, **_CODEX_CONFIG}
_FOR_COPILOT = ".github/skills/deploy/SKILL.md"
_HAS_OWN_FINDING = (LoadOutcome.DROPPED, LoadOutcome.NO_SETTINGS)


@rule(
    id="instructions-not-shared",
    severity=Severity.WARNING,
    title="Another tool gets none of the root's instructions",
    family=RuleFamily.COVERAGE,
    advice="Move the instructions into AGENTS.md at the root, which every tool reads.",
    fires=_LISTED,
    quiet={"AGENTS.md": INSTRUCTIONS, **_CODEX_CONFIG},
)
def check_instruction_sharing(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """Only OpenCode reads the files under `instructions` in its config, so other tools start without them."""
    loaded = [row for row in repo.instructions if row.folder == "." and row.status == Status.LOADED]
    with_text = [row for row in loaded if not row.points_to and (row.text or b"").strip()]
    is_fallback = any(row.state == Coverage.FALLBACK for row in repo.coverage[:1])
    if not with_text or (is_fallback and not all(row.listed for row in with_text)):
        return  # `no-instructions`, `pointer-only` and `fallback-only` report these.
    paths = {row.path for row in with_text}
    avoidable = (row for row in select_gaps(repo, Gap.INSTRUCTIONS_MISSING) if not row.is_git_ignored)
    missed = group_by(avoidable, lambda row: row.reader)
    if tools := [tool for tool, rows in missed.items() if paths <= {row.path for row in rows}]:
        first = with_text[0].path
        message = public(
            f"{format_subject(tools, 'gets', 'get')} none of the instructions that OpenCode gets, such as `{first}`."
        )
        yield Diagnostic(first, None, message)


@rule(
    id="instructions-cut",
    severity=Severity.WARNING,
    title="Codex cuts the instructions at 32 KiB",
    family=RuleFamily.COVERAGE,
    advice="Move detail into skills, until the AGENTS.md files from the root to any directory fit into 32,768 bytes.",
    fires={"AGENTS.md": "Run `make test` before each commit. " * 1000, **_CODEX_CONFIG},
    quiet={"AGENTS.md": INSTRUCTIONS, **_CODEX_CONFIG},
)
def check_truncated_instructions(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """Codex joins the AGENTS.md files from the root to its start directory, and the model gets only 32,768 bytes."""
    for row in select_gaps(repo, Gap.INSTRUCTIONS_CUT, Gap.INSTRUCTIONS_LEFT_OUT):
        loss = (
            public(f"cuts this file at line {row.line:,}")
            if row.gap == Gap.INSTRUCTIONS_CUT
            else public("leaves this file out")
        )
        summary = public(
            "Codex cuts or leaves out {n} instruction files, because it reads at most 32,768 bytes in all."
        )
        yield Diagnostic(
            row.file,
            row.line,
            Message("Codex {loss} because {cause}.", loss=loss, cause=row.cause),
            summary,
            advice=row.fix,
        )


@rule(
    id="skill-ignored-by-tool",
    severity=Severity.WARNING,
    title="Another tool ignores a skill in a directory that it reads",
    family=RuleFamily.LOADING,
    advice="Correct the front matter, or the skill's place, as the finding says.",
    fires={_FOR_COPILOT: build_markdown("name: deploy\ndescription: Use when: a release is due.")},
    quiet={_FOR_COPILOT: build_markdown('name: deploy\ndescription: "Use when: a release is due."')},
    fixers=[repair_front_matter],
)
def check_skill_ignored_by_tool(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """Each tool has its own requirements for a skill. The model is never told about a skill that fails one."""
    for rows in group_by(_find_unreported_drops(repo), lambda row: (row.file, row.code)).values():
        first, ignores = rows[0], format_subject((row.reader for row in rows), "ignores", "ignore")
        yield Diagnostic(
            first.file,
            first.line,
            Message(
                "{ignores} the skill `{name}` because {cause}.",
                ignores=ignores,
                name=public(first.name),
                cause=first.cause,
            ),
            Message(
                "{ignores} {{n}} skills, such as `{name}`, because {cause}.",
                ignores=ignores,
                name=public(first.name),
                cause=first.cause,
            ),
            cause=",".join([first.code, *(row.reader for row in rows)]),
            advice=first.fix,
        )


def _find_unreported_drops(repo: Analysis) -> Iterator[GapRow]:
    """Yield the dropped skills, except those whose fault also affects OpenCode and so already has a finding."""
    dropped = select_gaps(repo, Gap.SKILL_DROPPED)
    invalid = {fault.path for fault in repo.faults if fault.effect in _HAS_OWN_FINDING}
    checked = {row.file for row in select_intact_definitions(repo, repo.skills)} if dropped else set()
    for row in dropped:
        if row.file not in invalid and not (row.file in checked and row.code in ("field:name", "field:description")):
            yield row


@check_skill_ignored_by_tool.fixer
def remove_byte_order_mark(diagnostic: Diagnostic, state: RepositoryState) -> Iterator[Fix]:
    if diagnostic.line == 1 and state.read(diagnostic.path).startswith(BOM_UTF8):
        yield Fix([Replace(diagnostic.path, 0, len(BOM_UTF8), b"")], public("Remove the byte order mark."))


@rule(
    id="skill-not-shared",
    severity=Severity.NOTE,
    title="A skill reaches only some of the tools in use",
    family=RuleFamily.COVERAGE,
    advice="Keep skills in `.agents/skills`, and make `.claude/skills` a symlink to `../.agents/skills`.",
    fires={".opencode/skills/deploy/SKILL.md": build_skill("deploy"), **_CODEX_CONFIG},
    quiet={".agents/skills/deploy/SKILL.md": build_skill("deploy"), **_CODEX_CONFIG},
)
def check_skill_sharing(repo: Analysis, _: Settings) -> Iterator[Diagnostic]:
    """No directory is read by every tool, so people who use different tools get different skills."""
    broken = {fault.path for fault in repo.faults if fault.effect == LoadOutcome.BROKEN_LINK}
    missing = (row for row in select_gaps(repo, Gap.SKILL_MISSING) if not _is_behind_broken_link(row, broken))
    paths = {row.path for row in repo.skills}
    for file, rows in group_by(missing, lambda row: row.file).items():
        first, lacks = rows[0], format_subject((row.reader for row in rows), "does", "do")
        directory, name = posixpath.split(posixpath.dirname(first.path))
        locations = find_shared_paths(repo, name, [first.path])
        lead = public("Put the skill")
        if locations[:1] == [f"{directory}/{name}"]:
            lead = public("Keep the skill")
        elif locations and f"{locations[0]}/{SKILL_FILE}" in paths:
            lead = public("Merge the skill with the one")
        yield Diagnostic(
            file,
            None,
            public(f"{lacks} not get the skill `{first.name}` in `{directory}`."),
            public(f"{lacks} not get {{n}} skills, such as `{first.name}` in `{directory}`."),
            cause=",".join(row.reader for row in rows),
            advice=format_sentence(join_messages(" ", [lead, format_shared_layout(locations)])) if locations else None,
        )


def _is_behind_broken_link(row: GapRow, broken: set[str]) -> bool:
    """Return whether a `broken` symlink, which has its own finding, was intended to share the skill."""
    return row.reader == Tool.CLAUDE and not broken.isdisjoint((".claude/skills", f".claude/skills/{row.name}"))
