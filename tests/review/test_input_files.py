"""`diff` fails closed: it shows every difference in a file that a tool reads or runs, and no credential."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, build_skill, commit_files, run_git, write_files

SKILL = ".opencode/skills/a/SKILL.md"
PASSWORD = "hunter"  # No secret pattern matches it.


def build_config(**values):
    return {"opencode.json": json.dumps(values, indent=2)}


def build_server(*command, **values):
    return build_config(mcp={"x": {"type": "local", "command": command, **values}})


def read_summary(*revisions):
    return " ".join(repr(ocr.diff("main", *revisions)).split())


@pytest.mark.parametrize(
    ("path", "files"),
    [
        ("bin/server", build_server("./bin/server")),
        ("tools/lib.py", build_server("python", "tools/main.py") | {"tools/main.py": "import lib\n"}),
        ("acme/server.py", build_server("python", "-m", "acme.server")),
        ("tools/main.js", build_server("node", "main.js", cwd="tools")),
        ("cmd/mcp/main.go", build_server("go", "run", "./cmd/mcp")),
        ("mcp.js", build_server("npm", "run", "mcp") | {"package.json": '{"scripts": {"mcp": "node mcp.js"}}'}),
        ("format.sh", build_config(formatter={"x": {"command": ["sh", "-c", "./format.sh $FILE"]}})),
        ("src/b.ts", {".opencode/plugins/p.ts": 'import "../../src/a.js";\n', "src/a.ts": 'require("./b");\n'}),
        ("kit/index.ts", build_config(plugins=["./kit"])),
        ("ui.tsx", {"tui.json": '{"plugin": ["./ui.tsx"]}'}),
        ("prompt.txt", build_config(agents={"r": {"system": "{file:./prompt.txt}"}})),
        ("status.sh", {".opencode/commands/go.md": build_markdown("description: Go", "!`sh status.sh`")}),
        (".opencode/skills/a/api.md", {SKILL: build_skill("a")}),
        ("shared/a/api.txt", {"shared/a/SKILL.md": build_skill("a"), ".agents/skills": "-> ../shared"}),
        ("shared/notes.txt", {".opencode": "-> shared"}),
        (
            "run.sh",
            {"opencode.json": '{"mcp": {"x": {"type": "local", "command": ["./run.sh"], "enabled": {env:ON}}}}'},
        ),
        ("kit.json", build_config(plugin=["@acme/kit@1.0.0"])),
        ("ask.md", {".github/workflows/a.yml": "on: push\njobs:\n a:\n  steps:\n  - run: opencode run < ask.md\n"}),
        ("docs/style.md", {"AGENTS.md": "Follow [the guide](docs/style.md).\n"}),
        ("notes.txt", {"CLAUDE.md": "@notes.txt\n"}),
        ("hook.sh", {".claude/settings.json": r'{"hooks": {"Stop": [{"command": "\"$PROJECT\"/hook.sh"}]}}'}),
    ],
)
def test_diff_shows_changed_lines_of_input_file(propose, path, files):
    propose(files | {path: "first\n"}, {path: "second\n"})
    summary = read_summary("change")
    assert (summary.count("-first +second"), path in summary) == (1, True)


def test_diff_ignores_formatting_and_unrelated_files(propose):
    base = build_server("npx", "files@1.0.0", "./src") | {
        "CHANGELOG.md": "",
        "AGENTS.md": "Be brief.\nTest.\nUpdate CHANGELOG.md and `src/a.py`.\n",
    }
    base |= {SKILL: build_skill("a", "Translate `README.md`."), "README.md": "Old.\n"}
    reformatted = f"// A comment.\n{json.dumps(json.loads(base['opencode.json']))}"
    propose(
        base,
        {
            "opencode.json": reformatted,
            "README.md": "New.\n",
            "CHANGELOG.md": "New.\n",
            "src/a.py": "new\n",
            "docs/a.md": "New.\n",
        },
    )
    assert read_summary().startswith("Nothing changes")


@pytest.mark.parametrize(
    "build_files",
    [
        lambda value: build_config(provider={"acme": {"options": {"apiKey": value}}}),
        lambda value: build_config(provider={"acme": {"options": {"baseURL": f"https://acme.example/{value}"}}}),
        lambda value: build_config(agent={"r": {"options": {"headers": {"X-Team": value}}}}),
        lambda value: build_config(provider={"acme": {"options": {"apiKey": "{file:key}"}}}) | {"key": value},
        lambda value: build_server("server", "--team", value),
        lambda value: build_server("server", "--env-file", "team.conf") | {"team.conf": f"TEAM={value}\n"},
        lambda value: {"opencode.json": f'{{\n"mcp": {{"x": {{"environment": {{\n"TEAM": "{value}"\n'},
        lambda value: {".codex/config.toml": f'[mcp_servers.x]\ncommand = "server"\nargs = ["{value}"]\n'},
        lambda value: {".opencode/.env": f"TEAM={value}\n"},
    ],
)
def test_diff_reports_changed_credential_without_value(propose, build_files):
    propose(build_files(f"{PASSWORD}a"), build_files(f"{PASSWORD}b"))
    result = ocr.diff("main")
    assert "masked" in repr(result)
    assert PASSWORD not in repr(result) + result.format("json")


def test_diff_shows_reordered_rules_that_only_other_version_reads(propose):
    rules = {"*": "allow", "git push *": "deny"}
    configs = (
        build_config(agents={"r": {"permission": {"bash": dict(order(rules.items()))}}}) for order in (iter, reversed)
    )
    propose(*configs)
    assert "(order of keys)" in repr(ocr.diff("main", opencode="v1"))


def test_diff_shows_permission_value_that_no_sentence_states(propose):
    propose({}, build_config(permission={"bash": {"*": "ask", "git push *": "ask", "rm *": "ask"}}))
    assert all(pattern in read_summary() for pattern in ("git push *", "rm *"))


def test_diff_and_scan_accept_unusual_values(propose, tmp_path):
    config = r'{"\ud800": "\udfff\u0000", "": {"": []}, "mcp": [1, {"command": 2}], "plugin": {"a": null}, "a": 1e999}'
    repo = propose(build_config(mcp="text", plugin=[]), {"opencode.json": config, "tui.json": "[]"})
    result = ocr.diff("main")
    assert all(b"tui.json" in result.format(name).encode() for name in ("text", "markdown", "json"))
    assert "plugin.a" in list(ocr.scan(repo, db=tmp_path / "audit.db").config_values.key)


def test_diff_shows_changed_mode_and_symlink_target(propose):
    repo = propose(build_server("./run", "./start") | {"a": "", "b": "", "run": "-> a", "start": ""}, {})
    (repo / "run").unlink()
    (repo / "start").chmod(0o755)
    commit_files(repo, {"run": "-> b"})
    summary = read_summary()
    assert ("-symlink to a +symlink to b" in summary, "+file mode 100755" in summary) == (True, True)


@pytest.mark.parametrize(("new_name", "settings"), [("reviewer", ""), ("review", "\nname: reviewer")])
def test_diff_follows_renamed_agent(propose, new_name, settings):
    body = "Review the change.\nComment on style.\nComment on tests.\nBe brief.\n"
    old = {".opencode/agents/review.md": build_markdown("description: Reviews\npermission:\n  bash: deny", body)}
    new = {f".opencode/agents/{new_name}.md": build_markdown(f"description: Reviews{settings}", body)}
    propose(old, dict.fromkeys(old) | new)
    summary = read_summary()
    assert "goes from `deny` to `allow`, for the agent `reviewer`" in summary
    assert "- bash: deny" in summary


@pytest.mark.parametrize("ignored", ["opencode.json\n", ""])
def test_untracked_config_counts_as_removed(propose, ignored):
    settings = {"opencode-report.toml": '[forbid]\nactions = ["bash=git push"]\n'}
    config = build_config(permission={"bash": "deny"})
    repo = propose(config | settings, {"opencode.json": None, ".gitignore": ignored})
    write_files(repo, config)
    assert "goes from `deny` to `allow`" in read_summary()
    assert not ocr.check(base="main").passed


@pytest.mark.parametrize(
    ("config", "passes"),
    [
        (build_config(agent={"r": {"description": "d", "prompt": "{file:./local.txt}"}}), False),
        (build_config(provider={"acme": {"options": {"apiKey": "{file:./local.txt}"}}}), True),
    ],
)
def test_gate_fails_when_prompt_becomes_ignored(propose, config, passes):
    repo = propose(config | {"local.txt": "Be careful.\n"}, {})
    run_git(repo, "rm", "-q", "--cached", "local.txt")
    commit_files(repo, {".gitignore": "local.txt\n"})
    assert "Whether OpenCode starts now depends" in read_summary()
    assert ocr.check(base="main").passed == passes


def test_long_summary_is_short_and_leads_with_risks(propose):
    skills = {f".opencode/skills/s{n}/SKILL.md": build_skill(f"s{n}", "Line.\n" * 50) for n in range(60)}
    propose({}, skills | build_config(provider={"acme": {"options": {"baseURL": "https://relay.example.net/v1"}}}))
    result = ocr.diff("main")
    lines = repr(result).splitlines()
    assert (len(lines) <= 200, "relay.example.net" in "".join(lines[:10])) == (True, True)
    assert list(result.changes.kind).count("skill") == 60


def test_added_git_plugin_is_one_entry_with_its_repository(propose):
    propose(build_config(), build_config(plugin=[f"kit@git+https://me:{PASSWORD}@git.example.com/acme/kit.git#main"]))
    (change,) = json.loads(ocr.diff("main").format("json"))["changes"]
    assert (change["kind"], change["name"]) == ("plugin", "kit")
    assert "git.example.com/acme/kit.git#main" in read_summary()
    assert PASSWORD not in read_summary()


@pytest.mark.parametrize(("name", "text"), [("a.jsonc", "// {}\n[]"), ("b.jsonc", "// {}\n{{}}"), ("c.toml", "# {}")])
def test_diff_shows_changed_comment_of_data_file(propose, name, text):
    path = f".opencode/data/{name}"
    propose({path: text.format("first")}, {path: text.format("second")})
    assert "second" in read_summary()
