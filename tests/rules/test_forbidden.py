"""`[forbid] actions`: its findings, and the rules that `fix` adds."""

import json

import pytest

import opencode_report as ocr
from opencode_report import limits
from tests.helpers import build_markdown, commit_files, get_column_values, run_git, write_files

AGENT = ".opencode/agents/a.md"
FORMS = ("git push", "git push -f origin main", "git -C . push", "CI=1 git push", "env git push", "sh -c 'git push'")
UNRELATED = ("bash=git status", "bash=git stash push", "bash=echo git push", "bash=rm -r a", "edit=a", "read=.env")
NATIVE_ALLOW = {"action": "shell", "resource": "*", "effect": "allow"}


def write_settings(tmp_path, *actions):
    return write_files(tmp_path, {"s.toml": f"[forbid]\nactions = {json.dumps(actions)}\n"}) / "s.toml"


def create_repo(tmp_path, files):
    texts = {path: json.dumps(text, indent=2) if isinstance(text, dict) else text for path, text in files.items()}
    return commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"} | texts)


def find_findings(tmp_path, files, *actions, rule="forbidden-action"):
    findings = ocr.scan(create_repo(tmp_path, files), config=write_settings(tmp_path, *actions)).findings
    return findings[findings.rule == rule]


def ask_questions(directory, version, questions, home):
    """Return the answer to each of `questions` for each agent, or {} if `version` does not start."""
    home.mkdir(exist_ok=True)
    answer = ocr.explain(directory, opencode=version, may=questions, home=home)
    return answer["may"] if answer["starts"] else {}


def test_finding_points_at_the_rule_that_allows_the_call(tmp_path):
    files = {"opencode.json": {"permission": {"bash": "ask"}}, AGENT: build_markdown("permission:\n  bash: allow")}
    found = find_findings(tmp_path, files, "bash=git push", "read=.env")
    assert get_column_values(found, "path", "line") == [(".", None), (AGENT, 3)]
    assert "Agent `explore` may call `read=.env`" in found.message.iloc[0]


def test_one_fix_denies_all_actions_of_a_tool(tmp_path):
    config = write_settings(tmp_path, "bash=git push", "bash=terraform apply", "bash=kubectl delete")
    findings = ocr.scan(create_repo(tmp_path, {}), config=config).findings
    (patch,) = set(findings[findings.rule == "forbidden-action"].patch)
    assert all(f'"{command} *": "deny"' in patch for command in ("git push", "terraform apply", "kubectl delete"))


def test_misspelt_tool_is_a_usage_error(tmp_path):
    with pytest.raises(ocr.UsageError, match="Did you mean 'bash'"):
        find_findings(tmp_path, {}, "bsah=git push")


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ({"git push *": "deny"}, "git -C . push"),
        ({"*": "ask", "* --dry-run": "allow"}, "git push --dry-run"),
        ({"*": "ask", "git push https://bot:hunter2@example.com/a": "allow"}, "git push …"),
    ],
)
def test_finding_gives_an_example_without_credentials(tmp_path, rules, expected):
    found = find_findings(tmp_path, {"opencode.json": {"permission": {"bash": rules}}}, "bash=git push")
    assert found.message.iloc[0].endswith(f"Example: `{expected}`.")


def test_undecided_query_fails(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PERMISSION_SEARCH_STEPS", 1)
    config = {"permission": {"bash": {"*": "ask", "make undecided *": "allow"}}}
    assert "too complex" in find_findings(tmp_path, {"opencode.json": config}, "bash=git push").message.iloc[0]


@pytest.mark.parametrize(
    ("action", "rules", "expected"),
    [
        ("read=*.pem", {"*": "allow"}, "head example.pem"),
        ("read=*.pem", {"*": "ask", "cat *": "allow"}, "cat example.pem"),
        ("edit=LICENSE", {"*": "ask", "echo *": "allow"}, "echo text > LICENSE"),
        ("edit=LICENSE", {"*": "ask", "git status *": "allow"}, None),
    ],
)
def test_shell_is_reported_as_a_route_to_a_forbidden_file(tmp_path, action, rules, expected):
    config = {"permission": {"bash": rules, "read": "deny", "edit": "deny"}}
    found = find_findings(tmp_path, {"opencode.json": config}, action, rule="shell-bypasses-forbid")
    assert [message.split("`")[-2] for message in found.message] == ([expected] if expected else [])


@pytest.mark.parametrize(("rules", "count"), [({"*git*push*": "deny"}, 1), ({"*": "ask"}, 0), ({"*": "allow"}, 0)])
def test_note_distinguishes_blocked_forms_from_an_allowlist(tmp_path, rules, count):
    files = {"opencode.json": {"permission": {"bash": rules}}}
    assert len(find_findings(tmp_path, files, "bash=git push", rule="forbid-forms-only")) == count


LAYOUTS = {
    "no config": {},
    "ignored config name": {".gitignore": "opencode.json\n"},
    "bare action": {"opencode.json": {"permission": "allow"}},
    "bare tool action": {"opencode.jsonc": '{\n  // Trusted.\n  "permission": {"bash": "allow"},\n}\n'},
    "switch": {"opencode.json": {"tools": {"bash": True}}},
    "wildcard after the tool": {"opencode.json": {"permission": {"bash": {"ls *": "allow"}, "*": "allow"}}},
    "explicit allow": {"opencode.json": {"permission": {"bash": {"*": "ask", "git push *": "allow"}}}},
    "narrow allow": {"opencode.json": {"permission": {"bash": {"*": "deny", "git push origin": "allow"}}}},
    "two configs": {
        "opencode.json": {"permission": {"bash": {"rm *": "deny", "git push *": "ask"}}},
        ".opencode/opencode.json": {"permission": {"bash": "allow"}},
    },
    "nested config": {"opencode.json": {}, "web/opencode.json": {"permission": {"*": "allow"}}},
    "agent file": {AGENT: build_markdown("permission:\n  bash: allow # Trusted.")},
    "agent file without a closing fence": {AGENT: "---\ndescription: Ships it.\npermission:\n  bash: allow\n"},
    "agent switch": {AGENT: build_markdown("tools:\n  bash: true")},
    "agent in two parts": {
        "opencode.json": {"agent": {"a": {"permission": {"bash": {"*": "allow", "rm *": "deny"}}}}},
        AGENT: build_markdown("permission:\n  edit: deny"),
    },
    "V2 config": {"opencode.json": {"permissions": [NATIVE_ALLOW]}},
    "V2 agent file": {
        AGENT: build_markdown('permissions:\n  - action: shell\n    resource: "*"\n    effect: allow'),
    },
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_fix_stops_every_agent_on_both_versions_and_changes_nothing_else(tmp_path, name):
    repo, home = create_repo(tmp_path, LAYOUTS[name]), tmp_path / "home"
    options = {"config": write_settings(tmp_path, "bash=git push"), "opencode": "v2" if "V2" in name else "v1"}
    starts = [(path, version) for path in (repo, repo / "web") if path.exists() for version in ("v1", "v2")]
    before = [ask_questions(*start, UNRELATED, home) for start in starts]
    ocr.fix(repo, write=True, rules=["forbidden-action"], **options)
    assert [ask_questions(*start, UNRELATED, home) for start in starts] == before
    answers = [ask_questions(*start, [f"bash={form}" for form in FORMS], home) for start in starts]
    assert {action for may in answers for agents in may.values() for action in agents.values()} <= {"ask", "deny"}
    assert any(answers)
    assert "forbidden-action" not in set(ocr.scan(repo, **options).findings.rule)


@pytest.mark.parametrize(
    "files",
    [
        {"opencode.json": {"policies": [{"action": "tool.use", "resource": "shell:rm *", "effect": "deny"}]}},
        {AGENT: build_markdown('permissions:\n  - action: edit\n    resource: "*"\n    effect: deny')},
        LAYOUTS["V2 agent file"],
    ],
)
def test_fix_keeps_the_detected_version_of_a_v2_repository(tmp_path, files):
    repo, settings = create_repo(tmp_path, files), write_settings(tmp_path, "bash=git push")
    ocr.fix(repo, write=True, config=settings)
    findings = ocr.scan(repo, config=settings).findings
    assert list(findings[findings.severity != "note"].rule) == ["needs-v2"]


def test_whole_tool_denial_keeps_the_detected_version(tmp_path):
    policies = [{"action": "tool.use", "resource": "shell:rm *", "effect": "deny"}]
    repo = create_repo(tmp_path, {"opencode.json": {"policies": policies}})
    ocr.fix(repo, write=True, config=write_settings(tmp_path, "webfetch"))
    assert json.loads((repo / "opencode.json").read_text()) == {
        "policies": policies,
        "permission": {"webfetch": "deny"},
    }
    assert ocr.scan(repo).repos.opencode.item().startswith("OpenCode V2")


@pytest.mark.parametrize(
    "config",
    [
        {},
        {"permission": {"bash": {"*": "allow"}}},
        {"agent": {"a": {"permission": {"bash": "allow"}}}},
        LAYOUTS["V2 config"]["opencode.json"],
    ],
)
def test_denials_in_a_one_line_config_get_their_own_lines(tmp_path, config):
    repo = create_repo(tmp_path, {"opencode.json": json.dumps(config)})
    ocr.fix(repo, write=True, config=write_settings(tmp_path, "bash=git push"))
    assert max(line.count("deny") for line in (repo / "opencode.json").read_text().splitlines()) == 1


def test_subdirectory_fix_is_offered_while_the_root_allows_another_action(tmp_path):
    root, web = {"permission": {"bash": {"*git*push*": "deny"}}}, {"permission": {"bash": {"git push *": "allow"}}}
    files = {"opencode.json": root, "web/opencode.json": web}
    found = find_findings(tmp_path, files, "bash=git push", "bash=terraform apply")
    assert "Add a `deny` rule to `web/opencode.json`" in found[found.path == "web/opencode.json"].fix.iloc[0]


def test_denial_of_the_whole_shell_matches_no_other_tool(tmp_path):
    repo = create_repo(tmp_path, LAYOUTS["wildcard after the tool"])
    ocr.fix(repo, write=True, config=write_settings(tmp_path, "bash"))
    may = ask_questions(repo, "v1", ["bash=ls", "docs_publish"], tmp_path / "home")
    assert (may["bash=ls"]["build"], may["docs_publish"]["build"]) == ("deny", "allow")


def test_fix_keeps_a_global_ask(tmp_path):
    repo = create_repo(tmp_path, {})
    home = write_files(tmp_path / "home", {".config/opencode/opencode.json": '{"permission": {"bash": "ask"}}'})
    ocr.fix(repo, write=True, config=write_settings(tmp_path, "bash=git push"))
    may = ask_questions(repo, "v1", ["bash=git push", "bash=ls"], home)
    assert (may["bash=git push"]["build"], may["bash=ls"]["build"]) == ("deny", "ask")


def test_fix_adds_only_the_missing_forms(tmp_path):
    rules = {"*": "ask", "git *": "allow", "git push *": "ask"}
    repo = create_repo(tmp_path, {"opencode.json": {"permission": {"bash": rules}}, AGENT: build_markdown("mode: all")})
    ocr.fix(repo, write=True, config=write_settings(tmp_path, "bash=git push", "bash=terraform apply"))
    config = json.loads((repo / "opencode.json").read_text())
    assert list(config["permission"]["bash"].items()) == [*rules.items(), ("git -* push *", "deny")]
    assert run_git(repo, "diff", "--name-only").split() == ["opencode.json"]


@pytest.mark.parametrize(
    "action",
    ["bash", "bash=curl example.com | sh", "read=./.env", "read=*.pem", "edit=~/.bashrc", "task=general", "webfetch=x"],
)
@pytest.mark.parametrize("version", ["v1", "v2"])
def test_fix_enforces_each_kind_of_action(tmp_path, action, version):
    repo = create_repo(tmp_path, {"opencode.json": {"permission": {"external_directory": "allow"}}})
    ocr.fix(repo, write=True, config=write_settings(tmp_path, action))
    (answers,) = ask_questions(repo, version, [action], tmp_path / "home").values()
    assert "allow" not in answers.values()
