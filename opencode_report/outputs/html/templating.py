"""Creates the report's Jinja environments, which share one compiled copy of each template."""

from __future__ import annotations

import json
import marshal
from collections.abc import Callable, Mapping, MutableMapping
from functools import cache
from pathlib import Path
from typing import Any

import jinja2

from opencode_report.outputs.diffs import render_patch
from opencode_report.outputs.views import text
from opencode_report.storage.json_cells import decode_affected
from opencode_report.utils.text_format import format_count

CompiledTemplates = Mapping[str, bytes]  # Marshalled code by file name, which can be sent to a worker.


@cache
def compile_templates() -> CompiledTemplates:
    """Compile all templates. It takes as long as rendering fifty repositories."""
    # `finalize` escapes every value, so the code need not do it again. Macros return `Markup` all the same, because
    # that depends on the environment that renders them.
    compile_source = create_environment(str, {}).overlay(autoescape=False, optimized=False).compile
    files = Path(__file__).with_name("templates").glob("*.html")
    return {file.name: marshal.dumps(compile_source(file.read_text("utf-8"), file.name, str(file))) for file in files}


class _CompiledLoader(jinja2.BaseLoader):
    def __init__(self, templates: CompiledTemplates) -> None:
        self._templates = templates

    def load(
        self, environment: jinja2.Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> jinja2.Template:
        return jinja2.Template.from_code(environment, marshal.loads(self._templates[name]), globals or {})


def create_environment(render_file: Callable[..., str], templates: CompiledTemplates) -> jinja2.Environment:
    """`render_file` becomes the `file` filter. Most rows use it, and a filter is faster than a call."""
    environment = text.create_environment(_CompiledLoader(templates))
    environment.undefined = jinja2.StrictUndefined
    environment.filters.update(file=render_file, quantity=format_count, affected=decode_affected, from_json=json.loads)
    environment.filters["patch"] = render_patch
    return environment
