"""Make the real OpenCode use what a config names, and print which of those programs ran.

    ask_execution.py DIRECTORY [OPTIONS] < ["TOOL=ARGUMENT", "/COMMAND"]

It runs as isolated as ask_opencode.py, whose options these are. Each program of a case creates the file `NAME.ran` in
DIRECTORY.
"""

import json
import sys
import time
import urllib.error
from contextlib import suppress
from pathlib import Path

import ask_opencode
import ask_permissions

_BACKGROUND_DELAY = 3  # Language servers start in the background.
_build_probe_config = ask_opencode.build_probe_config


def build_config_without_lsp(port):
    """Return the probe's config without its `lsp: false`, which would override the case."""
    return json.dumps({key: value for key, value in json.loads(_build_probe_config(port)).items() if key != "lsp"})


def list_markers():
    return sorted(file.stem for file in Path(sys.argv[1]).glob("*.ran"))


class ExecutionProbe:
    """Mixed into each version's server, to take the steps that standard input lists."""

    def describe(self, _reads):
        for step in json.load(sys.stdin):
            if step.startswith("/"):
                with suppress(urllib.error.HTTPError):  # This version has no such command.
                    self.run_command(self.open("build"), step[1:])
            else:
                self.probe_decision("build", step)
        time.sleep(_BACKGROUND_DELAY)
        return list_markers()


class V1(ExecutionProbe, ask_permissions.V1):
    def run_command(self, chat, name):
        self.call(f"/session/{chat}/command", {"command": name, "arguments": "", "model": "probe/model"})


class V2(ExecutionProbe, ask_permissions.V2):
    def run_command(self, chat, name):
        self.call(f"/api/session/{chat}/command", {"name": name, "text": ""})


if __name__ == "__main__":
    ask_opencode.build_probe_config = build_config_without_lsp
    ask_opencode.Model, ask_opencode.V1, ask_opencode.V2 = ask_permissions.Caller, V1, V2
    ask_opencode.main()
