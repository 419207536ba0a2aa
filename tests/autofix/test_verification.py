"""Advice that failed when it was followed, and the fixes that verification must withhold."""

import json

import pytest

import opencode_report as ocr
from opencode_report.runner import inspection
from tests.autofix.helpers import (
    ADVICE,
    AGENT,
    ROOT,
    SKILL,
    apply_fixes,
    count_findings,
    fix_checkout,
    get_withheld_reasons,
)
from tests.helpers import SECRET, build_markdown, build_skill, commit_files, get_column_values, run_git, write_files

MISNAMED = ".opencode/config.json"


def test_config_rename_corrects_file_references(tmp_path):
    config = '{"agent": {"qa": {"prompt": "{file:%s}"}}}\n'
    after = apply_fixes(tmp_path, {**ROOT, MISNAMED: config % "prompts/qa.md", "prompts/qa.md": "Test it.\n"})
    assert after[".opencode/opencode.json"] == config % "../prompts/qa.md"
    assert ocr.explain(tmp_path / "repo", home=tmp_path)["starts"]


def test_advice_does_not_endorse_rename_that_blocks_startup(tmp_path):
    assert "`does-not-start`" in get_withheld_reasons(tmp_path, {**ROOT, MISNAMED: '{"username": "{file:gone.md}"}\n'})
    finding = ocr.check(tmp_path / "repo").findings
    assert get_column_values(finding, "rule", "fixable") == [("misplaced-file", None)]
    for advice in (finding.fix[0], " ".join(repr(ocr.explain(tmp_path / "repo", home=tmp_path)).split())):
        assert "`fix` does not do this, because it would lead to the error `does-not-start`" in advice


def test_renaming_permissions_also_mends_what_would_stop_opencode(tmp_path):
    files = {**ROOT, AGENT: build_markdown('permissions:\n  todowrite:\n    "*": deny')}
    assert "`todowrite: deny`" in ocr.check(commit_files(tmp_path / "repo", files)).findings.fix[0]
    assert apply_fixes(tmp_path, files)[AGENT] == build_markdown("permission:\n  todowrite: deny")


def test_fix_gives_skills_unique_directory_names(tmp_path):
    files = {
        **ROOT,
        **{f".agents/skills/{team}/plan/SKILL.md": build_skill(f"{team}-plan", team) for team in ("hr", "ops")},
    }
    lost = ocr.scan(commit_files(tmp_path / "repo", files)).what_if.query("profile == 'v2' and change == 'lost'")
    assert get_column_values(lost, "fix") == ["Rename its directory to `hr-plan`."]
    fix_checkout(tmp_path / "repo", for_tools="v2", unsafe=True)
    assert {"hr-plan", "ops-plan"} <= set(ocr.explain(tmp_path / "repo", home=tmp_path, opencode="v2")["skills"])


def test_v2_agent_rename_keeps_config_entry(tmp_path):
    entry = json.dumps({"agent": {"critic": {"permission": {"edit": "deny"}}}})
    repo = commit_files(
        tmp_path / "repo", {**ROOT, AGENT: build_markdown("name: critic\nmode: primary"), "opencode.json": entry}
    )
    changes = ocr.scan(repo).what_if.query("profile == 'v2'").set_index("change")
    assert changes.fix["renamed"] == "Rename the file to `critic.md`."
    assert "write" not in changes.reason["unrestricted"]
    assert ".opencode/agents/critic.md" in fix_checkout(repo, for_tools="v2")[0]
    for version in ("v1", "v2"):
        answer = ocr.explain(repo, home=tmp_path, opencode=version, may="edit=a.py")["may"]["edit=a.py"]
        assert answer["critic"] == "deny"
        assert "reviewer" not in answer


def test_fix_adds_name_and_description_together(tmp_path):
    repo = commit_files(tmp_path / "repo", {**ROOT, SKILL: "# Deploy\n\nShip the app to production.\n"})
    found = ocr.check(repo).findings
    assert get_column_values(found, "rule", "fixable") == [("skill-name-missing", "unsafe")]
    assert "`description`" in found.fix[0]
    assert ocr.fix(repo).patches == {}
    assert fix_checkout(repo, unsafe=True)[0][SKILL].startswith(
        "---\nname: deploy\ndescription: Ship the app to production.\n---\n"
    )


def test_v2_errors_prevent_readiness(tmp_path):
    fleet = ocr.scan(write_files(tmp_path, {**ROOT, "opencode.json": '{"model": "sonnet"}'}))
    assert get_column_values(fleet.repos, "other_version") == ["changes"]
    assert get_column_values(fleet.what_if, "change", "path") == [("error", "opencode.json")]


def test_v2_fix_adds_command_for_slash_invoked_skill(tmp_path):
    files = {
        "AGENTS.md": "Run `/deploy`, and see docs/lint.\n",
        SKILL: build_skill("deploy"),
        SKILL.replace("deploy", "lint"): build_skill("lint"),
    }
    fleet = ocr.scan(commit_files(tmp_path / "repo", files))
    assert get_column_values(fleet.repos, "other_version") == ["losses"]
    assert get_column_values(fleet.what_if, "kind", "name", "change") == [("command", "deploy", "lost")]
    assert ".opencode/commands/deploy.md" in fix_checkout(tmp_path / "repo", for_tools="v2")[0]
    assert get_column_values(ocr.scan(tmp_path / "repo").repos, "other_version") == ["ready"]


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"opencode.json": '{"permission": {"bash": {"git *": "allow", "*": "deny"}}}'}, "never widens"),
        (
            {"opencode.json": '{"permission": {"bash": "deny"}}', MISNAMED: '{"permission": {"bash": "allow"}}'},
            "widen bash",
        ),
        (
            {
                "opencode.json": '{"permission": {"bash": "deny"}}',
                AGENT: "\n" + build_markdown("permission:\n  bash: allow"),
            },
            "widen bash from `deny` to `allow` for the agent `reviewer`",
        ),
        ({AGENT: build_markdown("tools: Read\npermission:\n  '*': ask")}, "only its author can merge them"),
        ({AGENT: build_markdown("tools:\n  bash: sometimes")}, "unclear"),
        ({".opencode/skills/deploy/skill.md": build_skill("deploy"), ".gitignore": "SKILL.md\n"}, "git ignores"),
    ],
)
def test_withheld_fix_has_reason(tmp_path, files, reason):
    assert reason in get_withheld_reasons(tmp_path, {**ROOT, **files})


def test_no_tool_in_use_loses_a_skill_for_want_of_a_symlink(tmp_path):
    copies = {f"{directory}/skills/deploy/SKILL.md": build_skill("deploy") for directory in (".claude", ".agents")}
    run_git(commit_files(tmp_path / "repo", {**ROOT, **copies}), "config", "core.symlinks", "false")
    assert "cannot hold one" in get_withheld_reasons(tmp_path, {}, notes=True)


def test_one_bad_fix_does_not_hold_back_the_others(tmp_path):
    names = [f"task-{number}" for number in range(20)]
    files = {f".opencode/skills/{name}/SKILL.md": build_markdown("description: Use it.") for name in names}
    fix_checkout(commit_files(tmp_path / "repo", {**ROOT, **files, MISNAMED: '{"username": "{file:gone.md}"}'}))
    assert count_findings(tmp_path / "repo") == {"misplaced-file": 1}


def test_patch_omits_secret_and_write_preserves_it(tmp_path):
    text = '{\n  "snapshot": "true",\n  "provider": {"acme": {"options": {"apiKey": "%s"}}}\n}\n' % SECRET  # noqa: UP031
    repo = commit_files(tmp_path / "repo", {"CLAUDE.md": ADVICE, "opencode.json": text})
    result = ocr.fix(repo)
    assert b"opencode.json" not in result.patches["repo"]
    assert "only `--write`" in " ".join(repr(result).split())
    assert ocr.fix(repo, write=True).patches == {}
    assert (repo / "opencode.json").read_text() == text.replace('"true"', "true")


def test_suppressed_findings_and_other_rules_are_left_alone(tmp_path):
    settings = write_files(tmp_path, {"s.toml": '[[suppress]]\nrule = "fallback-only"\nreason = "Ours."\n'}) / "s.toml"
    repo = commit_files(tmp_path / "repo", {"CLAUDE.md": ADVICE, SKILL: build_skill("release")})
    assert get_column_values(ocr.fix(repo, config=settings).fixes, "rule") == ["skill-name-mismatch"]
    assert get_column_values(ocr.fix(repo, rules="fallback-only").fixes, "rule") == ["fallback-only"]


def test_check_and_fix_run_the_same_trials_when_notes_are_hidden(tmp_path, monkeypatch):
    settings = write_files(tmp_path, {"s.toml": '[rules]\nfallback-only = "note"\n'}) / "s.toml"
    repo = commit_files(tmp_path / "repo", {"CLAUDE.md": ADVICE, SKILL: build_skill("release")})
    rule_sets, run_repo_rules = [], inspection.run_repo_rules

    def record_rule_ids(tables, settings, rule_ids):
        rule_sets.append(set(rule_ids))
        return run_repo_rules(tables, settings, rule_ids)

    monkeypatch.setattr(inspection, "run_repo_rules", record_rule_ids)
    promised = get_column_values(ocr.check(repo, config=settings).findings, "rule", "fixable")
    check_rule_sets = rule_sets.copy()
    rule_sets.clear()
    assert get_column_values(ocr.fix(repo, config=settings).fixes, "rule", "fixable") == promised
    assert rule_sets[: len(check_rule_sets)] == check_rule_sets
    assert ["fallback-only" in rule_ids for rule_ids in check_rule_sets[:2]] == [True, False]
    ocr.fix(repo, config=settings, rules="fallback-only")
    assert "fallback-only" in rule_sets[-1]
