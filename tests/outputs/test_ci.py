"""SARIF as GitHub reads it, the example workflows and the pre-commit hook."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import yaml

import opencode_report as ocr
from tests.api.test_check import SARIF_SCHEMA
from tests.helpers import build_markdown, commit_files, write_files
from tests.servers import ForgeServer

ROOT = Path(__file__).parents[2]
BROKEN = {".opencode/agents/a.md": build_markdown("color: blue")}


def get_sarif_runs(source, **options):
    log = json.loads(ocr.check(source, jobs=1, **options).format("sarif"))
    jsonschema.validate(log, SARIF_SCHEMA)
    return log["runs"]


def list_uris(run):
    return sorted(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] for result in run["results"])


def test_suppressed_finding_creates_no_alert():
    write_files(Path(), {"s.toml": '[[suppress]]\nrule = "does-not-start"\nreason = "Known."\n'})
    (run,) = get_sarif_runs(commit_files(Path("repo"), BROKEN), config="s.toml")
    assert [result["ruleId"] for result in run["results"]] == ["no-instructions"]
    assert [rule["id"] for rule in run["tool"]["driver"]["rules"]] == ["no-instructions"]


def test_nested_repository_shares_run_and_keeps_directory():
    commit_files(Path("repo"), {"main.py": ""})
    commit_files(Path("repo/libs/inner"), BROKEN)
    (run,) = get_sarif_runs("repo")
    assert list_uris(run) == [".", "libs/inner", "libs/inner/.opencode/agents/a.md"]
    assert len({result["partialFingerprints"]["primaryLocationLineHash"] for result in run["results"]}) == 3


def test_there_are_never_more_than_twenty_runs():
    for number in range(20):
        commit_files(Path(f"src/r{number:02}"), {"main.py": ""})
    assert [list_uris(run) for run in get_sarif_runs("src")] == [["."]] * 20
    commit_files(Path("src/r20"), {"main.py": ""})
    assert [list_uris(run) for run in get_sarif_runs("src")] == [[f"r{number:02}" for number in range(21)]]


@pytest.mark.parametrize(("readable", "passes"), [(0, False), (2, True)])
def test_nightly_scan_fails_if_most_fetches_fail(tmp_path, readable, passes):
    steps = yaml.safe_load((ROOT / "docs/examples/nightly.yml").read_text())["jobs"]["audit"]["steps"]
    (script,) = [step["run"] for step in steps if step.get("name") == "Scan"]
    for number in range(readable):
        commit_files(tmp_path / f"hosted/acme/r{number}", {"AGENTS.md": "Be brief.\n"})
    programs = f'python() {{ "{sys.executable}" "$@"; }}\nopencode-report() {{ python -m opencode_report "$@"; }}\n'
    with ForgeServer(tmp_path / "hosted") as forge:
        forge.listing["/api/v3/orgs/acme/repos"] = [{"clone_url": f"{forge.url}/acme/r{n}"} for n in range(3)]
        env = os.environ | {"GH_HOST": forge.url, "GITHUB_TOKEN": "token", "GITHUB_REPOSITORY_OWNER": "acme"}
        done = subprocess.run(["bash", "-ec", programs + script], env=env, capture_output=True, text=True)
    assert (done.returncode == 0, "Could not read 3 of 3" in done.stderr) == (passes, not passes), done.stderr


def test_workflows_are_safe_for_pull_requests():
    assert "actions/cache" not in (ROOT / "docs/examples/nightly.yml").read_text()
    assert not re.search(r"{{ *(vars|secrets)\.", (ROOT / "docs/examples/check.yml").read_text())


def test_pre_commit_hook_skips_post_checkout():
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
    assert "pre-commit" in hook["stages"]
    assert not any(stage.startswith("post-") for stage in hook["stages"])
