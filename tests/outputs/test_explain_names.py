"""`explain` says when a skill, agent or command has another name than its path suggests."""

import pytest

import opencode_report as ocr
from tests.helpers import build_skill, write_files


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_explain_reports_name_that_differs_from_path(tmp_path, version):
    files = {
        ".opencode/skills/deploy/SKILL.md": build_skill("release"),
        ".opencode/skills/test/SKILL.md": build_skill("test"),
    }
    text = repr(
        ocr.explain(write_files(tmp_path / "repo", files), opencode=version, home=write_files(tmp_path / "home", {}))
    )
    assert "V1 goes by `name` and V2 by the path, which differ for `release` (V2: `deploy`)." in " ".join(text.split())
