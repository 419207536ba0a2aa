"""`[require]`: sections, and skills that the model can really use."""

import json
from pathlib import Path

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, build_skill, get_column_values, write_files

SKILL = ".opencode/skills/deploy/SKILL.md"
DENY = {"permission": {"skill": {"dep*": "deny"}}}


def get_messages(rule, required, files, **options):
    write_files(Path(), {"s.toml": f"[require]\n{required}\n"})
    found = ocr.check(write_files(Path("repo"), files), config="s.toml", **options).findings
    return get_column_values(found[found.rule == rule], "message")


@pytest.mark.parametrize(
    ("files", "is_there"),
    [
        ({"AGENTS.md": "### testing ###\r\nRun them.\r\n"}, True),
        ({"AGENTS.md": "\ufeff# Testing"}, True),
        ({"AGENTS.md": "## 🧪 3. **Testing**:\nRun them.\n"}, True),
        ({"AGENTS.md": "Testing\n-------\nRun them.\n"}, True),
        ({"CLAUDE.md": "# Testing\n"}, True),
        ({"AGENTS.md": "Hi.\n", "t.md": "# Testing\n", "opencode.json": '{"instructions": ["t.md"]}'}, True),
        ({"AGENTS.md": "Testing matters.\n#Testing\n    # Testing\n## Load testing\n"}, False),
        ({"AGENTS.md": "```sh\n# Testing\n```\n<!--\n# Testing\n-->\n"}, False),
        ({"AGENTS.md": "---\n# Testing\ntitle: x\n---\nHi.\n"}, False),
        ({"AGENTS.md": "Hi.\n", "CLAUDE.md": "# Testing\n", "app/AGENTS.md": "# Testing\n"}, False),
        ({"main.py": ""}, False),
    ],
)
def test_required_section_matches_root_instruction_heading(files, is_there):
    assert bool(get_messages("section-missing", 'sections = ["Testing"]', files)) != is_there


def test_missing_sections_are_one_finding_and_may_be_patterns():
    required = 'sections = ["Test*", "Security", "{Style,Conventions}", "C#", "Commands (local)"]'
    found = get_messages("section-missing", required, {"AGENTS.md": "# Tests and CI\n# C#\n# Commands (local)\n"})
    assert found == ["The instructions at the root lack the required sections `Security` and `{Style,Conventions}`."]


@pytest.mark.parametrize(
    ("text", "config", "version", "words"),
    [
        (build_skill("deploy"), {}, "v1", None),
        (build_skill("deploy"), {"agent": {"plan": DENY}}, "v1", None),
        (build_skill("deploy", " "), {}, "v1", "no body"),
        (build_markdown("name: deploy"), {}, "v1", "no description"),
        (build_skill("deploy"), DENY, "v1", "a permission rule hides it"),
        (build_skill("deploy"), {"tools": {"skill": False}}, "v1", "a permission rule hides it"),
        (build_skill("deploy"), {"agent": {"build": DENY}}, "v1", "default agent, `build`"),
        (build_skill("deploy"), {"default_agent": "plan", "agent": {"plan": DENY}}, "v1", "default agent, `plan`"),
        (build_markdown("name: deploy\ndescription: Ship.\ndisable-model-invocation: true"), {}, "v2", "not told"),
    ],
)
def test_required_skill_must_be_usable(text, config, version, words):
    files = {SKILL: text, "opencode.json": json.dumps(config)}
    found = get_messages("required-missing", 'skills = ["deploy"]', files, opencode=version)
    assert [words in message for message in found] == ([True] if words else [])
