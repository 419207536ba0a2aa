"""The CI gate and the settings."""

import dataclasses
import gzip
import json
from pathlib import Path

import jsonschema
import pytest

import opencode_report as ocr
from opencode_report.rules.registry import RULES
from tests.helpers import (
    SECRET,
    build_markdown,
    build_skill,
    commit_files,
    get_column_values,
    run_cli,
    run_git,
    write_files,
)

BANNER = "<!-- x -->\n"
SARIF_SCHEMA = json.loads(gzip.decompress((Path(__file__).parents[1] / "data/sarif-schema-2.1.0.json.gz").read_bytes()))


def make_broken_skills(*names):
    return {f".claude/skills/{name}/SKILL.md": BANNER + build_skill("x") for name in names}


@pytest.fixture
def repo(tmp_path):
    return commit_files(tmp_path / "repo", make_broken_skills("a", "b c") | {".opencode/commands/review.md": "Ours.\n"})


def test_exit_status_follows_fail_on(tmp_path):
    write_files(tmp_path / "warned", {"main.py": ""})
    write_files(tmp_path / "noted", {"AGENTS.md": "Be brief.\n", ".opencode/commands/review.md": "Ours.\n"})
    statuses = [
        run_cli("check", directory, "--fail-on", level).returncode
        for directory in ("warned", "noted")
        for level in ("error", "warning", "note")
    ]
    assert statuses == [0, 1, 1, 0, 0, 1]


def test_text_counts_notes_and_shows_them_on_request(repo):
    process = run_cli("check", repo)
    assert process.returncode == 1
    assert ".claude/skills/a/SKILL.md:1  error dropped" in process.stdout
    assert "Not shown: 1 note" in process.stdout
    assert "overrides-built-in" not in process.stdout
    assert "overrides-built-in" in run_cli("check", repo, "--notes").stdout


def test_json_output_has_summary_and_findings(repo):
    result = json.loads(run_cli("check", repo, "--format", "json").stdout)
    assert result["summary"] == {
        "repositories": 1,
        "errors": 1,
        "warnings": 1,
        "notes": 1,
        "suppressed": 0,
        "in_baseline": 0,
    }
    assert [(finding["rule"], len(finding["files"])) for finding in result["findings"]] == [
        ("dropped", 2),
        ("no-instructions", 1),
    ]


def test_sarif_is_valid_and_has_every_file(repo):
    log = json.loads(run_cli("check", repo, ocr.demo_fleet(), "--format", "sarif", "--notes").stdout)
    jsonschema.validate(log, SARIF_SCHEMA)
    (repo_run,) = [run for run in log["runs"] if run["properties"]["repo"] == "repo"]
    uris = [
        r["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
        for r in repo_run["results"]
        if r["ruleId"] == "dropped"
    ]
    assert uris == [".claude/skills/a/SKILL.md", ".claude/skills/b%20c/SKILL.md"]
    fingerprints = [
        result["partialFingerprints"]["opencodeReport/v1"] for run in log["runs"] for result in run["results"]
    ]
    assert len(set(fingerprints)) == len(fingerprints)


def test_github_output_has_one_annotation_per_file(repo):
    lines = run_cli("check", repo, "--format", "github").stdout.splitlines()
    assert lines[0].startswith("::error file=.claude/skills/a/SKILL.md,line=1,title=dropped in repo::OpenCode ignores")
    assert [line.split()[0] for line in lines[:-1]] == ["::error", "::error", "::warning"]


def test_fingerprints_survive_moved_lines_and_more_files(tmp_path):
    repo = commit_files(tmp_path / "repo", {".opencode/agents/b.md": build_markdown("color: blue")})
    before = ocr.scan(repo).findings.fingerprint.tolist()
    commit_files(
        repo,
        {
            ".opencode/agents/b.md": build_markdown("mode: all\ncolor: blue"),
            ".opencode/agents/a.md": build_markdown("color: red"),
        },
    )
    assert ocr.scan(repo).findings.fingerprint.tolist() == before


def test_baseline_fails_only_new_files(repo):
    assert run_cli("check", repo, "--write-baseline", "base.json").returncode == 0
    assert run_cli("check", repo, "--baseline", "base.json", "--fail-on", "warning").returncode == 0
    commit_files(repo, make_broken_skills("new"))
    process = run_cli("check", repo, "--baseline", "base.json")
    assert process.returncode == 1
    assert "skills/new/" in process.stdout
    assert "skills/a/" not in process.stdout


def test_json_output_serves_as_a_baseline(repo):
    Path("base.json").write_text(run_cli("check", repo, "--format", "json").stdout)
    assert run_cli("check", repo, "--baseline", "base.json").returncode == 0
    assert run_cli("check", repo, "--baseline", "missing.json").returncode == 2


def test_crashing_rule_is_reported_as_error(repo, monkeypatch):
    monkeypatch.setitem(RULES, "dropped", dataclasses.replace(RULES["dropped"], check=lambda *_: 1 / 0))
    assert "ZeroDivisionError" in ocr.scan(repo).repos.error[0]


def test_settings_apply_severities_and_suppressions(repo):
    settings = """
        [rules]
        no-instructions = "off"
        overrides-built-in = "error"
        [[suppress]]
        rule = "dropped"
        repo = "re*"
        path = ".claude/skills/a"
        reason = "Generated upstream."
    """
    write_files(Path(), {"opencode-report.toml": settings})
    fleet = ocr.scan(repo)
    assert get_column_values(fleet.findings, "rule", "severity", "path", "suppression_reason") == [
        ("dropped", "error", ".claude/skills/a/SKILL.md", "Generated upstream."),
        ("dropped", "error", ".claude/skills/b c/SKILL.md", None),
        ("overrides-built-in", "error", ".opencode/commands/review.md", None),
    ]
    assert get_column_values(fleet.repos, "errors") == [2]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ("token_budgt = 1", "Unknown key 'token_budgt'. Did you mean 'token_budget'?"),
        ('[conventions]\nskills = "x"', "Did you mean 'conventions.skill'?"),
        ('[rules]\ndroped = "off"', "Did you mean 'dropped'?"),
        ('[rules]\ndropped = "warn"', "Did you mean 'warning'?"),
        ('[[suppress]]\nrule = "dropped"', "`reason`"),
        ('token_budget = "many"', "token_budget"),
        ('[conventions]\nskill = "("', "not a regular expression"),
        ("opencode = v2", "not valid TOML"),
        ('sources = ["github:acme"]', "name it with --config"),
        ('search_boundary = "filesystem-root"', "name it with --config"),
        ('[forges]\ngithub_url = "http://127.0.0.1:1"', "name it with --config"),
    ],
)
def test_invalid_settings_raise_usage_error(repo, settings, message):
    write_files(Path(), {"opencode-report.toml": settings})
    with pytest.raises(ocr.UsageError) as error:
        ocr.scan(repo)
    assert message in str(error.value)


def test_repository_settings_do_not_apply_to_fleet(repo, tmp_path):
    commit_files(repo, {"opencode-report.toml": '[rules]\ndropped = "off"'})
    commit_files(tmp_path / "other", {})
    assert run_cli("check", ".", cwd=repo).returncode == 0
    assert run_cli("check", "..", cwd=repo).returncode == 1
    assert run_cli("check", repo).returncode == 1


def test_explicit_config_can_set_sources(repo, tmp_path):
    write_files(tmp_path / "audit", {"s.toml": '\ufeffsources = ["../repo"]\r\nopencode = "v2"\r\n'})
    assert get_column_values(ocr.scan(config="audit/s.toml").repos, "repo", "opencode") == [
        ("repo", "OpenCode V2 (2.2.5)")
    ]


def test_repository_settings_do_not_apply_to_nested_repositories(repo):
    write_files(repo, {"opencode-report.toml": '[rules]\ndropped = "off"\n'})
    assert run_cli("check", cwd=repo).returncode == 0
    commit_files(repo / "inner", make_broken_skills("a"))
    process = run_cli("check", "--format", "github", cwd=repo)
    assert (process.returncode, process.stdout.count("::error"), "nested" in process.stderr) == (1, 1, True)
    assert "::error file=inner/.claude/skills/a/SKILL.md," in process.stdout
    assert run_cli("check", "--config", "opencode-report.toml", cwd=repo).returncode == 0


def test_baseline_does_not_hide_changed_secret(repo):
    write_files(repo, {"AGENTS.md": f"Use {SECRET}.\n"})
    run_cli("check", repo, "--write-baseline", "known.json")
    write_files(repo, {"AGENTS.md": f"Use {SECRET.replace('Zq8', 'Yr7')}.\n"} | make_broken_skills("d"))
    shown = json.loads(run_cli("check", repo, "--baseline", "known.json", "--format", "json").stdout)["findings"]
    assert sorted(file["path"] for f in shown for file in f["files"]) == [".claude/skills/d/SKILL.md", "AGENTS.md"]


def test_built_in_agent_satisfies_requirement(repo, tmp_path):
    write_files(tmp_path, {"policy.toml": '[require]\nagents = ["plan", "auditor"]\n'})
    missing = ocr.scan(repo, config="policy.toml").findings.query("rule == 'required-missing'")
    assert ["auditor" in message for message in missing.message] == [True]


@pytest.mark.parametrize("entry", ['commands = ["init"]', 'skills = ["custom*"]', 'agents = ["pl*"]'])
def test_built_in_item_does_not_satisfy_other_requirements(repo, tmp_path, entry):
    write_files(tmp_path, {"policy.toml": f"[require]\n{entry}\n"})
    assert "required-missing" in set(ocr.scan(repo, config="policy.toml").findings.rule)


def test_baseline_holds_in_fork_but_not_in_unrelated_repository(tmp_path):
    files = {"AGENTS.md": "Be brief.\n", "opencode.json": "{bad"}
    repo = commit_files(tmp_path / "api", files, origin="https://example.com/acme/api")
    ocr.check(repo).write_baseline(baseline := repo / "baseline.json")
    run_git(repo, "remote", "set-url", "origin", "https://example.com/contributor/api")
    assert ocr.check(repo, baseline=baseline).passed
    assert not ocr.check(commit_files(tmp_path / "web", files), baseline=baseline).passed
    assert not ocr.check(write_files(repo, {"opencode.jsonc": "{bad"}), baseline=baseline).passed
