"""Rewrites the parts of the docs that come from the code. `make docs` runs it, and a test keeps them current."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import click

from opencode_report import cli
from opencode_report.outputs.glossary import GLOSSARY
from opencode_report.rules.registry import RULES
from opencode_report.storage import schema
from opencode_report.storage.frames import DTYPES
from opencode_report.storage.schema.base import TIME
from opencode_report.storage.schema.visibility import get_visibility

MARK = "<!-- `make docs` writes the rest of this page. -->\n"


def render_commands() -> Iterator[str]:
    for name, command in cli.main.commands.items():
        context = click.Context(command, info_name=f"opencode-report {name}", terminal_width=116)
        yield f"\n## {name}\n\n```\n{command.get_help(context)}\n```"


def render_tables() -> Iterator[str]:
    for table in schema.TABLES:
        yield f"\n## {table}\n\n{schema.get_description(table)}\n"
        yield "| Column | Type | Published | Meaning |\n|---|---|---|---|"
        for column in schema.get_columns(table):
            dtype = "datetime" if TIME in column.marks else DTYPES[column.type][column.is_optional]
            yield f"| `{column.name}` | {dtype} | {get_visibility(table, column.name)} | {column.description} |"


def render_rules() -> Iterator[str]:
    yield "\n| Rule | Severity | Finds |\n|---|---|---|"
    yield from (f"| [{rule.id}](#{rule.id}) | {rule.severity} | {rule.title} |" for rule in RULES.values())
    for family, members in groupby(RULES.values(), key=lambda rule: rule.family):
        yield f"\n## {family.title()}"
        for rule in members:
            yield f"\n### {rule.id}\n\n**{rule.title}** ({rule.severity}). {rule.why}\n\nFix: {rule.fix}\n"
            yield "<details><summary>Examples</summary>\n"
            for title, files in rule.examples():
                lines = [line for path, text in files for line in (path, *(f"    {line}".rstrip() for line in text))]
                yield "\n".join([f"{title}:\n", "```", *lines, "```\n"])
            yield "</details>"


def render_glossary() -> Iterator[str]:
    yield "\n| Term | Meaning |\n|---|---|"
    yield from (f"| {term} | {meaning} |" for term, meaning in GLOSSARY.items())


def render_pages() -> Iterator[tuple[Path, str]]:
    renderers = {
        "reference/commands.md": render_commands,
        "reference/tables.md": render_tables,
        "reference/rules.md": render_rules,
        "start/getting-started.md": render_glossary,
    }
    for page, render in renderers.items():
        path = Path(__file__).parent / page
        yield path, path.read_text("utf-8").partition(MARK)[0] + MARK + "\n".join(render()) + "\n"


if __name__ == "__main__":
    for path, text in render_pages():
        path.write_text(text, "utf-8")
