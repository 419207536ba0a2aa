"""What `rules` prints."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import groupby

from opencode_report.outputs.terminal.styling import COLORS, style_text, wrap_text
from opencode_report.rules.rule import Rule


def format_rule_list(all_rules: Collection[Rule]) -> Iterator[str]:
    width = max(len(rule.id) for rule in all_rules)
    for family, rules in groupby(all_rules, key=lambda rule: rule.family):
        yield style_text(family.title(), bold=True)
        for rule in rules:
            severity = style_text(f"{rule.severity:8}", fg=COLORS[rule.severity])
            yield f"  {rule.id:{width}} {severity} {style_text(rule.title)}"
        yield ""
    yield "To read about one rule, run: opencode-report rules ID"


def format_rule(rule: Rule) -> Iterator[str]:
    severity = style_text(rule.severity, fg=COLORS[rule.severity])
    yield f"{style_text(rule.id, bold=True)}  {severity}  {style_text(rule.title)}\n"
    yield from wrap_text(rule.why, 2)
    yield from wrap_text(f"Fix: {rule.fix}", 2)
    if rule.sql:
        yield "\n" + style_text("Query", bold=True)
        yield from (f"  {style_text(line, dim=True)}" for line in rule.sql.splitlines())
        return
    for title, files in rule.examples():
        yield "\n" + style_text(title, bold=True)
        for path, lines in files:
            yield f"  {path}"
            yield from (f"    {style_text(line, dim=True)}" for line in lines)
