"""The statements about loaded items in the description of a fix."""

import opencode_report as ocr
from tests.autofix.helpers import ROOT, SKILL
from tests.helpers import build_markdown, commit_files


def test_description_omits_unchanged_symlinks_to_one_file(tmp_path):
    links = {"CLAUDE.md": "-> AGENTS.md", ".github/copilot-instructions.md": "-> ../AGENTS.md"}
    repo = commit_files(
        tmp_path / "repo", {**ROOT, **links, SKILL: build_markdown("description: Deploys the service.")}
    )
    assert (repo / "CLAUDE.md").is_symlink()
    description = ocr.fix(repo, for_tools="copilot").descriptions["repo"]
    assert "now load 1 skill" in description
    assert "instruction file" not in description


def test_description_does_not_call_configured_built_in_agent_new(tmp_path):
    repo = commit_files(tmp_path / "repo", {**ROOT, "opencode.json": '{"permission": {"edit": "allow"}}'})
    description = ocr.fix(repo).descriptions["repo"]
    assert "now enforce the permissions that are written for `plan`" in description
    assert "now load" not in description
