"""The HTML escaping that the report and the dashboard share."""

import jinja2
import pytest

from opencode_report.messages import Message
from opencode_report.outputs.views import text


@pytest.mark.parametrize("expression", ["value", "value|prose", "value|path", "value|preformatted"])
@pytest.mark.parametrize("value", ["<b>\u202e\x1b\ud800", Message("<b>\u202e\x1b\ud800")])
def test_printed_text_is_escaped(expression, value):
    template = text.create_environment(jinja2.BaseLoader()).from_string(f"{{{{ {expression} }}}}")
    assert template.render(value=value) == r"&lt;b&gt;\u202e\x1b\ud800"


def test_backticks_become_code_element():
    assert text.render_prose("Use `<b>`.") == "Use <code>&lt;b&gt;</code>."


def test_only_preformatted_text_keeps_length_and_line_breaks():
    value = "a\tb\r\n" * text.MAX_INLINE_LENGTH
    assert text.escape_block(value) == "a\tb\n" * text.MAX_INLINE_LENGTH
    assert text.render_prose(value) == ("a b " * text.MAX_INLINE_LENGTH)[: text.MAX_INLINE_LENGTH - 1] + "…"
