"""One harness for all rules: their examples, a snapshot of each result, and the convergence of their fixes.

After an intended change, run this file with `--snapshot-update` and review the diff of `__snapshots__`.
"""

import inspect
import json

import pytest

import opencode_report as ocr
from opencode_report.autofix.registry import FIXERS
from opencode_report.rules.goals import GOAL_FIXERS
from opencode_report.rules.registry import RULES
from tests.autofix.helpers import ADVICE, AGENT, COMMAND, ROOT, SKILL
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, write_example

for_each_rule = pytest.mark.parametrize("rule", RULES.values(), ids=list(RULES))


def check_rule(rule, sources, config):
    findings = json.loads(ocr.check(sources, config=config, notes=True, jobs=1).format("json"))["findings"]
    return [finding for finding in findings if finding["rule"] == rule.id]


def format_finding(finding):
    for file in finding["files"]:
        yield f"{file['path']}:{file['line']}: {file['message']}\nadvice: {file['fix']}"
    yield from (f"{key}: {finding[key]}" for key in ("fixable", "correction") if finding[key])


@for_each_rule
def test_quiet_example_is_not_reported(rule, tmp_path):
    assert check_rule(rule, *write_example(tmp_path / "repo", rule.quiet, rule.family == "fleet")) == []


@for_each_rule
def test_firing_example_matches_snapshot_and_its_fix_converges(rule, tmp_path, snapshot):
    sources, config = write_example(tmp_path / "repo", rule.fires, rule.family == "fleet")
    findings = check_rule(rule, sources, config)
    assert findings
    output = [line for finding in findings for line in format_finding(finding)]
    if rule.id in FIXERS:
        options = {"config": config, "rules": [rule.id], "unsafe": True, "jobs": 1}
        output += [patch.decode() for patch in ocr.fix(sources, **options).patches.values()]
        commit_files(sources[0], {})
        assert ocr.fix(sources, write=True, **options).not_written == {}
        assert ocr.fix(sources, **options).fixes.fixable.isna().all()
        assert len(check_rule(rule, sources, config)) == sum(not finding["fixable"] for finding in findings)
    assert "\n".join(output).replace(str(tmp_path), "TMP") == snapshot


@pytest.mark.parametrize("rule", [rule for rule in RULES.values() if rule.fixers], ids=lambda rule: rule.id)
def test_rule_module_declares_or_imports_each_fixer(rule):
    names = vars(inspect.getmodule(rule.check))
    assert [fixer.__name__ for fixer in rule.fixers if fixer.__name__ not in names] == []


# For each fixer of a goal: the argument of `--for`, and a repository that needs it.
GOAL_EXAMPLES = {
    "v2-instructions/rename_fallback_file": ("v2", {"CLAUDE.md": ADVICE}),
    "v2-lost/prefix_plugin_path": ("v2", {"opencode.json": '{"plugin": [".kit/guard"]}', ".kit/guard/index.ts": ""}),
    "v2-lost/repair_front_matter": ("v2", {COMMAND: build_markdown("agent: plan\nargument-hint: [file] [level]")}),
    "v2-command/add_skill_command": ("v2", {"AGENTS.md": "Run /deploy.\n", SKILL: build_skill("deploy")}),
    "v2-name/rename_definition_file": ("v2", {AGENT: build_markdown("name: critic\nmode: subagent")}),
    "v2-name/align_skill_name": ("v2", {SKILL: build_skill("release")}),
    "v2-mode/set_v1_mode": ("v2", {AGENT: build_markdown("description: Reviews.")}),
    "v2-permissions/remove_edit_aliases": (
        "v2",
        {AGENT: build_markdown("mode: subagent\npermission:\n  edit: deny\n  write: allow")},
    ),
    "tool-instructions/share_instructions": ("claude", ROOT | {"CLAUDE.md": "Use tabs.\n"}),
    "tool-skill/share_skill": ("codex", ROOT | {SKILL: build_skill("deploy")}),
}


def test_each_goal_with_fixers_has_an_example():
    assert {name.partition("/")[0] for name in GOAL_EXAMPLES} == set(GOAL_FIXERS)


@pytest.mark.parametrize("name", GOAL_EXAMPLES)
def test_goal_fixer_matches_snapshot_and_converges(name, tmp_path, snapshot, monkeypatch):
    (goal, fixer_name), (tool, files) = name.split("/"), GOAL_EXAMPLES[name]
    monkeypatch.setitem(FIXERS, goal, [fixer for fixer in FIXERS[goal] if fixer.__name__ == fixer_name])
    repo = commit_files(tmp_path / "repo", files)
    options = {"for_tools": tool, "rules": ["over-budget"], "unsafe": True, "jobs": 1}  # No rule's fixer runs.
    patches = ocr.fix(repo, **options).patches
    assert b"".join(patches.values()).decode() == snapshot
    written = ocr.fix(repo, write=True, **options)
    assert (goal in get_column_values(written.fixes, "rule"), written.not_written) == (True, {})
    assert goal not in get_column_values(ocr.fix(repo, **options).fixes, "rule")
