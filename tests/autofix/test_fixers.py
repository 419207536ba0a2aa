"""What each fixer writes. Every case also proves that the patch equals `--write`, and that one run is enough."""

import json

import pytest

import opencode_report as ocr
from opencode_report.parsers import jsonc
from tests.autofix.helpers import (
    ADVICE,
    AGENT,
    COMMAND,
    ROOT,
    SKILL,
    apply_fixes,
    count_findings,
    fix_checkout,
    get_withheld_reasons,
)
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, run_git

LOCKED = "permission:\n  bash: deny"
BODY = "Check the change, step by step.\n"
CLAUDES, SHARED = ".claude/skills/deploy/SKILL.md", ".agents/skills/deploy/SKILL.md"


def build_config(**keys):
    return json.dumps(keys, indent=2) + "\n"


@pytest.mark.parametrize(
    ("path", "before", "after", "level"),
    [
        (
            AGENT,
            "<!-- Ours -->\n" + build_markdown(LOCKED),
            build_markdown(LOCKED, "<!-- Ours -->\n" + BODY[:-1]),
            "safe",
        ),
        (AGENT, "\n" + build_markdown(LOCKED), build_markdown(LOCKED), "safe"),
        (AGENT, build_markdown("mode: all")[4:], build_markdown("mode: all"), "safe"),
        (AGENT, build_markdown(LOCKED).replace("---", "----"), build_markdown(LOCKED), "safe"),
        (AGENT, build_markdown(LOCKED).encode("utf-16"), build_markdown(LOCKED), "safe"),
        (AGENT, build_markdown(LOCKED).replace("\n", "\r"), build_markdown(LOCKED), "safe"),
        (
            AGENT,
            f"---\n{LOCKED}\n\nCheck: it, then\nship it.\n",
            f"---\n{LOCKED}\n---\n\nCheck: it, then\nship it.\n",
            "safe",
        ),
        (AGENT, '+++\nmode = "primary"\n+++\n' + BODY, build_markdown("mode: primary"), "unsafe"),
        (
            AGENT,
            build_markdown("permission:\n  bash:\n    *: deny"),
            build_markdown('permission:\n  bash:\n    "*": deny'),
            "safe",
        ),
        (
            AGENT,
            build_markdown(f'description: "One\n{LOCKED}'),
            build_markdown(f'description: "One"\n{LOCKED}'),
            "safe",
        ),
        (AGENT, build_markdown(f"mode:\xa0all\n{LOCKED}"), build_markdown(f"mode: all\n{LOCKED}"), "safe"),
        (AGENT, build_markdown("mode: all\nmode: all"), build_markdown("mode: all"), "safe"),
        (AGENT, build_markdown("mode: all\nmode: primary"), build_markdown("mode: primary"), "unsafe"),
        (
            AGENT,
            build_markdown("description: One\n  two: three"),
            build_markdown("description: >-\n  One\n  two: three"),
            "unsafe",
        ),
        (COMMAND, build_markdown("argument-hint: [a] [b]"), build_markdown('argument-hint: "[a] [b]"'), "safe"),
        (
            COMMAND,
            "___\n\n## description: One agent: plan\n" + BODY,
            build_markdown("description: One\nagent: plan"),
            "unsafe",
        ),
        (COMMAND, build_markdown("description: Fix #12 now"), build_markdown('description: "Fix #12 now"'), "safe"),
        (COMMAND, build_markdown("agent: Plan"), build_markdown("agent: plan"), "safe"),
        (COMMAND, build_markdown("subtask: yes # really"), build_markdown("subtask: true # really"), "safe"),
        (AGENT, build_markdown("color: #FF0000"), build_markdown('color: "#FF0000"'), "safe"),
        (AGENT, build_markdown("color: blue"), build_markdown('color: "#3B82F6"'), "safe"),
        (AGENT, build_markdown("color: mauve\nmode: all"), build_markdown("mode: all"), "unsafe"),
        (AGENT, build_markdown('temperature: "0.2"\nmode: All'), build_markdown("temperature: 0.2\nmode: all"), "safe"),
        (AGENT, build_markdown("description: [draft]"), build_markdown('description: "[draft]"'), "safe"),
        (AGENT, build_markdown("model: inherit\nmode: all"), build_markdown("mode: all"), "safe"),
        (AGENT, build_markdown("model: {{MODEL}}\nmode: all"), build_markdown("mode: all"), "unsafe"),
        (AGENT, build_markdown("permission:\n  bash: false"), build_markdown(LOCKED), "safe"),
        (AGENT, build_markdown("permission:\n  bash: maybe"), build_markdown("permission:\n  bash: ask"), "unsafe"),
        (
            AGENT,
            build_markdown("tools: Grep, Write, Bash(git diff:*)"),
            build_markdown('permission:\n  "*": deny\n  grep: allow\n  edit: allow\n  bash:\n    "git diff *": allow'),
            "safe",
        ),
        (AGENT, build_markdown("permissions:\n  bash: deny"), build_markdown(LOCKED), "safe"),
        (
            AGENT,
            build_markdown("permissions:\n  - {action: shell, resource: '*', effect: deny}"),
            build_markdown(LOCKED),
            "unsafe",
        ),
        (AGENT, build_markdown("permissions:\n  deny: [Bash]"), build_markdown(LOCKED), "safe"),
        (AGENT, build_markdown("disabled: true"), build_markdown("disable: true"), "safe"),
        (AGENT, build_markdown("permission:\n  write: deny"), build_markdown("permission:\n  edit: deny"), "safe"),
        (
            AGENT,
            build_markdown('permission:\n  bash:\n    "rm *": deny\n    "*": ask'),
            build_markdown('permission:\n  bash:\n    "*": ask\n    "rm *": deny'),
            "safe",
        ),
        (SKILL, build_markdown("description: Use before a release."), build_skill("deploy"), "safe"),
        (SKILL, build_skill("Deploy"), build_skill("deploy"), "safe"),
        (SKILL, build_skill("release"), build_skill("deploy"), "unsafe"),
        (SKILL, build_skill("Deploy App"), build_skill("deploy"), "unsafe"),
        (
            SKILL,
            "<!-- Generated by acme -->\n" + build_skill("deploy"),
            build_skill("deploy", f"<!-- Generated by acme -->\n{BODY[:-1]}"),
            "unsafe",
        ),
        ("opencode.json", "// later", "// later\n{}\n", "safe"),
        (
            "opencode.json",
            "{\n  share: 'auto'\n  \"snapshot\": true\n}\n",
            build_config(share="auto", snapshot=True),
            "safe",
        ),
        ("opencode.json", build_config(snapshot="true"), build_config(snapshot=True), "safe"),
        ("opencode.json", '{"instructions": ["gone.md", "AGENTS.md"]}', '{"instructions": ["AGENTS.md"]}', "unsafe"),
        (".opencode/opencode.json", '{"instructions": ["../AGENTS.md"]}', '{"instructions": ["AGENTS.md"]}', "safe"),
        (
            "opencode.json",
            '{"mcpServers": {"notes": {"command": "n", "args": ["-q"], "env": {"A": "${A}"} /**/}}}',
            '{"mcp": {"notes": {"type": "local", "command": ["n", "-q"], "environment": {"A": "{env:A}"} /**/}}}',
            "safe",
        ),
    ],
)
def test_one_file(tmp_path, path, before, after, level):
    repo = commit_files(tmp_path / "repo", {**ROOT, path: before})
    assert set(get_column_values(ocr.check(repo, opencode="v1").findings, "fixable")) == {level}
    assert bool(ocr.fix(repo, opencode="v1").patches) == (level == "safe")
    assert fix_checkout(repo, unsafe=True, opencode="v1")[0] == {**ROOT, path: after}
    assert not count_findings(repo)


def test_line_endings_the_byte_order_mark_other_encodings_and_the_mode_stay(tmp_path):
    text = b"\xef\xbb\xbf---\r\n# caf\xe9\r\ndescription: Use it.\r\n---\r\nNo newline"
    repo = commit_files(tmp_path / "repo", {**ROOT, SKILL: text})
    (repo / SKILL).chmod(0o750)
    fix_checkout(commit_files(repo, {}))
    assert (repo / SKILL).read_bytes() == text.replace(b"# caf", b"name: deploy\r\n# caf")
    assert (repo / SKILL).stat().st_mode & 0o777 == 0o750


def test_tools_list_fix_keeps_global_restrictions(tmp_path):
    shared = build_config(permission={"bash": {"*": "ask", "git push *": "deny"}})
    repo = commit_files(
        tmp_path / "repo", {**ROOT, AGENT: build_markdown("tools: [Read, Bash]"), "opencode.json": shared}
    )
    assert "copies rules of the config" in ocr.fix(repo).fixes.guess[0]
    fix_checkout(repo, unsafe=True)
    asked = {"bash=git push": "deny", "bash=ls": "ask", "read=.env": "ask", "read=a.py": "allow", "edit=a.py": "deny"}
    answers = ocr.explain(repo, home=tmp_path, may=list(asked))["may"]
    assert {question: answers[question]["reviewer"] for question in asked} == asked


def test_unsafe_fix_neither_deletes_nor_enables_allow_rule(tmp_path):
    rules = {"git *": "allow", "rm *": "deny", "*": "ask"}
    files = {**ROOT, "opencode.json": build_config(permission={"bash": rules})}
    after = json.loads(apply_fixes(tmp_path, files, unsafe=True)["opencode.json"])
    assert after["permission"]["bash"].items() >= rules.items()
    assert ocr.explain(tmp_path / "repo", home=tmp_path, may="bash=git log")["may"]["bash=git log"]["build"] == "ask"


def test_skill_rename_updates_references_and_permission(tmp_path):
    files = {
        "AGENTS.md": "Run /Release, or load the `Release` skill. Do not Release on Fridays.\n",
        "opencode.json": build_config(permission={"skill": {"Release": "ask"}}),
        SKILL: build_skill("Release"),
    }
    assert apply_fixes(tmp_path, files) == files
    assert apply_fixes(tmp_path, files, unsafe=True) == {
        "AGENTS.md": "Run /deploy, or load the `deploy` skill. Do not Release on Fridays.\n",
        "opencode.json": build_config(permission={"skill": {"deploy": "ask"}}),
        SKILL: build_skill("deploy"),
    }


def test_fix_renames_directory_if_pattern_needs_name(tmp_path):
    files = {
        **ROOT,
        "opencode.json": build_config(permission={"skill": {"prod-*": "ask"}}),
        SKILL: build_skill("prod-push"),
    }
    assert apply_fixes(tmp_path, files, unsafe=True)[".opencode/skills/prod-push/SKILL.md"] == build_skill("prod-push")


def test_directory_rename_updates_paths_and_symlinks(tmp_path):
    files = {
        "AGENTS.md": ADVICE * 3 + "See [it](.agents/skills/Deploy_App/SKILL.md).\n",
        ".agents/skills/Deploy_App/SKILL.md": build_skill("deploy-app"),
        ".agents/skills/Deploy_App/run.sh": "true\n",
        ".claude/skills/Deploy_App": "-> ../../.agents/skills/Deploy_App",
    }
    repo = commit_files(tmp_path / "repo", files)
    (repo / ".agents/skills/Deploy_App/run.sh").chmod(0o755)
    assert fix_checkout(commit_files(repo, {}), unsafe=True)[0] == {
        "AGENTS.md": ADVICE * 3 + "See [it](.agents/skills/deploy-app/SKILL.md).\n",
        ".agents/skills/deploy-app/SKILL.md": build_skill("deploy-app"),
        ".agents/skills/deploy-app/run.sh*": "true\n",
        ".claude/skills/deploy-app": "-> ../../.agents/skills/deploy-app",
    }


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({".opencode/skills/deploy/skill.md": build_skill("deploy"), **ROOT}, {SKILL: build_skill("deploy"), **ROOT}),
        ({".opencode/skills/deploy.md": build_skill("deploy"), **ROOT}, {SKILL: build_skill("deploy"), **ROOT}),
        (
            {".opencode/AGENTS.md": ADVICE * 3 + "Read [this](../docs/a.md).\n", "docs/a.md": "A\n"},
            {"AGENTS.md": ADVICE * 3 + "Read [this](docs/a.md).\n", "docs/a.md": "A\n"},
        ),
        ({"CLAUDE.md": ADVICE}, {"CLAUDE.md": "-> AGENTS.md", **ROOT}),
        ({"CLAUDE.md": ADVICE, "AGENTS.md": ""}, {"CLAUDE.md": "-> AGENTS.md", **ROOT}),
        (
            {"CLAUDE.md": ADVICE, "api/CLAUDE.md": "Use Go.\n"},
            {"CLAUDE.md": "-> AGENTS.md", "api/CLAUDE.md": "-> AGENTS.md", "api/AGENTS.md": "Use Go.\n", **ROOT},
        ),
        ({"CLAUDE.md": ADVICE, "AGENTS.md": "@CLAUDE.md\n"}, {"CLAUDE.md": ADVICE, "AGENTS.md": "-> CLAUDE.md"}),
        (
            {SKILL: build_skill("deploy"), CLAUDES: build_skill("deploy"), **ROOT},
            {CLAUDES: build_skill("deploy"), **ROOT},
        ),
        (
            {SHARED: build_skill("deploy"), CLAUDES: build_skill("deploy"), **ROOT},
            {SHARED: build_skill("deploy"), ".claude/skills/deploy": "-> ../../.agents/skills/deploy", **ROOT},
        ),
        ({"main.py": "pass\n"}, {"main.py": "pass\n"}),
    ],
)
def test_files_move(tmp_path, before, after):
    assert apply_fixes(tmp_path, before, notes=True, unsafe=".opencode/AGENTS.md" in before) == after


def test_fix_lists_instructions_if_agents_md_is_unusable(tmp_path):
    after = apply_fixes(tmp_path, {"CLAUDE.md": ADVICE, ".gitignore": "AGENTS.md\n"})
    assert jsonc.parse_jsonc(after["opencode.json"])["instructions"] == ["CLAUDE.md"]


def test_fix_prefixes_plugin_path(tmp_path):
    files = {**ROOT, "hooks/notify.js": "export const Notify = async () => ({})\n"}
    after = apply_fixes(tmp_path, {**files, "opencode.json": build_config(plugin=["hooks/notify.js", "@acme/a@1.0.0"])})
    assert after == {**files, "opencode.json": build_config(plugin=["./hooks/notify.js", "@acme/a@1.0.0"])}


def test_fix_uses_import_without_symlink_support(tmp_path):
    repo = commit_files(tmp_path / "repo", {"CLAUDE.md": ADVICE})
    run_git(repo, "config", "core.symlinks", "false")
    assert fix_checkout(repo)[0] == {"CLAUDE.md": "@AGENTS.md\n", **ROOT}


def test_choosing_between_copies_is_unsafe_and_never_keeps_a_stub(tmp_path):
    files = {**ROOT, SHARED: build_skill("deploy"), SKILL: build_skill("deploy", f"Read `{SHARED}`.")}
    assert apply_fixes(tmp_path, files) == files
    assert fix_checkout(tmp_path / "repo", unsafe=True)[0] == {**ROOT, SHARED: build_skill("deploy")}


@pytest.mark.parametrize(
    "own",
    [
        {SKILL: build_skill("deploy", "Deploy by hand.")},
        {SKILL: build_skill("deploy", f"Unlike `{SHARED}`:\n" + "Deploy by hand.\n" * 30)},
        {SKILL: build_skill("deploy", "Run it."), ".opencode/skills/deploy/run.sh": "make ship\n"},
    ],
)
def test_unsafe_fix_discards_no_text_of_diverged_copy(tmp_path, own):
    shared = {SHARED: build_skill("deploy", "Run it."), ".agents/skills/deploy/run.sh": "make deploy\n"}
    assert "each copy has text that another lacks" in get_withheld_reasons(tmp_path, ROOT | shared | own)


@pytest.mark.parametrize(("short", "long"), [(SKILL, SHARED), (SHARED, SKILL)])
def test_unsafe_fix_keeps_copy_that_contains_the_other(tmp_path, short, long):
    text = build_skill("deploy", "Run it.\nThen tag it.")
    after = apply_fixes(tmp_path, ROOT | {short: build_skill("deploy", "Run it."), long: text}, unsafe=True)
    assert after == ROOT | {SHARED: text}


def test_fix_edits_identical_copy_of_agent_too(tmp_path):
    copy, text = ".opencode/agent/reviewer.md", build_markdown("description: Reviews.\npermission:\n  bash: allow")
    (config := tmp_path / "policy.toml").write_text('[forbid]\nactions = ["bash=git push"]\n')
    after = apply_fixes(tmp_path, ROOT | {AGENT: text, copy: text}, config=config)
    assert after[AGENT] == after[copy] != text
    assert count_findings(tmp_path / "repo", config=config) == {}


@pytest.mark.parametrize("path", [AGENT, SKILL])
def test_fix_expands_tabs_before_list_items(tmp_path, path):
    name = "deploy" if path == SKILL else "reviewer"
    text = build_markdown(f"name: {name}\ndescription: Ships a release.\ntags:\n\t- ci\n\t- release")
    assert apply_fixes(tmp_path, ROOT | {path: text})[path] == text.replace("\t", "  ")


@pytest.mark.parametrize("lock_key", ["deploy", "Deploy"])  # its directory's name, and its declared name
def test_fix_skips_installed_skill(tmp_path, lock_key):
    lock = json.dumps({"skills": {lock_key: {"source": "acme/skills", "sourceType": "github"}}})
    fixes = ocr.fix(
        commit_files(tmp_path / "repo", {**ROOT, SHARED: build_skill("Deploy"), "skills-lock.json": lock})
    ).fixes
    assert get_column_values(fixes, "fixable", "is_applied") == [("unsafe", False)]
    assert "skills-lock.json" in fixes.guess[0]


def test_for_v2_makes_both_versions_load_the_same(tmp_path):
    files = {
        **ROOT,
        "api/CLAUDE.md": "Use Go.\n",
        AGENT: build_markdown("name: critic\npermission:\n  edit: deny\n  write: allow"),
        "opencode.json": build_config(agent={"qa": {"prompt": "Test it."}}),
    }
    repo = commit_files(tmp_path / "repo", files)
    before = ocr.explain(repo, home=tmp_path)["agents"]
    fix_checkout(repo, for_tools="v2", unsafe=True)
    assert get_column_values(ocr.scan(repo).repos, "other_version") == ["ready"]
    modes = {name: agent["mode"] for name, agent in ocr.explain(repo, home=tmp_path)["agents"].items()}
    assert modes == {name: agent["mode"] for name, agent in before.items()}


@pytest.mark.parametrize("tools", ["claude", "codex", "copilot", "claude,codex,copilot"])
@pytest.mark.parametrize("instructions", [ROOT, {"CLAUDE.md": ADVICE}, {**ROOT, "CLAUDE.md": "Be brief.\n"}])
def test_for_another_tool_gives_it_the_same_from_one_copy(tmp_path, tools, instructions):
    files = {
        **instructions,
        SKILL: build_skill("deploy"),
        ".claude/skills/lint/SKILL.md": build_markdown("name: lint\ndescription: a: b"),
    }
    after = apply_fixes(tmp_path, files, for_tools=tools)
    reach = ocr.scan(tmp_path / "repo").reach.query("v1 == 'full'")
    assert {value for tool in tools.split(",") for value in reach[tool]} == {"full"}
    assert sum(path.endswith("SKILL.md") for path in after) == 2
