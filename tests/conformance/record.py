"""Ask the real OpenCode about the cases, and write its answers into them.

python -m tests.conformance.record [--again] [PREFIX]
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from tests.conformance import cases

_ASK = Path(__file__).with_name("ask_opencode.py")
_DEFAULT_RULES = slice(4, -2)  # V2 puts rules of its own around each agent's


def record_case(case, version):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        root = Path(scratch).resolve()
        cases.build_tree(case, root)
        command = [
            sys.executable,
            _ASK,
            root / case.get("start", "repo"),
            "--opencode",
            version,
            "--home",
            root / "home",
        ]
        command += [f"--env={name}={value}" for name, value in cases.get_env(case, root).items()]
        command += [f"--read={root / name}" for name in case.get("read", [])]
        return cases.normalize_paths(json.loads(subprocess.run(command, capture_output=True, check=True).stdout), root)


@cache
def record_built_ins(version):
    return record_case({"files": {}}, version)


def extract_facts(raw, version):
    """Return the part of the answer `raw` that comes from the case's own files."""
    if not raw["starts"]:
        error = raw["error"]  # the server's reply, or its output where it never listened
        paths = [error["data"].get("path")] if isinstance(error, dict) else re.findall(r" at (\S+\.jsonc?)", error)
        return {"starts": False} | ({"blocked_by": {"includes": paths[0]}} if any(paths) else {})
    built_in = record_built_ins(version)
    for name, skill in raw["skills"].items():
        is_from_case = skill["path"] != cases.BUILT_IN
        raw["skills"][name] = (
            skill | {"advertised": name in raw["advertised_skills"]} if is_from_case else {"path": skill["path"]}
        )
    for name, agent in raw["agents"].items():
        if default := built_in["agents"].get(name):
            raw["agents"][name] = {
                key: value for key, value in agent.items() if key != "permissions" and value != default[key]
            }
        elif "permissions" in agent:
            agent["permissions"] = agent["permissions"][_DEFAULT_RULES]
    for name, command in raw["commands"].items():
        if command["source"] == "skill":
            raw["commands"][name] = {"source": "skill"}
        elif name in built_in["commands"] and command["description"] == built_in["commands"][name]["description"]:
            raw["commands"][name] = {"source": "built-in"}
    return raw


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prefix", nargs="?", default="", help="such as skills/ or skills/any-depth")
    parser.add_argument("--again", action="store_true", help="also ask about the cases that have an answer")
    options = parser.parse_args()
    for file in sorted(cases.DIRECTORY.glob("*.yaml")):
        group = cases.read_cases(file)
        for name, case in group.items():
            for version in cases.VERSIONS if f"{file.stem}/{name}".startswith(options.prefix) else ():
                if options.again or version not in case:
                    answer = extract_facts(record_case(case, version), version)
                    # An answer that still fits is left alone, with its `any_of` and `any_order`.
                    if version not in case or any(
                        cases.iter_differences(cases.expand_expectation(case[version], version), answer)
                    ):
                        print(f"{file.stem}/{name} ({version}): recorded")
                        case[version] = cases.shorten_expectation(answer, version)
                        cases.write_cases(file, group)


if __name__ == "__main__":
    main()
