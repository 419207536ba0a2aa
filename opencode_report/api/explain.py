"""`explain()`: what loads in one directory on this machine, and why."""

from __future__ import annotations

import os
from collections.abc import Iterable
from functools import cache, partial
from html import escape
from pathlib import Path
from typing import Any

import click

from opencode_report.analysis.layout import Exclusions
from opencode_report.enums import Tool
from opencode_report.errors import UsageError
from opencode_report.explanation import opencode as explanation
from opencode_report.explanation.other_tools import ToolExplanation, explain_tool
from opencode_report.loaders.opencode.managed import add_managed_config
from opencode_report.outputs.notebook.markup import render_block, render_pre, render_scroll_box
from opencode_report.outputs.terminal.explain import format_explanation
from opencode_report.outputs.terminal.explain_tool import format_tool_explanation
from opencode_report.parsers.secrets.masking import mask_secrets, mask_values
from opencode_report.rules.permissions.ineffective import load_with_lost_denials
from opencode_report.runner.explaining import add_diagnostics
from opencode_report.runner.repo_settings import resolve_directory_settings
from opencode_report.settings_file import read_settings
from opencode_report.sources.enclosing import list_directories_to_root
from opencode_report.utils.suggestions import validate_choice

_MAX_UNSCROLLED_LINES = 70


class Explained(dict[str, Any]):
    """The result of `explain()`: a dict with the keys of `explain --format json`. It prints as the command's text."""

    def __init__(self, result: explanation.Explanation | ToolExplanation) -> None:
        super().__init__(_mask_result(result.as_json()))
        self._explanation = result

    @property
    def styled(self) -> str:
        """The text that the command prints, with a terminal's colour codes."""
        if isinstance(self._explanation, ToolExplanation):
            return format_tool_explanation(self._explanation)
        return format_explanation(self._explanation)

    def __repr__(self) -> str:
        return click.unstyle(self.styled)

    def _repr_pretty_(self, printer: Any, _: bool) -> None:
        printer.text(self.styled)

    def _repr_html_(self) -> str | None:
        """Return a scrolling box for a long result. For None, a notebook shows the text in colour instead."""
        text = repr(self)
        return (
            render_block(render_scroll_box(render_pre(escape(text))))
            if text.count("\n") > _MAX_UNSCROLLED_LINES
            else None
        )


def _mask_result(result: dict[str, Any]) -> dict[str, Any]:
    """Mask the secrets in `result`, except in the questions of `may`, which the caller uses as keys."""
    masked: dict[str, Any] = mask_values(result, cache(mask_secrets))  # Keys and reasons repeat a great deal.
    for key in result.keys() & {"may", "decided_by", "via"}:
        masked[key] = dict(zip(result[key], masked[key].values(), strict=True))
    return masked


def explain(
    folder: str | Path = ".",
    *,
    opencode: str | None = None,
    search_boundary: str | None = None,
    file_types: str | Iterable[str] | None = None,
    home: str | Path | None = None,
    read: str | Path | Iterable[str | Path] = (),
    may: str | Iterable[str] = (),
    tool: str | None = None,
    compare: str | None = None,
    config: str | Path | None = None,
) -> Explained:
    """Say what OpenCode loads when you start it in `folder`, what it does not load, and why.

    It uses your home directory and your `OPENCODE_*` variables, as OpenCode would. `read` names files that the
    agent then reads. `compare` is a second profile (v1, v2, proposal, all-file-types or wider-boundary) or tool.
    `tool` is claude, codex or copilot, to see the instructions and skills that this tool gets instead.
    `may` holds questions such as `bash=git push`, which are answered for each agent.
    """
    settings = read_settings(config, list_directories_to_root(Path.cwd()))
    settings = settings.with_overrides(opencode=opencode, search_boundary=search_boundary, file_types=file_types)
    home, exclusions = home or settings.home, Exclusions(settings.exclusion_patterns)
    reads = [Path(file).expanduser() for file in ([read] if isinstance(read, (str, Path)) else read)]
    start, home = Path(folder).expanduser(), Path(home or "~").expanduser()
    context = explanation.create_launch_context(start, home, {})
    root = Path((context.git_root or context.directory).display_path)
    settings = resolve_directory_settings(settings, root, is_git_root=context.git_root is not None)
    profile = settings.profile
    if tool:
        if reads or may:
            raise UsageError("--read and --may describe OpenCode, so they cannot be combined with --tool.")
        chosen = Tool(validate_choice(tool, list(Tool), "tool"))
        return Explained(explain_tool(context, chosen, profile, compare))
    managed = partial(add_managed_config, text=settings.managed_text)
    result = explanation.explain_directory(
        start,
        managed(profile),
        home,
        os.environ,
        reads,
        compare,
        exclusions,
        lambda context, other: load_with_lost_denials(context, managed(other)),
    )
    result.v2_evidence = settings.detected_evidence
    for question in [may] if isinstance(may, str) else may:
        result.ask(question)
    add_diagnostics(result, settings)
    return Explained(result)
