"""A safe fix keeps every key and value, edits no prose, and moves or deletes nothing that a tracked file names."""

import json
import re
import tempfile
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, Phase, example, given, settings
from hypothesis import strategies as st

import opencode_report as ocr
from opencode_report.autofix.registry import FIXERS
from opencode_report.diagnostics.fix import Fix
from opencode_report.vfs.edits import Create, Delete, Move, compute_replacement
from tests.autofix.helpers import (
    ADVICE,
    AGENT,
    ROOT,
    SKILL,
    apply_fixes,
    fix_checkout,
    get_withheld_reasons,
    snapshot_files,
)
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, write_files

# Each front matter fragment, with the data that its author meant. The oracle knows nothing else of the fixers.
FRAGMENTS = {
    "description: Fix #12 now": {"description": "Fix #12 now"},
    "description: Reviews\n  mode: subagent": {"description": "Reviews", "mode": "subagent"},
    "description: Audits\n  permission:\n    edit: deny": {"description": "Audits", "permission": {"edit": "deny"}},
    "description: Use it.": {"description": "Use it."},
    "name: release": {"name": "release"},
    "name: all": {"name": "all"},
    "name: lint-all": {"name": "lint-all"},
    "model: sonnet": {"model": "sonnet"},
    "color: mauve": {"color": "mauve"},
    'temperature: "0.2"': {"temperature": 0.2},
    "permission:\n  bash:\n    rm *: deny\n    *: ask": {"permission": {"bash": {"rm *": "deny", "*": "ask"}}},
    "permission:\n\tbash: deny": {"permission": {"bash": "deny"}},
    "\nhidden: true": {"hidden": True},
}
BODIES = ["Check each change.\n", "# lint\nGET /lint, then $release.\r\nUse the `release` skill.\n"]
DEFINITIONS = [
    *(".opencode/agents/a.md", ".opencode/agents/README.md", ".opencode/commands/readme.md", "CLAUDE.md"),
    *(".opencode/skills/lint/SKILL.md", ".claude/skills/lint/SKILL.md", ".opencode/skills/Lint_All/SKILL.md"),
    *(".opencode/skills/flat.md", ".opencode/subagents/b.md"),
]
DOCUMENTS = st.tuples(
    st.lists(st.sampled_from(list(FRAGMENTS)), max_size=2, unique_by=lambda text: text.split(":")[0]),
    st.sampled_from(BODIES),
)
REFERRERS = st.sampled_from(["package.json", "bin/run.sh", "docs/guide.md", "bin/link"])
RENAMED_SKILL = (["name: lint-all", "description: Use it."], BODIES[0])


def write_tree(repo, documents, references, has_copy):
    """Commit the generated tree, and return the paths that its tracked files and symlinks name."""
    files = {
        path: "---\n" + "".join(f"{fragment}\n" for fragment in fragments) + f"---\n{body}id {index}\n"
        for index, (path, (fragments, body)) in enumerate(documents.items())
    }
    if has_copy and ".opencode/skills/lint/SKILL.md" in files:
        files[".agents/skills/lint/SKILL.md"] = files[".opencode/skills/lint/SKILL.md"]
    paths = sorted(files)
    named = {referrer: paths[index % len(paths)] for referrer, index in references.items()}
    for referrer, path in named.items():
        files[referrer] = f"-> ../{path}" if referrer == "bin/link" else json.dumps({"files": [f"./{path}"]})
    commit_files(repo, files)
    return named


def assert_document_is_kept(index, fragments, body, old_texts, new_texts):
    copies = [text for text in new_texts if text.endswith(f"id {index}\n")]
    assert copies
    for text in set(copies) - old_texts:
        header, new_body = re.fullmatch(r"(?s)---\n(.*?)(?<=\n)---\n(.*)", text).groups()
        assert new_body == f"{body}id {index}\n"
        for fragment in fragments:
            assert fragment in header.split("\n") or FRAGMENTS[fragment].items() <= yaml.safe_load(header).items()


@settings(phases=[Phase.explicit, Phase.generate], suppress_health_check=[HealthCheck.too_slow])
@given(
    st.dictionaries(st.sampled_from(DEFINITIONS), DOCUMENTS, min_size=1, max_size=5),
    st.dictionaries(REFERRERS, st.integers(0, 9), max_size=2),
    st.booleans(),
    st.sampled_from([(), "v2", "claude,codex"]),
)
@example({".opencode/skills/lint/SKILL.md": RENAMED_SKILL}, {"bin/run.sh": 1}, True, ())
@example({".opencode/skills/Lint_All/SKILL.md": RENAMED_SKILL}, {"bin/link": 0}, False, ())
def test_safe_fixes_meet_definition(documents, references, has_duplicate, tools):
    with tempfile.TemporaryDirectory() as directory:
        repo = Path(directory, "repo")
        named = write_tree(repo, documents, references, has_duplicate)
        before = snapshot_files(repo)
        assert ocr.fix(repo, write=True, notes=True, for_tools=tools).not_written == {}
        after = snapshot_files(repo)
        for index, (fragments, body) in enumerate(documents.values()):
            assert_document_is_kept(index, fragments, body, set(before.values()), after.values())
        for referrer, path in named.items():
            assert after[referrer] == before[referrer]
            assert path in after
        assert all(path.exists() for path in repo.rglob("*"))
        if command := documents.get(".opencode/commands/readme.md"):
            # V1 calls it by its `name`, so `--for v2` may give the file that name.
            names = ["readme", *(FRAGMENTS[fragment].get("name") for fragment in command[0])]
            assert any(f".opencode/commands/{name}.md" in after for name in names if name)


TEXT = (
    "---\ndescription: Reviews code\nmodel: inherit\nsteps: 3\npermission:\n  bash: deny\n  read: allow\n---\nReview.\n"
)


def edit_agent(old, new):
    return compute_replacement(AGENT, TEXT.encode(), TEXT.replace("model: inherit\n", "").replace(old, new).encode())


@pytest.mark.parametrize(
    ("edits", "column", "expected"),
    [
        ([edit_agent("steps: 3", "steps: 4")], "guess", "the value of `steps`"),
        ([edit_agent("Reviews code", "Reviews")], "guess", "the value of `description`"),
        ([edit_agent("Reviews code", "Reviews pseudo-code")], "guess", "the value of `description`"),
        ([edit_agent("Review.", "Approve.")], "guess", "edits the text"),
        ([edit_agent("", ""), Delete("notes/plan.txt")], "guess", "no copy remains"),
        ([edit_agent("", ""), Move("notes/plan.txt", "plan.txt")], "guess", "`run.py` names `notes/plan.txt`"),
        ([edit_agent("", ""), Move("data", "other")], "withheld", "break the symlink `link`"),
        ([edit_agent("  bash: deny\n", "")], "withheld", "drop the rule for `bash`"),
        ([edit_agent("  read: allow\n", "")], "withheld", "drop the rule for `read`"),
        ([edit_agent("Review.", "Revi\ufffdw.")], "withheld", "corrupt bytes"),
        ([edit_agent("", ""), Create("new.txt", b"New\n")], "fixable", "safe"),
    ],
)
def test_verification_overrides_fixer_that_claims_safety(tmp_path, monkeypatch, edits, column, expected):
    monkeypatch.setitem(FIXERS, "model-without-provider", [lambda diagnostic, state: [Fix(edits)]])
    files = {"notes/plan.txt": "Plan\n", "run.py": 'open("notes/plan.txt")\n', "data/a": "A\n", "link": "-> data/a"}
    fixes = ocr.fix(commit_files(tmp_path / "repo", {**ROOT, AGENT: TEXT, **files}), jobs=1).fixes
    assert expected in get_column_values(fixes, column)[0]
    assert get_column_values(fixes, "is_applied") == [expected == "safe"]


@pytest.mark.parametrize(
    "text",
    [
        build_markdown("description: Reviews code\n  mode: subagent\n  permission:\n    edit: deny"),
        "---\ndescription: Reviews code\n\npermission:\n  edit: deny\nReview it: all of it.\nThen stop.\n",
    ],
    ids=["into description", "into body"],
)
def test_unsafe_fix_never_turns_denial_into_text(tmp_path, text):
    repo = commit_files(tmp_path / "repo", {**ROOT, AGENT: text})
    if fix_checkout(repo, unsafe=True)[0][AGENT] != text:
        assert ocr.explain(repo, home=tmp_path, may="edit=a")["may"]["edit=a"]["reviewer"] == "deny"
    else:
        assert not ocr.check(repo).passed


def test_unsafe_rename_rewrites_only_mentions_of_skill(tmp_path):
    text = "# The `Health` skill\nGET /Health, `/Health`, $Health and `Health`.\nLoad the `{}` skill.\n"
    files = {"AGENTS.md": text.format("Health"), ".opencode/skills/probe/SKILL.md": build_skill("Health")}
    assert apply_fixes(tmp_path, files, unsafe=True)["AGENTS.md"] == text.format("probe")


def test_unsafe_rename_retargets_symlink_into_directory(tmp_path):
    script = ".opencode/skills/My_Tool/go.sh"
    files = {
        **ROOT,
        ".opencode/skills/My_Tool/SKILL.md": build_skill("my-tool"),
        script: "true\n",
        "go": f"-> {script}",
    }
    assert apply_fixes(tmp_path, files) == files
    assert apply_fixes(tmp_path, files, unsafe=True)["go"] == "-> .opencode/skills/my-tool/go.sh"


@pytest.mark.parametrize("entry", [".opencode", ".opencode/skills/", ".opencode/skills/*", ".opencode/skills/deploy"])
def test_deleting_packaged_copy_is_unsafe(tmp_path, entry):
    copies = dict.fromkeys([SKILL, ".claude/skills/deploy/SKILL.md"], build_skill("deploy"))
    repo = commit_files(tmp_path / "repo", {**ROOT, **copies, "package.json": json.dumps({"files": [entry]})})
    assert "`package.json` names" in ocr.fix(repo, notes=True).fixes.guess[0]


@pytest.mark.parametrize("options", [{"notes": True}, {"rules": "identical-copy"}])
def test_fix_repairs_notes_only_on_request(tmp_path, options):
    copies = dict.fromkeys([SKILL, ".claude/skills/deploy/SKILL.md"], build_skill("deploy"))
    repo = commit_files(tmp_path / "repo", {**ROOT, **copies})
    assert ocr.fix(repo, unsafe=True).patches == {}
    assert "fix --write --notes` repairs this" in " ".join(repr(ocr.check(repo, notes=True)).split())
    assert SKILL not in fix_checkout(repo, **options)[0]


def test_fix_keeps_command_named_readme(tmp_path):
    assert "turn off the command `/readme`" in get_withheld_reasons(
        tmp_path, {**ROOT, ".opencode/commands/readme.md": ADVICE}
    )


@pytest.mark.parametrize("body", ["# Deploy", "Deploy skill.", "This is the deploy skill.", "Follow these four steps:"])
def test_description_that_says_nothing_is_withheld(tmp_path, body):
    assert "more than its name" in get_withheld_reasons(tmp_path, {**ROOT, SKILL: build_markdown("name: deploy", body)})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"---\ndescription: caf\xe9 #12\n---\nBody\n", b'---\ndescription: "caf\xe9 #12"\n---\nBody\n'),
        (
            b'---\npermission:\n  bash:\n    "rm *": deny\r\n    "*": ask\n---\nBody\r\n',
            b'---\npermission:\n  bash:\n    "*": ask\n    "rm *": deny\r\n---\nBody\r\n',
        ),
    ],
    ids=["latin-1", "mixed line endings"],
)
def test_fix_keeps_bytes_outside_fault(tmp_path, before, after):
    fix_checkout(commit_files(tmp_path / "repo", {**ROOT, AGENT: before}))
    assert (tmp_path / "repo" / AGENT).read_bytes() == after


def test_failing_fixer_does_not_cost_other_fixes(tmp_path, monkeypatch):
    monkeypatch.setitem(FIXERS, "fallback-only", [lambda diagnostic, state: 1 / 0])
    stray_return = {".opencode/agents/b.md": build_markdown("description: x\rmode: all\nmodel: inherit")}
    repo = write_files(
        tmp_path / "repo", {"CLAUDE.md": ADVICE, AGENT: build_markdown("model: inherit"), **stray_return}
    )
    fixes = ocr.fix(repo, jobs=1).fixes.set_index("path")
    assert fixes.is_applied[AGENT]
    assert "ZeroDivisionError" in fixes.withheld["CLAUDE.md"]
    assert "neither LF nor CRLF" in fixes.withheld[".opencode/agents/b.md"]


def test_fix_repairs_more_problems_than_trial_limit(tmp_path, monkeypatch):
    monkeypatch.setattr("opencode_report.limits.FIX_TRIALS", 3)
    agents = {f"a{index}": {"permission": {"bash": {"git push *": "deny", "*": "allow"}}} for index in range(6)}
    repo = commit_files(tmp_path / "repo", {**ROOT, "opencode.json": json.dumps({"agent": agents})})
    ocr.fix(repo, write=True, jobs=1)
    assert ocr.check(repo).passed


def test_move_is_unsafe_if_a_tracked_file_is_too_large_to_search(tmp_path):
    files = {"AGENTS.md": "Be brief.\n", ".opencode/skills/a/skill.md": build_skill("a"), "data.json": "1" * (5 << 20)}
    findings = ocr.check(commit_files(tmp_path / "repo", files)).findings
    assert get_column_values(findings, "rule", "fixable") == [("misplaced-file", "unsafe")]


def test_prefixing_skill_name_is_unsafe(tmp_path):
    files = {**ROOT, ".claude/skills/acme-pdf/SKILL.md": build_skill("pdf")}
    fixes = ocr.fix(commit_files(tmp_path / "repo", files)).fixes
    assert get_column_values(fixes, "rule", "is_applied") == [("skill-name-mismatch", False)]
    assert "the value of `name`" in fixes.guess[0]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"AGENTS.md": "Read CLAUDE.md, then deploy on Mondays.\n" * 20, "CLAUDE.md": ADVICE}, "names the other"),
        ({**ROOT, "CLAUDE.md": "Deploy on Mondays.\n" * 20 + "Mirror each rule in AGENTS.md.\n"}, "names the other"),
        ({**ROOT, "docs/de/AGENTS.md": "Erst testen.\n", "docs/de/CLAUDE.md": "Montags ausliefern.\n"}, "translation"),
    ],
)
def test_import_is_unsafe_if_files_may_be_separate_on_purpose(tmp_path, files, expected):
    fixes = ocr.fix(commit_files(tmp_path / "repo", files), rules="hidden-instructions").fixes
    assert get_column_values(fixes, "is_applied") == [False]
    assert expected in fixes.guess[0]


@pytest.mark.parametrize(("name", "expected"), [("team/ship", "safe"), ("ship", "unsafe")])
def test_repair_that_renames_command_is_unsafe(tmp_path, name, expected):
    command = "Notes first.\n" + build_markdown(f"name: {name}\ndescription: Ships it.\nagent: plan")
    repo = commit_files(tmp_path / "repo", {**ROOT, ".opencode/commands/team/ship.md": command})
    fixes = ocr.fix(repo, unsafe=True).fixes
    assert get_column_values(fixes, "fixable") == [expected]
    assert ("rename the command `team/ship` to `ship`" in str(fixes.guess[0])) == (expected == "unsafe")


@pytest.mark.parametrize(("script", "expected"), [('SKILLS = ["acme-pdf"]', "unsafe"), ('"acme-pdf-old"', "safe")])
def test_renaming_directory_whose_name_a_script_quotes_is_unsafe(tmp_path, script, expected):
    files = {**ROOT, ".opencode/skills/acme-pdf/SKILL.md": build_skill("pdf"), "build.py": script}
    assert get_column_values(ocr.fix(commit_files(tmp_path / "repo", files)).fixes, "fixable") == [expected]
