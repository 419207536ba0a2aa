"""`explain --tool`, for people."""

from __future__ import annotations

from collections.abc import Iterator

from opencode_report.advice import get_advice
from opencode_report.enums import Kind
from opencode_report.explanation.other_tools import ToolExplanation
from opencode_report.loaders.other_tools.load_result import FileOutcome
from opencode_report.loaders.other_tools.registry import format_tool_label
from opencode_report.messages import format_sentence
from opencode_report.outputs.terminal.explain import (
    format_changes,
    format_columns,
    format_heading,
    format_token_size,
    shorten_paths,
)
from opencode_report.outputs.terminal.styling import format_advice, format_location, style_text, wrap_text
from opencode_report.utils.grouping import group_by


def format_tool_explanation(explanation: ToolExplanation) -> str:
    return "\n".join(_ToolFormatter(explanation).iter_lines())


class _ToolFormatter:
    def __init__(self, explanation: ToolExplanation) -> None:
        self.explanation, self.load_result = explanation, explanation.load_result

    def shorten(self, text: str) -> str:
        return shorten_paths(text, self.load_result.start)

    def iter_lines(self) -> Iterator[str]:
        explanation = self.explanation
        yield style_text(
            f"{format_tool_label(explanation.tool)}, started in {self.load_result.start.directory.display_path}",
            bold=True,
        )
        yield style_text("This leaves out its settings, its plugins and your personal files.", dim=True)
        if explanation.against:
            yield from format_changes(explanation.against, explanation.changes or [], self.shorten)
            return
        yield from self._format_instructions()
        yield from self._format_skills()
        yield from self._format_not_loaded()
        yield from self._format_problems()

    def _format_instructions(self) -> Iterator[str]:
        files = self.explanation.list_instructions()
        yield format_heading("Instructions", len(files))
        rows = [(self.shorten(result.node.display_path), format_token_size(result.node)) for result in files]
        for result, line in zip(files, format_columns(rows), strict=True):
            yield line
            if result.outcome == FileOutcome.CUT and result.fault:
                yield from wrap_text(
                    f"It is cut at line {result.fault.line:,} because {result.reason}.", 4, fg="yellow"
                )
                yield from format_advice(get_advice(result.fault), None, 4)

    def _format_skills(self) -> Iterator[str]:
        skills = sorted(
            (result.name, self.shorten(result.node.display_path)) for result in self.load_result.list_sent(Kind.SKILL)
        )
        yield format_heading("Skills", len(skills))
        yield from format_columns(skills)

    def _format_not_loaded(self) -> Iterator[str]:
        if self.explanation.missed:
            yield format_heading("Not loaded", len(self.explanation.missed))
        groups = group_by(self.explanation.missed, lambda entry: (entry[1], entry[0].fault and entry[0].fault.details))
        for (reason, _), entries in groups.items():
            fault = entries[0][0].fault
            for result, _ in entries:
                yield "  " + style_text(
                    format_location(self.shorten(result.node.display_path), fault.line if fault else None)
                )
            prefix = "Each of these: " if len(entries) > 1 else ""
            yield from wrap_text(prefix + self.shorten(reason), 4, fg="yellow")
            if fault:
                yield from format_advice(get_advice(fault), None, 4)

    def _format_problems(self) -> Iterator[str]:
        reported = {result.node.real for result, _ in self.explanation.missed}
        faults = [fault for fault in self.load_result.faults if fault.node not in reported]
        if faults:
            yield format_heading("Could not be read in full", len(faults))
        for fault in faults:
            yield "  " + style_text(self.shorten(fault.node.display_path))
            yield from wrap_text(format_sentence(fault.cause), 4)
