"""Write the keys of each version's config schema, and V2's built-in plugins, to config_keys.yaml.

python -m tests.conformance.record_config_keys
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.conformance import cases

FILE = Path(__file__).with_name("config_keys.yaml")


def record_keys(version):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        command = [sys.executable, FILE.with_name("ask_config_keys.py"), scratch, "--opencode", version]
        return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


if __name__ == "__main__":
    cases.write_cases(FILE, {version: record_keys(version) for version in cases.VERSIONS})
