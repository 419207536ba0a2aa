"""Runs `fix` both ways on a real repository, and holds every run to the promises that it makes."""

import os
import shutil
import subprocess
from collections import Counter

import opencode_report as ocr
from tests.helpers import commit_files, get_column_values

AGENT = ".opencode/agents/reviewer.md"
COMMAND = ".opencode/commands/ship.md"
SKILL = ".opencode/skills/deploy/SKILL.md"
ADVICE = "Run `make test` before each commit.\n"
ROOT = {"AGENTS.md": ADVICE}


def snapshot_files(directory):
    """Every file's text or bytes, or `-> target` for a symlink. An executable file's path ends in `*`."""
    found = {}
    for parent, directories, files in os.walk(directory):
        directories[:] = [name for name in directories if name != ".git"]
        for path in (directory / parent / name for name in [*directories, *files]):
            name = path.relative_to(directory).as_posix()
            if path.is_symlink():
                found[name] = f"-> {os.readlink(path)}"
            elif path.is_file():
                mark = "*" if path.stat().st_mode & 0o100 else ""
                found[name + mark] = path.read_bytes().decode("utf-8", "surrogateescape")
            elif not any(path.iterdir()):
                found[f"{name}/"] = None
    return found


def count_findings(directory, **options):
    """How many files each rule of the severities error and warning names."""
    found = ocr.check(directory, **options).findings
    return +Counter({rule: sum(group.file_count) for rule, group in found.groupby("rule", observed=True)})


def fix_checkout(repo, **options):
    """The files after `--write`, which the patch must give too, and the result of the run."""
    copy = shutil.copytree(repo, repo.with_name(f"{repo.name}-patched"), symlinks=True)
    untouched = snapshot_files(repo)
    for patch in ocr.fix(repo, **options).patches.values():
        subprocess.run(["git", "apply", "--index", "-"], cwd=refresh_index(copy), input=patch, check=True)
    assert snapshot_files(repo) == untouched
    result = ocr.fix(repo, write=True, **options)
    assert (result.not_written, result.unreadable) == ({}, {})
    assert snapshot_files(repo) == snapshot_files(copy)
    assert ocr.fix(repo, **options).patches == {}
    shutil.rmtree(copy)
    return snapshot_files(repo), result


def refresh_index(repo):
    subprocess.run(["git", "update-index", "-q", "--refresh"], cwd=repo, check=True)
    return repo


def apply_fixes(tmp_path, files, **options):
    return fix_checkout(commit_files(tmp_path / "repo", files), **options)[0]


def get_withheld_reasons(tmp_path, files, **options):
    """The reasons, for a repository in which nothing may change."""
    repo = commit_files(tmp_path / "repo", files)
    before = snapshot_files(repo)
    after, result = fix_checkout(repo, unsafe=True, **options)
    assert after == before
    return " ".join(get_column_values(result.fixes, "withheld"))
