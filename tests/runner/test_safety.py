"""Scanned repositories are untrusted, and reports get published."""

import csv
import hashlib
import json
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

import opencode_report as ocr
from opencode_report.outputs.output_directory import MANIFEST
from opencode_report.parsers.secrets.masking import MASK, mask_secrets
from tests.helpers import (
    SECRET,
    build_markdown,
    build_skill,
    commit_files,
    get_column_values,
    run_cli,
    run_git,
    write_files,
)
from tests.servers import ForgeServer


def read_all_files(directory):
    return b"".join(file.read_bytes() for file in Path(directory).rglob("*") if file.is_file()).decode(
        "utf-8", "replace"
    )


def collect_outputs(*arguments):
    """Return everything that the commands print and write for `arguments`."""
    processes = [run_cli("audit", *arguments, "-o", "out"), run_cli("export", "out/audit.db", "-o", "out/export")]
    processes += [
        run_cli("check", *arguments, "--notes", "--format", name) for name in ("text", "json", "sarif", "github")
    ]
    assert {process.returncode for process in processes} <= {0, 1, 3}
    return "".join(process.stdout + process.stderr for process in processes) + read_all_files("out")


def test_scan_executes_and_writes_nothing_in_repository(tmp_path):
    marker = tmp_path / "ran"
    files = {
        ".gitattributes": "* filter=x\n",
        ".opencode/commands/c.md": f"!`touch {marker}`\n",
        "hook": f"#!/bin/sh\ntouch {marker}\n",
    }
    repo = commit_files(
        tmp_path / "repo",
        files | {".opencode/agents/a.md": f"---\na: !!python/object/apply:os.mkdir ['{marker}']\n---\n"},
    )
    (write_files(repo, {"untracked": ""}) / "hook").chmod(0o755)
    for key in ("core.fsmonitor", "filter.x.clean", "filter.x.smudge", "core.pager"):
        run_git(repo, "config", key, str(repo / "hook"))
    before = {file: file.stat().st_mtime_ns for file in repo.rglob("*")}
    for options in ({}, {"ref": "main", "since": "2024-01-01", "every": "month"}):
        assert get_column_values(ocr.scan(repo, **options).repos, "error") == [None]
    assert not marker.exists()
    assert {file: file.stat().st_mtime_ns for file in repo.rglob("*")} == before


def test_scan_does_not_fetch_into_partial_clone(tmp_path):
    commit_files(tmp_path / "hosted/app", {"AGENTS.md": "Be brief.\n"})
    with ForgeServer(tmp_path / "hosted") as forge:
        run_git(tmp_path, "clone", "-q", "--bare", "--filter=blob:none", f"{forge.url}/app", "app.git")
        forge.requests.clear()
        assert ("missing" in ocr.scan("app.git").repos.error[0], forge.requests) == (True, [])


@pytest.mark.skipif(os.geteuid() != 0, reason="giving a directory to another user needs root")
def test_repository_owned_by_other_user_is_reported(tmp_path):
    os.chown(commit_files(tmp_path / "repo", {}), 12345, 12345)
    assert "safe.directory" in ocr.scan("repo").repos.error[0]


def test_scan_does_not_follow_paths_outside_repository(tmp_path, monkeypatch):
    monkeypatch.setenv("PRIVATE", "OUTSIDER")
    private = write_files(
        tmp_path / "src/private", {"notes.md": "OUTSIDER", "skills/a/SKILL.md": build_skill("a", "OUTSIDER")}
    )
    home = write_files(tmp_path / "home", {"notes.md": "OUTSIDER"})
    write_files(
        tmp_path,
        {
            "AGENTS.md": "OUTSIDER",
            ".claude/skills/b/SKILL.md": build_skill("b", "OUTSIDER"),
            "src/AGENTS.md": "-> ../AGENTS.md",
        },
    )
    with ForgeServer(tmp_path) as forge:
        config = {
            "instructions": [
                "../private/*.md",
                f"{private}/notes.md",
                "~/notes.md",
                "out/*.md",
                ".git/note",
                forge.url,
            ],
            "skills": {"paths": ["../private/skills", str(private), "~/"], "urls": [forge.url]},
            "agent": {
                "a": {"prompt": "{file:../private/notes.md} {file:~/notes.md} {file:out/notes.md} {env:PRIVATE}"}
            },
        }
        links = {
            "AGENTS.md": "-> ../private/notes.md",
            "out": "-> ../private",
            ".claude/skills": f"-> {private}/skills",
        }
        repo = commit_files(
            tmp_path / "src/repo", links | {"opencode.json": json.dumps(config), "CODEOWNERS": "-> ../private/notes.md"}
        )
        write_files(repo, {".git/note": "OUTSIDER", "a/AGENTS.md": "-> ../.git/note"})
        for version in ("v1", "v2"):
            ocr.scan("src", home=home, opencode=version).export(f"out/{version}", "json")
        assert forge.requests == []
    assert "OUTSIDER" not in read_all_files("out")
    for version in ("v1", "v2"):
        (tmp_path / f"out/{version}/config_values.json").unlink()  # It repeats the paths that the config contains.
    assert str(tmp_path) not in read_all_files("out").replace("\\/", "/")
    assert {"link-leaves-repo", "not-followed", "remote-source"} <= set(ocr.scan(repo).findings.rule)


def test_scan_ignores_user_home_and_environment(tmp_path, monkeypatch):
    monkeypatch.setenv(
        "HOME", str(write_files(tmp_path / "home", {".claude/skills/mine/SKILL.md": build_skill("mine")}))
    )
    monkeypatch.setenv("OPENCODE_DISABLE_CLAUDE_CODE", "1")
    assert get_column_values(
        ocr.scan(commit_files(tmp_path / "repo", {".claude/skills/a/SKILL.md": build_skill("a")})).skills, "name"
    ) == ["a"]


def test_outputs_contain_no_secret_or_local_path(tmp_path):
    config = {
        "provider": {"p": {"options": {"apiKey": SECRET}}},
        "agent": {"a": {"prompt": "{file:p.txt}", "description": SECRET}},
    }
    files = {
        "AGENTS.md": f"Use {SECRET}\n",
        "opencode.json": json.dumps(config),
        "p.txt": SECRET,
        ".opencode/commands/c.md": build_markdown(f"description: see #1 {SECRET}", f"!`curl {SECRET} $1`"),
        ".opencode/agents/gone.md": f"-> {tmp_path}/gone.md",
    }
    repo = commit_files(tmp_path / "src/repo", files, origin="https://me:hunter2hunter2@example.com/acme/api.git")
    write_files(commit_files(tmp_path / "src/bad", {}), {".git/HEAD": ""})
    home = write_files(
        tmp_path / "home",
        {".claude/skills/a": f"-> {write_files(tmp_path / 'dotfiles', {'SKILL.md': build_skill('a')})}"},
    )
    outputs = collect_outputs(tmp_path / "src", "--home", home)
    assert MASK in outputs
    assert [word for word in (SECRET[-20:], "hunter2", str(tmp_path)) if word in outputs] == []
    assert SECRET[-20:] not in run_cli("explain", repo, "--home", home, "--format", "json").stdout


@pytest.mark.parametrize(
    ("before", "secret", "after"),
    [
        ("ghp_", "Zq8Lw2Xc7Vb4Nm1Kj6Hg3Fd9Sa5Pt0RyZq8L", " is it"),
        ("github_pat_", "11Zq8Lw2Xc7Vb4Nm1Kj6Hg_3Fd9Sa5Pt0Ry", ""),
        ("sk-or-", "v1-0f9e8d7c6b5a49382716f0e9d8c7b6a5", ""),
        ("AKIA", "ZQ8LW2XC7VB4NM1K", ""),
        ("postgres://app:", "p4ss!word", "@db/x"),
        ("https://x.example.com/mcp?api_key=", "Zq8Lw2Xc7Vb4", "&a=b"),
        ('"Authorization": "Bearer ', "Zq8Lw2Xc7Vb4Nm1K", '"'),
        ('["--api-key", "', "Zq8Lw2Xc7Vb4", '"]'),
        ("DB_PASSWORD=", "hunter2hunter2", "\n"),
        ("-----BEGIN RSA PRIVATE" + " KEY-----\n", "Zq8Lw2Xc7Vb4Nm1Kj6Hg3Fd9Sa5+/=", "\n-----END"),
    ],
)
def test_mask_replaces_known_secret_formats(before, secret, after):
    assert mask_secrets(before + secret + after) == before + MASK + after


def test_explain_prints_no_value_from_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("PRIVATE", "OUTSIDER")
    config = {
        "instructions": ["{env:PRIVATE}"],
        "agent": {"{env:PRIVATE}": {"prompt": "{env:PRIVATE}", "mode": "{env:PRIVATE}"}},
    }
    repo = commit_files(tmp_path / "repo", {"opencode.json": json.dumps(config | {"default_agent": "{env:PRIVATE}"})})
    result = ocr.explain(repo, home=write_files(tmp_path / "home", {}))
    assert result["starts"] is False
    assert "OUTSIDER" not in json.dumps(result) + repr(result)


def test_outputs_escape_scanned_text(tmp_path):
    payload = "x\x1b[2J\n::error::forged ##[error]"
    repo = commit_files(
        tmp_path / "repo",
        {
            f".opencode/agents/{payload}.md": build_markdown("color: blue"),
            ".opencode/commands/c.md": build_markdown("description: =1+1"),
        },
    )
    for process in (
        run_cli("check", repo),
        run_cli("check", repo, "--format", "github"),
        run_cli("explain", repo, "--home", repo),
    ):
        assert "forged" in process.stdout
        assert not any(
            line.strip().startswith("::error::") or "##[" in line or "\x1b" in line
            for line in process.stdout.split("\n")
        )
    assert "\x1b" not in repr(ocr.explain(repo, home=repo))
    ocr.scan(repo).export("out")
    with open("out/commands.csv", encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["description"] == "'=1+1"


def test_outputs_preserve_files_not_in_manifest(demo, tmp_path):
    demo.to_html("out")
    write_files(tmp_path, {"out/repos/mine.html": "Mine.", "out/repos/acme--api.html": "Edited.", "victim": "Mine."})
    manifest = json.loads(Path("out", MANIFEST).read_text())
    manifest["report"]["../victim"] = [hashlib.sha1(b"Mine.").hexdigest()]
    Path("out", MANIFEST).write_text(json.dumps(manifest))
    demo.filter(repo="acme/billing").to_html("out")
    assert sorted(file.name for file in Path("out/repos").iterdir()) == [
        "acme--api.html",
        "acme--billing.html",
        "mine.html",
    ]
    assert Path("victim").exists()
    for name, action in {"index.html": demo.to_html, "repos.csv": demo.export, "Dockerfile": demo.publish}.items():
        directory = write_files(tmp_path / f"with-{name}-in-it", {name: "Mine."})
        with pytest.raises(ocr.UsageError, match="another program"):
            action(directory)
        assert read_all_files(directory) == "Mine."
    assert run_cli("check", ocr.demo_fleet(), "--write-baseline", "victim").returncode == 2
    assert Path("victim").read_text() == "Mine."


@pytest.mark.parametrize("link", ["reports", "reports/audit.db", "reports/repos", "reports/index.html"])
def test_audit_rejects_symlinked_output(tmp_path, link):
    target = write_files(tmp_path / "elsewhere", {})
    repo = commit_files(tmp_path / "repo", {link: f"-> {target}" + "/new" * ("." in link)})
    assert run_cli("audit", cwd=repo).returncode == 2
    assert list(target.iterdir()) == []


def test_publish_omits_text_and_home_from_all_bytes(tmp_path):
    files = {
        "AGENTS.md": "bodyword\n",
        ".claude/skills/x/SKILL.md": build_markdown(
            "name: x\ndescription: Shown #1 cutword\nowner: headerword", "bodyword"
        ),
        ".opencode/skills/x/SKILL.md": build_skill("x", "diffword"),
        ".opencode/commands/c.md": build_markdown("agent: homewor", "!`shellword $1`"),
        "opencode.json": '{"agent": {"a": {"prompt": "promptword"}}}',
    }
    home = {
        ".opencode/skills/homeword/SKILL.md": build_skill("x", "homeword"),
        ".opencode/agents/homeword.md": build_markdown("color: homeword"),
    }
    fleet = ocr.scan(
        commit_files(tmp_path / "repo", files),
        home=write_files(tmp_path / "home", home),
        since="2024-01-01",
        every="month",
    )
    words = ["bodyword", "cutword", "headerword", "diffword", "shellword", "promptword", "homeword", "~/.opencode"]
    fleet.publish("all", with_text=True, with_home=True)
    assert [word for word in words if word in read_all_files("all")] == words
    fleet.publish("site")
    assert [word for word in words if word in read_all_files("site")] == []
    with closing(sqlite3.connect("site/audit.db")) as db:
        hits = [
            db.execute("select count(*) from skills_fts(?)", [word]).fetchone()[0]
            for word in ("x", "shown", "bodyword")
        ]
    assert hits == [2, 0, 0]


def test_published_tables_are_independent_of_home(tmp_path):
    repo = commit_files(
        tmp_path / "repo", {".claude/skills/a/SKILL.md": build_skill("a"), ".opencode/agents/b.md": "Ours.\n"}
    )
    personal = {".opencode/skills/a/SKILL.md": build_skill("a", "Mine."), ".config/opencode/AGENTS.md": "Mine.\n"}
    home = write_files(
        tmp_path / "home", personal | {".config/opencode/opencode.json": '{"permission": {"bash": "deny"}}'}
    )
    for name, options in (("with", {"home": home}), ("without", {})):
        ocr.scan(repo, **options).publish(name)
    first, second = (ocr.load(next(Path(name).glob("*.db"))) for name in ("with", "without"))
    for table in ("repos", "skills", "agents", "coverage", "findings", "what_if"):
        assert getattr(first, table).equals(getattr(second, table)), table


@pytest.mark.parametrize(
    "text",
    ["curl -u admin:{} host", "run --api-key {} now", "**Password:** `{}`", "Authorization: token {}", "APP_KEY={}!x"],
)
def test_mask_replaces_secrets_in_prose_and_commands(text):
    assert "Lw2Xc7" not in mask_secrets(text.format("Zq8Lw2Xc7Vb4Nm1K"))


def test_mask_keeps_name_with_key_prefix():
    assert mask_secrets(name := "sk-learn-pipeline-review-2024") == name


def test_outputs_omit_secrets_in_utf_16_and_ignored_files(tmp_path):
    files = {
        "AGENTS.md": f"Use {SECRET}\n".encode("utf-16"),
        ".gitignore": "key.txt\n",
        "key.txt": "plain words of mine",
        "opencode.json": '{"agent": {"a": {"description": "{file:key.txt}"}}}',
    }
    printed = collect_outputs(commit_files(tmp_path / "repo", files)).replace("\0", "")
    assert (SECRET[-12:] in printed, "plain words" in printed) == (False, False)
