"""Converts untrusted text to HTML, and creates Jinja environments that convert every printed value."""

from __future__ import annotations

import re
from functools import lru_cache

import jinja2
from markupsafe import Markup, escape

from opencode_report.outputs.views.counting import inflect
from opencode_report.utils.text_format import escape_controls, truncate_text

MAX_INLINE_LENGTH = 4000  # Four times the length of the longest valid description.
_CODE_SPAN = re.compile(r"`([^`]+)`")
_LINE_SEGMENT = re.compile(r"[^\t\n]+")


def escape_inline(value: object, max_length: int = MAX_INLINE_LENGTH) -> Markup:
    """Escape HTML, spell out control characters, and truncate to `max_length` characters."""
    return escape(escape_controls(truncate_text(str(value), max_length)))


def escape_block(text: str) -> Markup:
    """Escape `text` for a `<pre>` element: untruncated, with its tabs and line breaks."""
    return escape(_LINE_SEGMENT.sub(lambda segment: escape_controls(segment[0]), text.replace("\r\n", "\n")))


@lru_cache(8192)
def render_prose(text: str | None, max_length: int = MAX_INLINE_LENGTH) -> Markup:
    """Escape `text` as one line, and convert spans in backticks to `<code>`."""
    line = escape_inline(" ".join((text or "").split()), max_length)
    return Markup(_CODE_SPAN.sub(r"<code>\1</code>", str(line)))


@lru_cache(8192)
def render_path(path: str) -> Markup:
    """Escape `path`, and allow a line break after each slash."""
    return Markup(str(escape_inline(path)).replace("/", "/<wbr>"))


def render_link(url: str | None, label: object) -> Markup:
    """Return a link to `url`, or only the escaped `label` if there is no `url`."""
    html = label if isinstance(label, Markup) else escape_inline(label)
    return Markup(f'<a href="{escape(url)}">{html}</a>') if url else html


def format_percent(fraction: float) -> str:
    """Format `fraction` without rounding up to 100%."""
    return f"{fraction if fraction == 1 else min(fraction, 0.99):.0%}"


def create_environment(loader: jinja2.BaseLoader) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=loader, autoescape=True, auto_reload=False, finalize=_finalize, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters.update(
        prose=render_prose,
        path=render_path,
        preformatted=escape_block,
        percent=format_percent,
        number="{:,}".format,
        inflect=inflect,
    )
    return environment


def _finalize(value: object) -> object:
    """Return the HTML of `{{ value }}`. The report's templates rely on this alone to escape it."""
    if isinstance(value, (Markup, int)):
        return value
    if isinstance(value, str):
        return _escape_printed_text(value)
    return "" if value is None else escape(value)


@lru_cache(8192)
def _escape_printed_text(text: str) -> Markup:
    is_plain = len(text) <= MAX_INLINE_LENGTH and text.isprintable()
    return escape(text) if is_plain else escape_inline(" ".join(text.split()))
