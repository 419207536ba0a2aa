"""Ask the real OpenCode about extensions.yaml, and write its answers there.

python -m tests.conformance.record_extensions [NAME]...
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.conformance import cases

FILE = Path(__file__).with_name("extensions.yaml")


def record_case(case, version):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        cases.build_tree(case, root := Path(scratch).resolve())
        command = [sys.executable, FILE.with_name("ask_extensions.py"), root / "repo", "--opencode", version]
        answer = json.loads(subprocess.run([*command, "--home", root / "home"], capture_output=True, check=True).stdout)
    return answer if "servers" in answer else {"starts": False}


if __name__ == "__main__":
    group = cases.read_cases(FILE)
    for name in sys.argv[1:] or group:
        group[name] |= {version: record_case(group[name], version) for version in cases.VERSIONS}
    cases.write_cases(FILE, group)
