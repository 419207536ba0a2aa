"""The summary that `fix` prints beside the patch."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from opencode_report.autofix.fix_command import SIDE_EFFECT
from opencode_report.autofix.result import FixOutcome, Repair
from opencode_report.outputs.terminal.styling import format_location, style_text, wrap_text
from opencode_report.utils.grouping import group_by
from opencode_report.utils.text_format import format_count

_DIFF_COLORS = {"+": "green", "-": "red", "@": "cyan"}
_VARIABLE_PARTS = re.compile(r"`[^`]*`|\d+")


def format_fix_summary(repairs: list[Repair], is_written: bool, not_written: Mapping[str, str]) -> Iterator[str]:
    for repair in repairs:
        if repair.outcomes:
            yield style_text(repair.repo, bold=True, underline=True)
            is_done = is_written and repair.repo not in not_written
            yield from _format_outcomes(repair.applied, "fixed" if is_done else "would fix", "green")
            yield from _format_outcomes(repair.needing_unsafe, "needs --unsafe", "yellow")
            yield from _format_outcomes(repair.withheld, "withheld", "red")
            yield ""
    yield from format_fix_totals(repairs, is_written, not_written)


def format_fix_totals(repairs: list[Repair], is_written: bool, not_written: Mapping[str, str]) -> Iterator[str]:
    changed = [repair for repair in repairs if repair.has_changes and repair.repo not in not_written]
    fixed = sum(len(repair.applied) for repair in changed)
    if fixed:
        totals = f"{format_count(fixed, 'problem')} in {format_count(len(changed), 'repository')}"
        yield f"Fixed {totals}. Nothing is committed." if is_written else f"Can fix {totals}. No file was changed."
    else:
        yield "Nothing was changed." if not_written else _format_no_changes(repairs)
    if unsafe := sum(len(repair.needing_unsafe) for repair in repairs):
        yield f"--unsafe fixes {format_count(unsafe, 'more problem')}, with guesses that you should review."


def _format_no_changes(repairs: list[Repair]) -> str:
    if any(repair.outcomes for repair in repairs):
        return "No fix was applied, and no file was changed."
    return "There is nothing to fix automatically."


def _format_outcomes(outcomes: list[FixOutcome], status: str, color: str) -> Iterator[str]:
    """Yield one entry for each kind of fix, which shows its first file and counts the others."""
    for group in group_by(outcomes, _get_group_key).values():
        first = group[0]
        others = f" and {len(group) - 1:,} more" if len(group) > 1 else ""
        location = style_text(format_location(first.path, first.line) + others)
        yield f"  {location}  {style_text(status, fg=color, bold=True)} {style_text(first.rule, dim=True)}"
        yield from wrap_text(first.message, 4)
        if first.advice:
            yield from wrap_text(f"Fix: {first.advice}", 4)
        if first.withheld:
            yield from wrap_text(f"Withheld because {first.withheld}.", 4, dim=True)
        elif first.guess:
            yield from wrap_text(f"Unsafe because {first.guess}.", 4, dim=True)
        elif not first.advice:
            yield from wrap_text(SIDE_EFFECT, 4, dim=True)


def _get_group_key(outcome: FixOutcome) -> tuple[str, ...]:
    """Return a key that is equal for fixes that differ only in the names and numbers that they mention."""
    texts = (outcome.advice, outcome.guess, outcome.withheld)
    return outcome.rule, *(_VARIABLE_PARTS.sub("", text or "") for text in texts)


def join_patches(patches: Mapping[str, bytes], for_terminal: bool) -> bytes:
    """Return `patches` joined. If there are several, each follows a comment line, which `git apply` skips."""
    headings = {repo: f"# {style_text(repo)}\n".encode() if len(patches) > 1 else b"" for repo in patches}
    data = b"".join(headings[repo] + patch for repo, patch in patches.items())
    if not for_terminal:
        return data
    lines = data.decode("utf-8", "replace").replace("\r\n", "\n").expandtabs().split("\n")[:-1]
    return "".join(style_text(line, fg=_DIFF_COLORS.get(line[:1])) + "\n" for line in lines).encode()
