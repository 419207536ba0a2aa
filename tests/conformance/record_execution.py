"""Make the real OpenCode take the steps in execution.yaml, and write down which programs ran.

python -m tests.conformance.record_execution [NAME]...
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.conformance import cases

FILE = Path(__file__).with_name("execution.yaml")


def record_case(case, version):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        cases.build_tree(case, root := Path(scratch).resolve())
        for script in root.glob("repo/*.sh"):
            script.chmod(0o755)
        command = [sys.executable, FILE.with_name("ask_execution.py"), root / "repo", "--opencode", version]
        steps = json.dumps(case["steps"])
        return json.loads(subprocess.run(command, input=steps, stdout=subprocess.PIPE, text=True, check=True).stdout)


if __name__ == "__main__":
    group = cases.read_cases(FILE)
    for name in sys.argv[1:] or group:
        group[name] |= {version: record_case(group[name], version) for version in cases.VERSIONS}
        cases.write_cases(FILE, group)
