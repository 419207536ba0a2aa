"""The files that `fix -o DIR` writes: a patch and the description of a pull request for each repository."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path

from opencode_report.autofix.fix_command import SIDE_EFFECT
from opencode_report.autofix.result import FixOutcome, Repair
from opencode_report.errors import UsageError
from opencode_report.outputs.output_directory import check_not_published
from opencode_report.rules.registry import RULES
from opencode_report.utils.grouping import group_by
from opencode_report.utils.text_format import escape_controls, format_count

_TITLE = "Fix what the coding agents load"
_MAX_FILES = 15
_MARKUP = re.compile(r"`[^`]+`|([\\`*_<>\[\]!&#@~|:])")


def write_patches(repairs: list[Repair], directory: Path) -> None:
    """Write `acme/api.patch` and `acme/api.md` for each repair with changes, and remove those of an earlier run."""
    check_not_published(directory)
    try:
        directory.mkdir(parents=True, exist_ok=True)
        for repair in repairs:
            stem = "/".join(re.sub(r"[^\w.@+-]|^\.", "_", part) or "_" for part in repair.repo.split("/"))
            patch, text = directory / f"{stem}.patch", directory / f"{stem}.md"
            _remove_previous(patch, b"diff --git ")
            _remove_previous(text, f"# {_TITLE}".encode())
            if repair.has_changes:
                patch.parent.mkdir(parents=True, exist_ok=True)
                for file, data in ((patch, repair.patch), (text, format_description(repair).encode())):
                    with file.open("xb") as stream:
                        stream.write(data)
    except OSError as error:
        raise UsageError(f"Cannot write {error.filename or directory}: {error.strerror}.") from None


def _remove_previous(file: Path, prefix: bytes) -> None:
    if file.is_file() and file.read_bytes().startswith(prefix):
        file.unlink()


def format_description(repair: Repair) -> str:
    return "\n".join(_iter_description_lines(repair)) + "\n"


def _iter_description_lines(repair: Repair) -> Iterator[str]:
    yield f"# {_TITLE}\n\n## What was wrong"
    for rule, outcomes in group_by(repair.applied, lambda outcome: outcome.rule).items():
        yield (
            f"\n### {RULES[rule].title} (`{rule}`)\n"
            if rule in RULES
            else "\n### Something did not work with every tool\n"
        )
        yield from _format_bullets(list(map(_format_problem_and_fix, outcomes)))
    yield "\n## What the agent gets now\n"
    yield from _format_bullets(
        list(map(_escape_markdown, repair.effects)) or ["It loads the same as before, without the faults above."]
    )
    if guesses := [outcome for outcome in repair.applied if outcome.guess]:
        yield "\n## Please check\n"
        yield from _format_bullets(
            [_prefix_with_path(outcome, f"this fix is unsafe, because {outcome.guess}.") for outcome in guesses]
        )
    if repair.withheld:
        yield "\n## Left as it is\n"
        yield from _format_bullets(
            [_prefix_with_path(r, f"{r.message} It stays, because {r.withheld}.") for r in repair.withheld]
        )
    yield (
        "\n`opencode-report fix` made these changes. It loaded the result again with its model of each tool, and "
        "found no new error or warning, nothing lost by accident, and no wider permission"
        + (", except as noted above." if guesses else ".")
    )


def _format_problem_and_fix(outcome: FixOutcome) -> str:
    return f"{_prefix_with_path(outcome, outcome.message)} **Fix:** {_escape_markdown(outcome.advice or SIDE_EFFECT)}"


def _prefix_with_path(outcome: FixOutcome, text: str) -> str:
    """Return `text`, escaped and preceded by the path of `outcome`."""
    return _escape_markdown(f"`{outcome.path.replace('`', '')}`: {text}")


def _format_bullets(items: list[str]) -> Iterator[str]:
    yield from (f"- {item}" for item in items[:_MAX_FILES])
    if len(items) > _MAX_FILES:
        yield f"- The same goes for {format_count(len(items) - _MAX_FILES, 'more place')}."


def _escape_markdown(text: str) -> str:
    """Escape markup outside code spans, so that scanned names do not become mentions, links or HTML."""
    return _MARKUP.sub(_escape_match, escape_controls(text))


def _escape_match(match: re.Match[str]) -> str:
    if not match[1] or (match[1] == ":" and match.string[match.end() :][:1] in ("", " ")):
        return match[0]
    return f"\\{match[1]}\u200b" if match[1] in "@#" else f"\\{match[1]}"
