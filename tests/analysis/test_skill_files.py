"""`skills.folder_hash`, which stands for a skill with all of its files."""

import pytest

import opencode_report as ocr
from opencode_report import limits
from tests.helpers import build_skill, commit_files, get_column_values, run_git, write_files

DIRECTORY = ".opencode/skills/a/"
FILES = {DIRECTORY + "SKILL.md": build_skill("a"), DIRECTORY + "scripts/run.sh": "echo one\necho two\n"}


def scan_skill_hash(source, **options):
    (digest,) = get_column_values(ocr.scan(source, jobs=1, **options).skills, "folder_hash")
    assert digest
    return digest


@pytest.mark.parametrize(
    "edit",
    [
        {"scripts/run.sh": "echo three\n"},
        {"scripts/run.sh": None},
        {"scripts/run.sh": None, "scripts/go.sh": "echo one\necho two\n"},
        {"reference.md": "More.\n"},
        {"SKILL.md": build_skill("a", "Another text.")},
    ],
)
def test_skill_hash_changes_on_any_edit(tmp_path, edit):
    repo = commit_files(tmp_path / "r", FILES)
    before = scan_skill_hash(repo)
    assert scan_skill_hash(write_files(repo / DIRECTORY, edit).parents[2]) != before


def test_skill_hash_ignores_junk_and_git_ignored_files(tmp_path):
    repo = commit_files(tmp_path / "r", FILES | {".gitignore": "*.log\n"})
    before = scan_skill_hash(repo)
    write_files(repo / DIRECTORY, {".DS_Store": "x", "run.log": "x", "scripts/__pycache__/a.pyc": "x"})
    assert scan_skill_hash(repo) == before


@pytest.mark.parametrize("object_format", ["sha1", "sha256"])
def test_skill_hash_is_equal_for_checkout_commit_and_url(tmp_path, object_format):
    run_git(tmp_path, "init", "-q", f"--object-format={object_format}", "r")
    others = {DIRECTORY + "font.bin": b"\r\n\0" * limits.FILE_BYTES, DIRECTORY + "go.sh": "-> scripts/run.sh"}
    repo = commit_files(tmp_path / "r", FILES | others)
    run_git(tmp_path, "clone", "-q", "-c", "core.autocrlf=true", "r", "windows")
    assert b"\r\n" in (tmp_path / "windows" / DIRECTORY / "scripts/run.sh").read_bytes()
    assert (
        scan_skill_hash(repo)
        == scan_skill_hash(repo, ref="HEAD")
        == scan_skill_hash(repo.as_uri())
        == scan_skill_hash(tmp_path / "windows")
    )
