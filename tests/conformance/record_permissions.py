"""Make the real OpenCode try the calls in permissions.yaml, and write down what it did.

python -m tests.conformance.record_permissions [NAME]...
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.conformance import cases

FILE = Path(__file__).with_name("permissions.yaml")
MANAGED = "etc/opencode/opencode.json"
_ASK = Path(__file__).with_name("ask_permissions.py")
_OWN_DIRECTORIES = ("/DATA/opencode/", "/tmp/opencode/")  # The model leaves out the rules that open these.


def record_case(case, version):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        root = Path(scratch).resolve()
        cases.build_tree(case, root)
        command = [sys.executable, _ASK, root / case.get("start", "repo"), "--opencode", version]
        command += ["--home", root / "home", *(f"--env={name}={value}" for name, value in case.get("env", {}).items())]
        command += ["--etc", root / "etc"] if MANAGED in case["files"] else []
        calls = json.dumps(case["calls"]).replace("{root}", str(root))
        output = subprocess.run(command, input=calls, stdout=subprocess.PIPE, text=True, check=True).stdout
    answer = json.loads(output.replace(str(root), "{root}"))
    rules = {agent: _normalize_rules(answer["rules"][agent]) for agent in case.get("rules_of", ())}
    return {"may": answer["may"], "rules": rules}


def _normalize_rules(rules):
    lines = (" ".join(rule).replace("{root}/home", "~") for rule in rules)
    return [line for line in lines if not any(directory in line for directory in _OWN_DIRECTORIES)]


if __name__ == "__main__":
    recorded = cases.read_cases(FILE)
    for name in sys.argv[1:] or recorded:
        recorded[name] |= {version: record_case(recorded[name], version) for version in cases.VERSIONS}
        cases.write_cases(FILE, recorded)
