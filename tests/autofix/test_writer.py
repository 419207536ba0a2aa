"""Whatever goes wrong, a repository is wholly fixed or untouched."""

import errno
import os
import signal
from pathlib import Path

import pytest

import opencode_report as ocr
from tests.autofix.helpers import ADVICE, SKILL, fix_checkout, snapshot_files
from tests.helpers import build_skill, commit_files, run_git, write_files

FLAT = ".opencode/skills/lint.md"
FILES = {
    "CLAUDE.md": ADVICE,
    SKILL: build_skill("Deploy"),
    FLAT: build_skill("lint"),
    ".claude/skill/a/SKILL.md": build_skill("a"),
}


@pytest.fixture
def repo(tmp_path):
    return commit_files(tmp_path / "repo", FILES)


def get_write_error(repo, result):
    before = snapshot_files(repo)
    cause = result.write().not_written["repo"]
    assert snapshot_files(repo) == before
    return cause


def test_write_rejects_file_changed_since_scan(repo):
    result = ocr.fix(repo)
    commit_files(repo, {SKILL: build_skill("Deploy", "Newer.")})
    assert get_write_error(repo, result) == f"`{SKILL}` has changed since the scan. Run `fix` again."


def test_write_rejects_file_created_since_scan(repo):
    result = ocr.fix(repo)
    write_files(repo, {"AGENTS.md": "Mine.\n"})
    assert "`AGENTS.md` is in the way" in get_write_error(repo, result)


def test_write_does_not_follow_new_symlink(repo, tmp_path):
    result = ocr.fix(repo)
    (repo / ".opencode").rename(tmp_path / "outside")
    (repo / ".opencode").symlink_to(tmp_path / "outside")
    outside = snapshot_files(tmp_path / "outside")
    assert "`.opencode` has become a symlink" in get_write_error(repo, result)
    assert snapshot_files(tmp_path / "outside") == outside


@pytest.mark.parametrize("is_staged", [False, True])
def test_uncommitted_content(repo, is_staged):
    write_files(repo, {SKILL: build_skill("Deploy", "Not committed.")})
    if is_staged:
        run_git(repo, "add", "-A")
    assert f"`{SKILL}` has uncommitted content" in get_write_error(repo, ocr.fix(repo))


def test_uncommitted_content_elsewhere_and_converted_line_endings_do_no_harm(repo):
    write_files(repo, {"notes.txt": "Mine.\n", SKILL: build_skill("Deploy").replace("\n", "\r\n")})
    assert ocr.fix(repo, write=True).not_written == {}
    assert snapshot_files(repo)[SKILL] == build_skill("deploy").replace("\n", "\r\n")


def test_write_without_git(tmp_path):
    directory = write_files(tmp_path / "repo", FILES)
    assert "It has no git commit" in get_write_error(directory, ocr.fix(directory))


@pytest.mark.parametrize("path", [SKILL, ".opencode/skills"])
def test_write_rejects_read_only_path(repo, path):
    (repo / path).chmod(0o555)
    assert f"`{path}` is read-only" in get_write_error(repo, ocr.fix(repo))


def test_write_with_external_symlink(tmp_path):
    outside = write_files(tmp_path / "outside", {"deploy/SKILL.md": build_skill("Deploy")})
    repo = commit_files(
        tmp_path / "repo", {".opencode/skills": "-> ../../outside", ".opencode/skill/a.md": build_skill("a")}
    )
    fix_checkout(repo, unsafe=True)
    assert snapshot_files(outside) == {"deploy/SKILL.md": build_skill("Deploy")}


def inject_failure(monkeypatch, method, call, action):
    """Makes one call of a method of `Path` go wrong."""
    real, calls = getattr(Path, method), iter(range(1000))

    def call_or_fail(*arguments, **options):
        if next(calls) == call:
            action()
        return real(*arguments, **options)

    monkeypatch.setattr(Path, method, call_or_fail)


def raise_disk_full():
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@pytest.mark.parametrize(("method", "call"), [("write_bytes", 0), ("mkdir", 1), *(("rename", n) for n in range(11))])
def test_write_rolls_back_on_full_disk(repo, monkeypatch, method, call):
    result = ocr.fix(repo)
    inject_failure(monkeypatch, method, call, raise_disk_full)
    assert "no space left on device" in get_write_error(repo, result)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT])
def test_write_defers_termination_signal(repo, tmp_path, monkeypatch, request, number):
    previous_handler = signal.signal(number, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(number, previous_handler))
    expected = fix_checkout(commit_files(tmp_path / "twin", FILES))[0]
    result = ocr.fix(repo)
    inject_failure(monkeypatch, "rename", 3, lambda: signal.raise_signal(number))
    with pytest.raises(KeyboardInterrupt):
        result.write()
    assert snapshot_files(repo) == expected


def test_write_reports_staging_directory_of_killed_run(tmp_path):
    repo = write_files(
        commit_files(tmp_path / "repo", {"AGENTS.md": ADVICE}), {".opencode-report-staging-x/old-0": "Text\n"}
    )
    assert "was killed and left `.opencode-report-staging-x`" in get_write_error(repo, ocr.fix(repo))


@pytest.mark.skipif(os.geteuid() != 0, reason="chown needs the superuser")
def test_write_keeps_owners(repo):
    for path in [repo / ".opencode", *(repo / ".opencode").rglob("*")]:
        os.chown(path, 1234, 4321)
    assert ocr.fix(repo, write=True, unsafe=True).not_written == {}
    assert (repo / ".opencode/skills/lint/SKILL.md").exists()
    assert {(path.stat().st_uid, path.stat().st_gid) for path in (repo / ".opencode").rglob("*")} == {(1234, 4321)}


def test_write_leaves_symlink_that_is_checked_out_as_text(tmp_path):
    commit_files(tmp_path / "upstream", {"AGENTS.md": ADVICE, "CLAUDE.md": "-> AGENTS.md"})
    run_git(tmp_path, "clone", "-q", "-c", "core.symlinks=false", "upstream", "repo")
    ocr.fix(tmp_path / "repo", write=True, unsafe=True, for_tools="claude")
    assert (tmp_path / "repo/CLAUDE.md").read_text() == "AGENTS.md"


@pytest.mark.parametrize("options", [["--index"], []])
def test_patch_applies_to_checkout_with_autocrlf(tmp_path, options):
    commit_files(tmp_path / "upstream", {"AGENTS.md": ADVICE, SKILL: build_skill("Deploy")})
    run_git(tmp_path, "clone", "-q", "-c", "core.autocrlf=true", "upstream", "repo")
    (tmp_path / "fix.patch").write_bytes(ocr.fix(tmp_path / "repo").patches["repo"])
    run_git(tmp_path / "repo", "apply", *options, "../fix.patch")
    assert (tmp_path / "repo" / SKILL).read_bytes() == build_skill("deploy").replace("\n", "\r\n").encode()
