"""HTML for notebooks. It has no stylesheet, because forges and untrusted notebooks remove those."""

from __future__ import annotations

import re
from html import escape

from opencode_report.utils.text_format import escape_controls, format_count

_MAX_EXPANDED_LINES = 40
_CODE_SPAN = re.compile(r"`([^`]+)`")


def render_block(*parts: str) -> str:
    """Wrap `parts` in a div whose classes keep MathJax from typesetting scanned text between two `$`."""
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def render_prose(text: str) -> str:
    """Escape a text, and set the parts between backticks as code."""
    return _CODE_SPAN.sub(r"<code>\1</code>", escape(escape_controls(text), quote=False))


def render_paragraph(text: str) -> str:
    return f"<p>{render_prose(text)}</p>" if text else ""


def render_headline(text: str) -> str:
    return f"<p><b>{render_prose(text)}</b></p>"


def render_pre(html: str) -> str:
    return f'<pre style="font-family:monospace;white-space:pre-wrap">{html}</pre>'


def render_scroll_box(html: str) -> str:
    return f'<div style="max-height:40em;overflow:auto">{html}</div>'


def render_details(label: str, html: str) -> str:
    """Hide `html` until the reader clicks the label."""
    return (
        f'<details><summary style="cursor:pointer">{render_prose(label)}</summary>{render_scroll_box(html)}</details>'
    )


def collapse_if_long(html: str, line_count: int) -> str:
    return (
        render_details(f"Show all {format_count(line_count, 'line')}", html)
        if line_count > _MAX_EXPANDED_LINES
        else html
    )
