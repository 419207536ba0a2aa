"""`describe_rules()`: the text of the `rules` command."""

from pathlib import Path

import click

from opencode_report.outputs.terminal.rules import format_rule, format_rule_list
from opencode_report.rules.registry import check_rule_names, get_rules
from opencode_report.settings_file import read_settings
from opencode_report.sources.enclosing import list_directories_to_root
from opencode_report.utils.suggestions import validate_choice


def describe_rules(rule: str | None = None, *, color: bool = False, config: str | Path | None = None) -> str:
    """Return a list of all rules as text, including the queries in the settings file.

    Given a rule's id, return why that rule matters, how to fix its findings, and its examples.
    """
    settings = read_settings(config, list_directories_to_root(Path.cwd()))
    check_rule_names(settings)
    rules = get_rules(settings)
    text = "\n".join(
        format_rule(rules[validate_choice(rule, rules, "rule")]) if rule else format_rule_list(rules.values())
    )
    return text if color else click.unstyle(text)
