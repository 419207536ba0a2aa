"""Findings about MCP entries, plugins, models and symlink cycles, and the rows behind them."""

import json

import pytest

import opencode_report as ocr
from opencode_report.parsers.secrets.masking import MASK
from tests.helpers import SECRET, build_markdown, build_skill, commit_files, get_column_values, write_files

AGENT = ".opencode/agents/a.md"
CLAUDES = {"command": "notes", "args": ["--quiet"], "env": {"DIR": "${DIR}"}}
CORRECT = {"type": "local", "command": ["notes", "--quiet"], "environment": {"DIR": "{env:DIR}"}}


def scan_files(tmp_path, files, **options):
    texts = {path: text if isinstance(text, str) else json.dumps(text, indent=1) for path, text in files.items()}
    return ocr.scan(write_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"} | texts), **options)


def parse_correction(findings):
    return json.loads("{" + findings.correction[0] + "}")


@pytest.mark.parametrize(
    ("version", "extra", "rule"),
    [
        ("v1", {}, "does-not-start"),
        ("v2", {}, "config-skipped"),
        ("v1", {"enabled": True}, "config-skipped"),
        ("v1", {"enabled": False}, "mcp-fragile"),
    ],
)
def test_one_finding_shows_the_correction_of_an_entry(tmp_path, version, extra, rule):
    found = scan_files(tmp_path, {"opencode.json": {"mcp": {"notes": CLAUDES | extra}}}, opencode=version).findings
    assert (get_column_values(found, "rule"), parse_correction(found)) == ([rule], {"mcp": {"notes": CORRECT}})
    assert "--quiet" not in found.files[0]
    assert scan_files(tmp_path, {"opencode.json": {"mcp": {"notes": CORRECT | extra}}}, opencode=version).findings.empty


@pytest.mark.parametrize("path", ["opencode.json", ".opencode/mcp.json"])
def test_entries_under_another_tools_key(tmp_path, path):
    found = scan_files(tmp_path, {path: {"mcpServers": {"notes": CLAUDES}}}).findings
    assert get_column_values(found, "rule", "path") == [("mcp-misread", path)]
    assert "never starts `notes`" in found.message[0]


def test_another_tools_file_is_only_explained_where_opencode_has_no_config(tmp_path):
    assert (
        get_column_values(scan_files(tmp_path, {".mcp.json": {"mcpServers": {"notes": CLAUDES}}}).findings, "rule")
        == []
    )
    problems = ocr.explain(tmp_path / "repo", home=write_files(tmp_path / "home", {}))["problems"]
    assert [problem["path"] for problem in problems] == [str(tmp_path / "repo/.mcp.json")]


@pytest.mark.parametrize(
    "entry",
    [
        {"command": "npx", "args": ["-y", "@acme/notes@1.2.3", "hunter", "--as=hunter", "-phunter", SECRET]},
        {"command": ["node", "tools/notes.js", "{env:USER}:hunter"], "env": {"DSN": "hunter"}},
        {"serverUrl": "https://example.com/mcp/hunter", "http_headers": {"X-Team": "hunter"}},
        {"url": "https://me:hunter@example.com", "timeout": 9000, "pin": 4711, "other": [{"a": "hunter"}]},
    ],
)
def test_correction_masks_every_possible_credential(tmp_path, entry):
    (correction,) = scan_files(tmp_path, {"opencode.json": {"mcp": {"notes": entry}}}).findings.correction.dropna()
    assert MASK in correction
    assert [text for text in ("hunter", "4711", SECRET) if text in correction] == []


def test_verified_advice_does_not_show_the_line_of_a_config(tmp_path):
    config = {"mcp": {"notes": {"command": "notes", "args": ["hunter"]}}, "instructions": ["rules.md"]}
    files = {".opencode/opencode.json": json.dumps(config), ".opencode/rules.md": "Use tabs.\n"}
    found = scan_files(tmp_path, files).findings
    assert "safe" in get_column_values(found, "fixable") and "hunter" not in found.to_json()


def test_disabled_matters_only_to_v2(tmp_path):
    files = {"opencode.json": {"mcp": {"notes": CORRECT | {"disabled": True}}}}
    assert get_column_values(scan_files(tmp_path, files).findings, "rule") == ["mcp-fragile"]
    assert get_column_values(scan_files(tmp_path, files, opencode="v2").findings, "rule") == ["mcp-misread"]


def test_extensions_table_rows(tmp_path):
    servers = {
        "docs": {"type": "remote", "url": "https://me:pw@Docs.example.com:8443/private?key=1"},
        "notes": {"type": "local", "command": ["npx", "-y", "@acme/notes@1.2.3", "private"], "enabled": False},
        "own": {"type": "local", "command": ["npx", "builder", "mcp"]},
    }
    files = {
        "opencode.json": {"mcp": servers, "plugin": ["notify", "kit@git+https://git.example.com/private/kit.git"]},
        "package.json": {"devDependencies": {"builder": "^2"}},
        ".opencode/plugins/guard.ts": "",
        ".opencode/tools/lookup.ts": "",
        ".agents/skills/ship/SKILL.md": build_skill("ship"),
        ".agents/skills/ship/scripts/run": "",
        ".agents/skills/ship/LICENSE": "",
        ".claude/skills": "-> ../.agents/skills",
    }
    table = scan_files(tmp_path, files).extensions
    assert get_column_values(table, "kind", "name", "source", "pinned", "enabled") == [
        ("mcp", "docs", "docs.example.com", None, True),
        ("mcp", "notes", "@acme/notes", True, False),
        ("mcp", "own", "builder", None, True),
        ("plugin", "guard", "guard.ts", None, True),
        ("plugin", "kit", "git.example.com", False, True),
        ("plugin", "notify", "notify", False, True),
        ("script", "ship/scripts/run", "run", None, True),
        ("tool", "lookup", "lookup.ts", None, True),
    ]
    assert "private" not in table.to_json()


def test_commit_rows_match_checkout_and_hash_covers_script(tmp_path):
    script = ".opencode/skills/ship/run.sh"
    repo = commit_files(tmp_path / "repo", {".opencode/skills/ship/SKILL.md": build_skill("ship"), script: "make\n"})
    before = get_column_values(ocr.scan(repo, ref="HEAD").extensions, "path", "content_hash")
    assert before == get_column_values(ocr.scan(repo).extensions, "path", "content_hash")
    assert before != get_column_values(
        ocr.scan(write_files(repo, {script: "make all\n"})).extensions, "path", "content_hash"
    )


@pytest.mark.parametrize(
    ("version", "entry", "rule", "advice"),
    [
        ("v1", ".opencode/kit/a.js", "entry-matches-nothing", "Write `./kit/a.js`."),
        ("v1", "./kit/b.js", "entry-matches-nothing", "Correct the path"),
        ("v1", "kit/a.js", "plugin-not-loaded", "Write `./kit/a.js`."),
        ("v1", "./kit", "plugin-not-loaded", "Add that file"),
        ("v2", "./kit/a.js", "plugin-not-loaded", ".opencode/plugins"),
        ("v1", "~/kit/a.js", "plugin-not-found", "{env:HOME}"),
    ],
)
def test_plugin_paths(tmp_path, version, entry, rule, advice):
    files = {".opencode/opencode.json": {"plugin": [entry]}, ".opencode/kit/a.js": ""}
    found = scan_files(tmp_path, files, opencode=version).findings
    assert get_column_values(found, "rule") == [rule]
    assert advice in found.fix[0]


@pytest.mark.parametrize(
    "files",
    [
        {"opencode.json": {"plugin": ["./dist/a.js"]}, ".gitignore": "dist/\n"},
        {"opencode.json": {"plugin": ["./.opencode/plugins/a"]}, ".opencode/plugins/a/index.js": ""},
        {".opencode/plugins/a.js": "", ".opencode/plugins/a/index.js": "", ".opencode/plugins/lib/index.js": ""},
        {"opencode.json": {"model": "{env:MODEL}"}},
        {"opencode.json": {"model": "sonnet"}, ".opencode/opencode.json": {"model": "acme/coder"}},
        {AGENT: build_markdown("description: Helps.\nreasoning_effort: high")},
    ],
)
def test_quiet_about_what_works(tmp_path, files):
    assert get_column_values(scan_files(tmp_path, files).findings, "rule") == []


def test_model_without_provider_fails_on_v1_and_is_ignored_on_v2(tmp_path):
    files = {AGENT: build_markdown("description: Helps.\ntemperature: 0\nmodel: inherit")}
    assert get_column_values(scan_files(tmp_path, files).findings, "rule", "line") == [("model-without-provider", 4)]
    assert get_column_values(scan_files(tmp_path, files, opencode="v2").findings, "rule", "line") == [
        ("key-ignored", 4)
    ]


def test_merged_and_default_models_and_a_replaced_prompt(tmp_path):
    config = {"model": "acme/big", "small_model": "acme/small", "agent": {"a": {"model": "acme/a", "prompt": "Old."}}}
    fleet = scan_files(tmp_path, {"opencode.json": config, AGENT: build_markdown("description: Helps.")})
    assert get_column_values(fleet.repos, "model", "small_model") == [("acme/big", "acme/small")]
    assert get_column_values(fleet.agents, "status", "model") == [("loaded", "acme/a"), ("merged", "acme/a")]
    assert get_column_values(fleet.findings, "message") == [
        f"The body of `{AGENT}` replaces the prompt that this config gives `a`."
    ]


# Each was tried on the real programs, which either answered or were stopped after 12 seconds.
@pytest.mark.parametrize(
    ("version", "top", "links", "starts"),
    [
        ("v1", ".agents/skills", {"a/x": ".", "b/x": "."}, True),
        ("v1", ".agents/skills", {"a/x": "../b", "b/x": "../a"}, True),
        ("v1", ".agents/skills", {"a/x": "..", "c": "a"}, False),
        ("v1", ".opencode/skills", {"a/x": "..", "b/x": ".."}, False),
        ("v2", ".opencode/skills", {"a/x": "..", "b/x": ".."}, True),
        ("v1", ".opencode/skills", {"a/.x": ".", "a/.y": "."}, True),
        ("v1", ".claude/skills", {"a/.x": ".", "a/.y": "."}, False),
        ("v1", ".opencode/agents", {"x": ".", "y": "."}, False),
        ("v2", ".opencode/agents", {"x": ".", "y": "."}, False),
    ],
)
def test_only_cycles_that_branch_hang_opencode(tmp_path, version, top, links, starts):
    files = {f"{top}/{name}/SKILL.md": build_skill(name) for name in "ab"}
    files |= {f"{top}/{path}": f"-> {target}" for path, target in links.items()}
    assert get_column_values(scan_files(tmp_path, files, opencode=version).repos, "starts") == [starts]


def test_origins_come_from_lock_files(tmp_path):
    installed = {
        "a": {"source": "acme/skills", "sourceType": "github"},
        "b": {"source": "https://me:pw@git.example.com/acme/kit.git", "sourceType": "git"},
        "c": {"source": "/somewhere/private", "sourceType": "local"},
        "d": 7,
    }
    apm = "dependencies:\n- repo_url: acme/kit\n  host: gitlab.com\n  deployed_files: [.agents/skills/e/]\n- 7\n"
    files = {f".agents/skills/{name}/SKILL.md": build_skill(name) for name in "abcde"}
    found = scan_files(
        tmp_path, files | {"skills-lock.json": {"version": 1, "skills": installed}, "apm.lock.yaml": apm}
    )
    assert get_column_values(found.skills, "name", "origin", "lock_file") == [
        ("a", "acme/skills", "skills-lock.json"),
        ("b", "git.example.com/acme/kit", "skills-lock.json"),
        ("c", "local", "skills-lock.json"),
        ("d", None, None),
        ("e", "gitlab.com/acme/kit", "apm.lock.yaml"),
    ]
