"""Compare `parse_yaml` with OpenCode's js-yaml on mutated front matter, and print each disagreement.

NODE_PATH=DIRECTORY/node_modules python -m tests.conformance.fuzz_yaml [SEED]

Runs of white space count as equal, because js-yaml keeps those that end a line inside a quoted string.
"""

import json
import random
import re
import subprocess
import sys

from opencode_report.errors import UnreadableError
from opencode_report.parsers.yaml_values import YamlError, parse_yaml

_TEXT_COUNT = 50_000
_ORIGINALS = [
    "\nname: a\ndescription: b c\nmode: d",
    '\na:\n  b: c\n  d:\n    "e *": f\n    g: h\ni: j',
    "\na: [b, c]\nd: {e: f, g: h}\ni: j",
    "\na: |\n  b\n  c\nd: >-\n  e\n\n  f\ng: h",
    "\na:\n  - b\n  - c: d\n    e: f\ng:\n- h",
    "\na: \"b c\"\nd: 'e'\nf: g # h",
    '\na: b\n  c\nd: "e\n  f"\ng: [h,\n  i]',
    '\na:\n\tb: c\n\td:\n\t\t"e *": f\ng:\n\t- h\ni: |\n\tj',
    "\na:\n\t- b\n\t- c\nd: e",
    "\na:\n\tb: c\n\td: e\nf: g",
    "\na: &b\n  c: d\ne: *b\nf:\n  <<: *b",
]
_INSERTIONS = [
    *" \t\n:,-?#&*!|>'\"%@`[]{}\\.x1=<~\x1b\x7f\x85\x92\xa0\ufeff",
    *("", "  ", "\n ", "\n  ", "\n\t", "\r\n", ": ", "- ", "? ", " #", "...", "!!str ", "!!int ", "&k ", "\\/", "\\x"),
]
_SCRIPT = """
const load = (text) => {
  try { return JSON.parse(JSON.stringify([require("js-yaml").safeLoad(text)])) } catch { return [] }
}
console.log(JSON.stringify(JSON.parse(require("fs").readFileSync(0, "utf8")).map(load)))
"""


def mutate_text(text, generator):
    for _ in range(generator.randint(1, 3)):
        index = generator.randint(1, len(text))
        text = text[:index] + generator.choice(_INSERTIONS) + text[index + generator.randint(0, 1) :]
    return text + "\n"


def normalize_result(result):
    """Return a comparable form of `result`, which is [] for an error and otherwise holds the value."""
    values = [value if isinstance(value, dict) else {} for value in result]
    return re.sub(r"(?: |\\t)*(\\n| )", r"\1", json.dumps(values, sort_keys=True)).replace(".0", "")


def main():
    generator = random.Random(sys.argv[1] if sys.argv[1:] else 0)
    mutated = {mutate_text(generator.choice(_ORIGINALS), generator) for _ in range(_TEXT_COUNT)}
    texts = sorted(text for text in mutated if "\n---" not in text)
    output = subprocess.check_output(["node", "-e", _SCRIPT], input=json.dumps(texts), text=True)
    difference_count = refused_count = 0
    for text, expected in zip(texts, json.loads(output), strict=True):
        try:
            actual = [parse_yaml(text)[0]]
        except YamlError:
            actual = []
        except UnreadableError:
            refused_count += 1
            continue
        if normalize_result(actual) != normalize_result(expected):
            difference_count += 1
            print(f"{text!r}: expected {expected}, got {actual}")
    print(f"{len(texts)} texts, {refused_count} refused as ambiguous, {difference_count} read differently")
    sys.exit(difference_count > 0)


if __name__ == "__main__":
    main()
