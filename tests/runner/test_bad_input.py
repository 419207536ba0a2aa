"""No file, directory or signal may hang a scan, crash it, or pass as clean."""

import errno
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

import opencode_report as ocr
from opencode_report import limits
from opencode_report.vfs import checkout
from tests.helpers import COMMAND, build_markdown, build_skill, commit_files, get_column_values, run_cli, write_files

AGENT = ".opencode/agents/a.md"
ALIASES = "a0: &a0 [x, x]\n" + "\n".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]" for n in range(1, 30))
BRANCHING = {f"d{n}/{side}": f"-> ../d{n + 1}" for n in range(30) for side in "ab"} | {
    "d30/x": "",
    ".claude/skills": "-> ../d0",
}


def limit_resources():
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (30, 30))


def run_check(directory, files):
    process = run_cli(
        "check",
        write_files(directory, {"AGENTS.md": "Be brief.\n"} | files),
        "--format",
        "json",
        preexec_fn=limit_resources,
    )
    result = json.loads(process.stdout)
    assert (result["unreadable"], process.stderr) == ([], "")
    return result["findings"]


def make_glob_config(pattern):
    return {"opencode.json": json.dumps({"instructions": [pattern]})}


@pytest.mark.parametrize(
    ("files", "limit"),
    [
        ({AGENT: "x" * (limits.FILE_BYTES + 1)}, "4 MiB"),
        ({AGENT: build_markdown("a: " + "x" * limits.FRONT_MATTER_CHARACTERS)}, "131,072 characters"),
        ({AGENT: build_markdown("a: " + "[" * 50_000)}, "limit of 64"),
        ({AGENT: "---json\n" + "[" * 50_000 + "\n---\n"}, "limit of 64"),
        ({AGENT: build_markdown(ALIASES)}, "10,000 values"),
        ({"opencode.json": "[" * 500_000}, "limit of 64"),
        ({"opencode.json": '{"a": "' + "{file:big}" * 5000 + '"}', "big": "x" * 10**6}, "16 MiB"),
        (BRANCHING, "10,000 paths"),
        ({".claude/skills/" + "d/" * 250 + "SKILL.md": build_skill("a")}, "limit of 200"),
        (make_glob_config("{a,b}" * 40), "256 alternatives"),
        (make_glob_config("*a" * 40 + "b") | {"a" * 200: ""}, "4 wildcards"),
        (make_glob_config("+(a|aa)b") | {"a" * 200: ""}, "4 wildcards"),
        (make_glob_config("*/" * 30 + "x") | {f"l{n}": "-> ." for n in range(9)}, "200,000 paths"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_file_over_limit_is_reported_with_limit(tmp_path, files, limit):
    (finding,) = run_check(tmp_path / "repo", files)
    assert (finding["rule"], limit in finding["message"]) == ("unreadable-file", True)


@pytest.mark.parametrize(
    "piece",
    ["{file:", "{env:", '"', "/*", ", ", "\n", "---\n", "<!--", "!`", "`a!", "a: ", " ", "sk-", "\u202e", "a", "[]"],
)
def test_parsers_stay_linear_on_repetitive_input(tmp_path, piece):
    text = piece * (400_000 // len(piece))
    files = dict.fromkeys(("opencode.json", "CLAUDE.md", "CODEOWNERS", ".opencode/commands/c.md"), text)
    files |= {
        AGENT: build_markdown("description: " + text[:100_000] + "\n@"),
        ".opencode/agents/b.md": build_markdown("color:" + text[:100_000]),
    }
    assert {"does-not-start", "unreadable-file"} & {finding["rule"] for finding in run_check(tmp_path / "repo", files)}


def test_symlink_cycles_and_long_chains_are_reported(tmp_path):
    files = {
        ".claude/skills/a/SKILL.md": build_skill("a"),
        ".claude/skills/a/up": "-> ..",
        ".claude/skills/a/here": "-> .",
    }
    files |= {f"l{n}": f"-> l{n + 1}" for n in range(100)} | {
        "l100": "Text.\n",
        AGENT: "-> ../../l0",
        "a/AGENTS.md": "-> AGENTS.md",
    }
    assert [(f["rule"], f["file_count"]) for f in run_check(tmp_path / "repo", files)] == [
        ("does-not-start", 1),
        ("broken-link", 2),
    ]


def test_pipes_are_not_opened(tmp_path):
    repo = write_files(
        tmp_path / "repo",
        {".opencode/agents/x": "", "a/x": "", "opencode.jsonc": '{"username": "{file:opencode.json}"}'},
    )
    for name in (AGENT, "a/AGENTS.md", "opencode.json"):
        os.mkfifo(repo / name)
    assert [(f["rule"], f["file_count"]) for f in run_check(repo, {})] == [("unreadable-file", 3)]
    write_files(repo, {"CLAUDE.md": "-> /dev/zero"})
    assert run_cli("explain", repo, "--home", repo, preexec_fn=limit_resources).returncode == 0


def test_outputs_handle_invalid_names_and_binary_files(tmp_path):
    invalid_name = os.fsdecode(b"caf\xe9\nx")
    files = {
        f"{invalid_name}/AGENTS.md": bytes(range(256)),
        f".opencode/agents/{invalid_name}.md": build_markdown('description: "\\ud800 \\0"'),
    }
    files |= {
        "opencode.json": '{"agent": {"\\ud800": {"prompt": "\\udfff"}}, "instructions": ["a\\u0000b"]}',
        f"{invalid_name}/go.mod": "",
    }
    commit_files(
        tmp_path / "src" / invalid_name,
        files | {f"skills/{invalid_name}/SKILL.md": b"\xff", f"vendor/{invalid_name}/AGENTS.md": ""},
    )
    assert run_cli("audit", "src").returncode == 0
    fleet = ocr.load("reports/audit.db")
    for file_format in ("csv", "json", "parquet"):
        fleet.export("out", file_format)
    assert get_column_values(fleet.agents, "name") == ["caf\\xe9\nx", "\ufffd"]
    assert get_column_values(ocr.scan("src", ref="main").agents, "name") == get_column_values(fleet.agents, "name")


def test_unreadable_files_and_directories_are_reported(tmp_path, monkeypatch):
    repo = write_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n", AGENT: "Text.\n", "locked/AGENTS.md": ""})

    def deny_access(call):  # permissions mean nothing to root, which runs CI
        def call_or_deny(path, *arguments, **options):
            if str(path).endswith((AGENT, "locked")):
                raise PermissionError(errno.EACCES, "Permission denied")
            return call(path, *arguments, **options)

        return call_or_deny

    monkeypatch.setattr(os, "open", deny_access(os.open))
    monkeypatch.setattr(os, "scandir", deny_access(os.scandir))
    fleet = ocr.scan(repo)
    assert (get_column_values(fleet.findings, "rule", "file_count"), get_column_values(fleet.repos, "starts")) == (
        [("unreadable-file", 2)],
        [None],
    )


def test_file_deleted_during_scan_is_reported(tmp_path, monkeypatch):
    repo = commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"})
    walk = checkout.Checkout._walk
    monkeypatch.setattr(
        checkout.Checkout, "_walk", lambda *arguments: (walk(*arguments), (repo / "AGENTS.md").unlink())[0]
    )
    assert get_column_values(ocr.scan(repo).findings, "rule", "path") == [("unreadable-file", "AGENTS.md")]


@pytest.fixture
def src(tmp_path):
    for name in "abcdef":
        commit_files(tmp_path / "src" / name, {"AGENTS.md": "Be brief.\n"})
    return tmp_path / "src"


def write_script(text):
    Path("script.py").write_text(text)
    return [sys.executable, "script.py"]


def test_worker_death_fails_only_one_repository(src, tmp_path):
    killer = f'#!/bin/sh\ncase "$*" in *src/c\\ *ls-files*) kill -9 $PPID;; esac\nexec {shutil.which("git")} "$@"\n'
    (write_files(tmp_path / "bin", {"git": killer}) / "git").chmod(0o755)
    text = """
import opencode_report as ocr
print(*ocr.scan("src", jobs=2).repos.dropna(subset="error").repo)"""
    env = os.environ | {"PATH": f"{tmp_path / 'bin'}{os.pathsep}{os.environ['PATH']}"}
    assert subprocess.run(write_script(text), env=env, capture_output=True, text=True, timeout=60).stdout == "c\n"


def test_script_without_main_guard_works_with_spawn(src):
    text = """
import multiprocessing, opencode_report as ocr
multiprocessing.set_start_method("spawn")
print(ocr.scan("src", jobs=2).repos.root_state.tolist())"""
    process = subprocess.run(write_script(text), capture_output=True, text=True, timeout=60)
    assert (process.stdout, process.stderr) == (f"{['own'] * 6}\n", "")


def test_scan_accepts_custom_executor(src):
    with ThreadPoolExecutor(3) as threads:
        assert get_column_values(ocr.scan(src, executor=threads).repos, "root_state") == ["own"] * 6


@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_signal_leaves_no_process_or_output(src, sent):
    for name in "ab":
        os.mkfifo(pipe := src / name / ".git/pipe")
        with open(src / name / ".git/config", "a") as config:
            config.write(f"[include]\npath = {pipe}\n")  # git now waits for ever
    scan = psutil.Popen([*COMMAND, "audit", "src", "-j2"], stderr=subprocess.PIPE, text=True)
    while len(children := scan.children(recursive=True)) < 4:
        assert scan.poll() is None
        time.sleep(0.05)
    time.sleep(0.2)
    scan.send_signal(sent)
    assert scan.wait(20) == (-sent if sent == signal.SIGKILL else 128 + sent)
    deadline = time.monotonic() + 20
    while (
        alive := [p for p in children if p.is_running() and p.status() != psutil.STATUS_ZOMBIE]
    ) and time.monotonic() < deadline:
        time.sleep(0.05)
    for process in alive:
        process.kill()
    assert (alive, "Traceback" in scan.stderr.read(), Path("reports").exists()) == ([], False, False)


def test_broken_pipe_exits_silently(src):
    reader, writer = os.pipe()
    os.close(reader)
    process = subprocess.run([*COMMAND, "check", src], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (process.returncode, process.stderr) == (141, b"")


def test_unwritable_output_directory_is_usage_error(src):
    Path("file").touch()
    process = run_cli("audit", src, "-o", "file/reports")
    assert (process.returncode, process.stderr.count("\n"), "Cannot write" in process.stderr) == (2, 1, True)
