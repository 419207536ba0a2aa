"""What `--for v2` can repair, and what it says about the rest."""

import json

import opencode_report as ocr
from tests.autofix.helpers import ADVICE, AGENT, ROOT, apply_fixes
from tests.helpers import build_markdown, commit_files, get_column_values


def test_instructions_are_listed_where_each_person_keeps_their_own_agents_md(tmp_path):
    files = {".gitignore": "AGENTS.md\nCLAUDE.md\n", "CONTEXT.md": ADVICE, ".claude/settings.json": "{}"}
    assert json.loads(apply_fixes(tmp_path, files, for_tools="v2")["opencode.json"])["instructions"] == ["CONTEXT.md"]
    fleet = ocr.scan(tmp_path / "repo")
    assert get_column_values(fleet.repos, "other_version") == ["ready"]
    assert get_column_values(fleet.reach, "path", "v2", "claude") == [("CONTEXT.md", "full", "none")]


def test_fix_corrects_plugin_directory_path(tmp_path):
    files = {"opencode.json": '{"plugin": [".kit/guard"]}', ".kit/guard/index.ts": ""}
    assert apply_fixes(tmp_path, ROOT | files, for_tools="v2")["opencode.json"] == '{"plugin": ["./.kit/guard"]}'


def test_code_that_may_need_porting_is_listed(tmp_path):
    code = dict.fromkeys([".kit/guard.mjs", ".opencode/tools/query.ts", ".opencode/plugins/notify.ts"], "")
    repo = commit_files(tmp_path / "repo", ROOT | code | {"opencode.json": '{"plugin": [".kit/guard.mjs"]}'})
    result = ocr.fix(repo, for_tools="v2", unsafe=True)
    advice = dict(get_column_values(result.fixes, "path", "advice"))
    assert result.patches == {}
    assert "port it to V2's plugin API" in advice["opencode.json"]
    assert "`setup` function" in advice[".opencode/plugins/notify.ts"]
    assert "from a plugin" in advice[".opencode/tools/query.ts"]


def test_summary_pairs_problems_with_fixes(tmp_path):
    files = {AGENT: build_markdown("color: red"), ".opencode/agents/other.md": build_markdown("tools: Read")}
    summary = " ".join(repr(ocr.fix(commit_files(tmp_path / "repo", ROOT | files))).split())
    assert "because `color` is `red`" in summary
    assert "Fix: Write `color`" in summary
    assert "Fix: Replace `tools`" in summary
