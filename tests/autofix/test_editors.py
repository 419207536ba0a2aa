"""The editors change one key, and leave every other byte as it is."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from opencode_report.editing.front_matter import FrontMatterEditor
from opencode_report.editing.jsonc import JsoncEditor

MARKDOWN = """---
# Who it is.
mode: all  # for now
permission:
    bash:
        # Never this.
        "git push *": deny
        "*": allow
tools: {write: false, edit: false}
---
mode: not a key
"""
CONFIG = """{
\t// The files.
\t"instructions": [
\t\t"a.md", // first
\t\t"b.md"
\t],
\t"permission": {
\t\t// Never this.
\t\t"edit": "deny",
\t\t"*": "ask" // the rest
\t}
}
"""


@pytest.mark.parametrize("form", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")], ids=["lf", "bom-crlf"])
@pytest.mark.parametrize(
    ("text", "edit", "old", "new"),
    [
        (MARKDOWN, lambda e: e.set(("mode",), "subagent"), "mode: all ", "mode: subagent "),
        (MARKDOWN, lambda e: e.set_first("name", "yes"), "# Who", 'name: "yes"\n# Who'),
        (MARKDOWN, lambda e: e.set(("permission", "edit"), "ask"), "tools:", "    edit: ask\ntools:"),
        (MARKDOWN, lambda e: e.rename(("permission",), "rules"), "permission:", "rules:"),
        (MARKDOWN, lambda e: e.remove(("mode",)), "mode: all  # for now\n", ""),
        (MARKDOWN, lambda e: e.remove(("tools", "write")), " {write: false, edit: false}", "\n    edit: false"),
        (
            MARKDOWN,
            lambda e: e.move_before(("permission", "bash", "*"), "git push *"),
            '        # Never this.\n        "git push *": deny\n        "*": allow\n',
            '        "*": allow\n        # Never this.\n        "git push *": deny\n',
        ),
        (CONFIG, lambda e: e.set(("instructions", "0"), "c.md"), "a.md", "c.md"),
        (CONFIG, lambda e: e.set(("instructions", "2"), "c.md"), '"b.md"', '"b.md",\n\t\t"c.md"'),
        (CONFIG, lambda e: e.remove(("instructions", "1")), ', // first\n\t\t"b.md"', " // first"),
        (CONFIG, lambda e: e.rename(("permission", "edit"), "read"), '"edit"', '"read"'),
        (CONFIG, lambda e: e.set(("agent", "steps"), 1), "\t}\n}", '\t},\n\t"agent": {\n\t\t"steps": 1\n\t}\n}'),
        (
            CONFIG,
            lambda e: e.move_before(("permission", "*"), "edit"),
            '\t\t// Never this.\n\t\t"edit": "deny",\n\t\t"*": "ask" // the rest\n',
            '\t\t"*": "ask", // the rest\n\t\t// Never this.\n\t\t"edit": "deny"\n',
        ),
    ],
)
def test_only_the_key_changes(form, text, edit, old, new):
    editor = (FrontMatterEditor if text is MARKDOWN else JsoncEditor)("file", data := form(text).encode())
    _, start, end, added = edit(editor).to_edit()
    assert (data[:start] + added + data[end:]).decode() == form(text.replace(old, new))


KEYS = st.sampled_from(["a", "b", "*", "git *", "é", "x: y"])
VALUES = st.recursive(
    st.sampled_from(["allow", "true", "a # b", "", "1", 2, False, ["p", "q"]]),
    lambda inner: st.dictionaries(KEYS, inner, min_size=1, max_size=3),
    max_leaves=6,
)


@given(st.dictionaries(KEYS, VALUES, min_size=2), st.sampled_from([None, 2, "\t", "yaml"]), VALUES, st.data())
def test_each_edit_means_what_it_says(data, indent, value, draw):
    if indent == "yaml":
        editor = FrontMatterEditor("a.md", b"Body\n")
        for key, item in data.items():
            editor.set((key,), item)
    else:
        editor = JsoncEditor("a.json", json.dumps(data, indent=indent).encode())
    first, *_, last = data
    assert list(editor.move_before((last,), first).data) == [last, *list(data)[:-1]]
    key = draw.draw(KEYS)
    assert editor.set((key,), value).data == data | {key: value}
    assert editor.remove((key,)).data == {other: item for other, item in data.items() if other != key}


RULE_LIST = """---
permissions:
  # Pushes.
  - action: bash # not V2's name
    resource: "git push *"
    effect: deny
  - { action: "task", resource: "*", effect: ask }
mode: all
---
"""
FLOW_ITEM = '  - { action: "task", resource: "*", effect: ask }\n'


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (lambda e: e.set(("permissions", "0", "action"), "shell"), RULE_LIST.replace("bash #", "shell #")),
        (lambda e: e.set(("permissions", "1", "action"), "subagent"), RULE_LIST.replace('"task"', "subagent")),
        (
            lambda e: e.move_before(("permissions", "1"), "0"),
            RULE_LIST.replace(FLOW_ITEM, "").replace("  # Pushes", f"{FLOW_ITEM}  # Pushes"),
        ),
    ],
)
def test_front_matter_list_item_is_edited_in_place(edit, expected):
    assert edit(FrontMatterEditor("a.md", RULE_LIST.encode())).text == expected


def test_front_matter_list_of_maps_is_written_in_block_style():
    editor = FrontMatterEditor("a.md", b"---\nrules: [{a: b, c: d}]\n---\n")
    editor.set(("rules", "1"), {"a": "e", "c": "*"}).set(("rules", "2"), {"a": "f"})
    assert editor.text == '---\nrules:\n  - a: b\n    c: d\n  - a: e\n    c: "*"\n  - a: f\n---\n'


def test_overlong_json_line_is_wrapped_along_the_edited_path():
    editor = JsoncEditor("a.json", b'{\n  "permission": {"read": {"a": "ask"}, "bash": {"*": "allow"}}\n}\n')
    editor.set(("permission", "bash", "x" * 100), "deny")
    bash = f'"bash": {{\n      "*": "allow",\n      "{"x" * 100}": "deny"\n    }}'
    assert editor.text == f'{{\n  "permission": {{\n    "read": {{"a": "ask"}},\n    {bash}\n  }}\n}}\n'


def test_overlong_json_line_keeps_its_comment():
    assert "/* why */" in JsoncEditor("a.jsonc", b'{"a": 1 /* why */}').set(("b",), "x" * 120).text
