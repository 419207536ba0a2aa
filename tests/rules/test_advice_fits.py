"""Less usual forms of common mistakes get one finding, which names what is wrong and what to write."""

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values

CONFIG = ".opencode/opencode.json"


@pytest.mark.parametrize(
    ("files", "rule", "words"),
    [
        ({CONFIG: '{"agent": {"tester": {"model": "opus"}}}'}, "model-without-provider", "the agent `tester`"),
        ({CONFIG: '{"model": "gpt-5"}'}, "model-without-provider", "write it as `provider/model`"),
        ({".opencode/commands/ship.md": "---\nprompt: Ship.\n---\n"}, "prompt-ignored", "remove `prompt`"),
        (
            {".opencode/agents/a.md": build_markdown('prompt: "{file:a.txt}"')},
            "prompt-ignored",
            "Copy the text of the file",
        ),
        ({CONFIG: '{"plugin": ["$HOME/kit/guard.js"]}'}, "plugin-not-found", "{env:HOME}"),
        ({CONFIG: '{"instructions": ["docs/How We Write Our Code.md"]}'}, "entry-matches-nothing", "correct its path"),
        ({CONFIG: '{"username": "{file:docs/a.md}"}', "docs/a.md": "A"}, "does-not-start", "`{file:../docs/a.md}`"),
        ({"AGENTS.md": "One.\nTwo.\n@a.txt\n", "a.txt": "A"}, "import-not-followed", "List `a.txt`"),
        (
            {".claude/skills": "-> ../.agents/skils", ".agents/skills/tidy/SKILL.md": build_skill("tidy")},
            "broken-link",
            "symlink",
        ),
    ],
)
def test_one_finding_with_fitting_words(tmp_path, files, rule, words):
    found = ocr.scan(commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"} | files)).findings
    found = found[found.rule != "unpinned-extension"]
    assert get_column_values(found, "rule") == [rule]
    assert words in f"{found.message.iloc[0]} {found.fix.iloc[0]}"


@pytest.mark.parametrize("rules", ['{"edit": {"./secrets/*": "deny"}}', '{"bash": {"git push:*": "deny"}}'])
def test_respelling_a_denial_that_matches_nothing_widens_nothing(tmp_path, rules):
    repo = commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n", CONFIG: f'{{"permission": {rules}}}'})
    assert get_column_values(ocr.scan(repo).findings, "rule", "fixable") == [("denial-lost", "safe")]


def test_symlink_cycles_are_named_in_one_order(tmp_path):
    links = {f".opencode/agents/{name}": "-> ." for name in "cab"}
    found = ocr.scan(commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"} | links)).findings
    assert get_column_values(found, "fix") == [
        "Remove `.opencode/agents/a`, `.opencode/agents/b` and `.opencode/agents/c`."
    ]
