"""The cases for Claude Code, Codex and Copilot CLI. Run this to ask the real programs and write their answers down.

python -m tests.conformance.tool_cases [--again] [--tool TOOL] [PREFIX]
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.conformance import cases

DIRECTORY = Path(__file__).with_name("other_tools")
TOOLS = ("claude", "codex", "copilot")
_ASK = Path(__file__).with_name("ask_tool.py")


def shorten_answer(answer, root):
    """Return `answer` in the format of the case files: real paths relative to `root`, and no empty keys."""

    def resolve_paths(paths):
        return sorted({os.path.relpath(os.path.realpath(path), root) for path in paths})

    skills = {
        name: resolve_paths([skill["path"], *skill.get("also", [])]) for name, skill in sorted(answer["skills"].items())
    }
    full = {
        "instructions": resolve_paths(answer["instructions"]),
        "cut": resolve_paths(answer["cut"]),
        "skills": skills,
    }
    return {key: value for key, value in full.items() if value}


def normalize_answer(short, tool, root):
    """Replace the paths in `short` with their content for Codex and Copilot, whose prompts omit the path."""
    if tool == "claude":
        return short
    texts = {
        key: {(root / path).read_bytes().strip() for path in short.get(key, [])} for key in ("instructions", "cut")
    }
    return short | texts


def record_case(case, tool):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        root = Path(scratch).resolve()
        cases.build_tree(case, root)
        command = [sys.executable, _ASK, root / case.get("start", "repo"), "--tool", tool]
        return shorten_answer(json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout), root)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", nargs="?", default="", help="such as imports/ or imports/depth")
    parser.add_argument("--again", action="store_true", help="also ask about the cases that have an answer")
    parser.add_argument("--tool", choices=TOOLS, action="append", help="ask only this tool")
    options = parser.parse_args()
    for file in sorted(DIRECTORY.glob("*.yaml")):
        group = cases.read_cases(file)
        for name, case in group.items():
            for tool in (options.tool or TOOLS) if f"{file.stem}/{name}".startswith(options.prefix) else ():
                if (options.again or tool not in case) and (answer := record_case(case, tool)) != case.get(tool):
                    print(f"{file.stem}/{name} ({tool}): recorded")
                    case[tool] = answer
                    cases.write_cases(file, group)


if __name__ == "__main__":
    main()
