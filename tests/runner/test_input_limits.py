"""CI files, lock files and the files that the user names give a clear error past their limits."""

import json

import pytest

import opencode_report as ocr
from opencode_report import limits
from tests.helpers import get_column_values, write_files

WORKFLOW = ".github/workflows/a.yml"
RUNS_SCRIPT = "jobs:\n" + "".join(f"  j{index}: {{steps: [{{run: bash run.sh}}]}}\n" for index in range(50))
CALLS_ACTION = "jobs:\n  j: {steps: [{uses: ./a}]}\n"
LARGE = "x" * (limits.FILE_BYTES + 1)
DEEP = '{"a": ' + "[" * 50_000 + "]" * 50_000 + "}"


@pytest.mark.parametrize(
    ("files", "path", "cause"),
    [
        ({WORKFLOW: RUNS_SCRIPT, "run.sh": "opencode run x\n" * 50}, WORKFLOW, "steps to expand"),
        ({WORKFLOW: RUNS_SCRIPT, "run.sh": LARGE}, "run.sh", "4 MiB"),
        (
            {
                WORKFLOW: CALLS_ACTION,
                "a/action.yml": "runs:\n  steps:\n  - run: opencode run x\n" + "  - uses: ./a\n" * 900,
            },
            WORKFLOW,
            "steps to expand",
        ),
        ({WORKFLOW: f"a: &a [opencode{'x' * 60_000}]\nb: [{'*a, ' * 100}]\n"}, WORKFLOW, "aliases expand"),
        ({".gitlab-ci.yml": "j: {script: [opencode run x, [j, script]]}\n"}, ".gitlab-ci.yml", "steps to expand"),
        ({".gitlab-ci.yml": "include: ['*/a.yml', '*/b.yml']\n"}, ".gitlab-ci.yml", "steps to expand"),
        ({"apm.lock.yaml": LARGE}, "apm.lock.yaml", "4 MiB"),
        ({"skills-lock.json": DEEP}, "skills-lock.json", "nests deeper"),
    ],
    ids=["jobs", "script", "action", "alias", "reference", "globs", "apm", "skills"],
)
def test_repository_file_past_limit_is_unreadable(tmp_path, monkeypatch, files, path, cause):
    monkeypatch.setattr(limits, "CI_STEPS", 10_000)
    findings = ocr.check(write_files(tmp_path / "repo", files), jobs=1).findings.query("rule == 'unreadable-file'")
    assert [(found, cause in message) for found, message in get_column_values(findings, "path", "message")] == [
        (path, True)
    ]


def test_workflow_in_utf16_is_opaque(tmp_path):
    repo = write_files(tmp_path / "repo", {WORKFLOW: "jobs: {j: {steps: [{run: opencode run x}]}}".encode("utf-16")})
    assert get_column_values(ocr.scan(repo).extensions, "opaque") == [True]


@pytest.mark.parametrize(
    ("settings", "content", "cause"),
    [
        ('managed = "input"', LARGE, "larger than the limit of 4 MiB"),
        ('managed = "input"', "", "is empty"),
        ('managed = "input"', DEEP, "nests deeper"),
        ('managed = "input"', json.dumps({"permission": {f"t{n}": "deny" for n in range(1001)}}), "limit of 1,000"),
        ('managed = "in\\u0000put"', "", "null byte"),
        ('sources = ["gone.csv"]\n[[override]]\nteam = "a"\ntoken_budget = 5', "", "gone.csv is not a file"),
        ("token_budget = " + "9" * 5000, "", "not valid TOML"),
        (f'forbid.actions = ["bash={"a " * 300}"]', "", "limit of 500 characters"),
        (f"allow.models = {list(map(str, range(10_001)))}", "", "limit of 10,000 patterns"),
    ],
    ids=["large", "empty", "deep", "rules", "nul", "list", "integer", "action", "patterns"],
)
def test_unusable_settings_stop_the_command(tmp_path, settings, content, cause):
    write_files(tmp_path, {"policy.toml": settings, "input": content, "repo/AGENTS.md": "Be brief.\n"})
    with pytest.raises(ocr.UsageError, match=cause):
        ocr.check(tmp_path / "repo", config=tmp_path / "policy.toml")


def test_broken_symlink_as_settings_file_stops_the_command(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path / "repo", {"opencode-report.toml": "-> gone.toml"}))
    with pytest.raises(ocr.UsageError, match="not a regular file"):
        ocr.check()


@pytest.mark.parametrize(("max_bytes", "cause"), [(2**20, "is not a baseline"), (10, "larger than the limit")])
def test_baseline_past_limit_stops_the_command(tmp_path, monkeypatch, max_bytes, cause):
    monkeypatch.setattr(limits, "LIST_BYTES", max_bytes)
    write_files(tmp_path, {"known.json": DEEP, "repo/AGENTS.md": "Be brief.\n"})
    with pytest.raises(ocr.UsageError, match=cause):
        ocr.check(tmp_path / "repo", baseline=tmp_path / "known.json")
