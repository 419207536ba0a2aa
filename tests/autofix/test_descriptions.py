"""`fix` repairs a description that is invalid YAML, and drafts one that is missing."""

import pytest
import yaml

from tests.autofix.helpers import AGENT, ROOT, SKILL, apply_fixes, fix_checkout
from tests.helpers import build_markdown, commit_files


def test_unindented_continuation_line_becomes_part_of_the_description(tmp_path):
    front_matter = "description: Reviews a change\nand reports defects\nmode: subagent"
    repo = commit_files(tmp_path / "repo", ROOT | {AGENT: build_markdown(front_matter)})
    files, _ = fix_checkout(repo, unsafe=True)
    expected = {"description": "Reviews a change and reports defects", "mode": "subagent"}
    assert yaml.safe_load(files[AGENT].split("---")[1]) == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("# Deploy\n\n**Summary:** Ships a build to staging.\n", "Summary: Ships a build to staging."),
        ("**Version**: 2\n\nShips a build to staging.\n- Tag it.\n", "Ships a build to staging."),
        (
            "# Deploy\n## Overview\nRuns when:\n- tagged\n## 1. Blue-green rollout\n## Rollback\n",
            "Deploy. Covers: Blue-green rollout; Rollback.",
        ),
        ("# Deploy\n- **Scope**: Any release to staging.\n", "Deploy. Scope: Any release to staging."),
        ("# Deploy\n## When to use\n- Fridays\n## Steps\n## Examples\n", None),
    ],
)
def test_skill_without_front_matter_gets_a_name_and_a_drafted_description(tmp_path, body, expected):
    text = apply_fixes(tmp_path, ROOT | {SKILL: body}, unsafe=True)[SKILL]
    assert text.endswith(body)
    front_matter = yaml.safe_load(text.removesuffix(body).strip("-\n"))
    assert front_matter == (expected and {"name": "deploy", "description": expected})
