"""The ignore matcher agrees with `git check-ignore`."""

import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from opencode_report.vfs.checkout import Checkout
from opencode_report.vfs.git import Git
from opencode_report.vfs.gitignore import is_gitignored
from opencode_report.vfs.repository import MemoryTree
from tests.helpers import commit_files, run_git, write_files

FILES = ["b", "ab", "a b", "b ", "é", "-", "]", "!b", "#b", "B.c", "a/b", "a/a/b", "a/a/a/b.c", "c/a/b", "c/1", "c/ab"]
DIRECTORIES = ["a", "a/a", "a/a/a", "c", "c/a"]
PIECES = ["a", "b", "c", ".", "/", "/", "*", "**", "?", "!", "#", " ", "\\", "[", "]", "-", "é", "[a-c]", "[!a]"]
PIECES += ["[[:digit:]]", "[[:upper:]]", "[]-b]", "[c-a]", "[\\]]", "/**/", "\r"]
lines = st.lists(st.lists(st.sampled_from(PIECES), min_size=1, max_size=4).map("".join), max_size=6).map("\n".join)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    directory = write_files(tmp_path_factory.mktemp("ignore"), dict.fromkeys(FILES, ""))
    run_git(directory, "init", "-q")
    return directory


def run_check_ignore(directory):
    command = ["git", "-C", directory, "check-ignore", "-z", "--stdin"]
    result = subprocess.run(command, input="\0".join(FILES + DIRECTORIES).encode(), capture_output=True)
    return set(result.stdout.decode().split("\0")[:-1])


@given(outer=lines, inner=lines)
def test_ignore_rules_agree_with_git_on_random_patterns(repository, outer, inner):
    rules = {".gitignore": outer, "a/.gitignore": inner}
    write_files(repository, rules)
    tree = MemoryTree(rules)
    actual = {
        path for path in FILES + DIRECTORIES if is_gitignored(tree.get_node(path), is_directory=path in DIRECTORIES)
    }
    assert actual == run_check_ignore(repository)


def test_checkout_applies_user_exclude_files(tmp_path):
    repo = commit_files(tmp_path / "repo", {".gitignore": "!kept.log\n", "tracked.log": ""})
    write_files(
        repo, {".git/info/exclude": "*.log\n!mine.tmp\n", "a.log": "", "kept.log": "", "mine.tmp": "", "b.tmp": ""}
    )
    write_files(tmp_path, {"personal": "*.TMP\n"})
    run_git(repo, "config", "core.excludesFile", str(tmp_path / "personal"))
    run_git(repo, "config", "core.ignoreCase", "true")
    tree = Checkout(repo, Git(repo))
    ignored = [name for name in sorted(tree.list_entries("")) if tree.is_ignored(name)]
    assert ignored == run_git(repo, "ls-files", "-oi", "--exclude-standard").split() == ["a.log", "b.tmp"]


def test_ignore_rules_do_not_backtrack():
    pathological = ["*a" * 250 + "b", "[" * 500, "[!a]" * 120, "**/" * 160 + "b", "[\x01-z]" * 100]
    tree = MemoryTree({".gitignore": "".join(f"{pattern}\n" * 50 for pattern in pathological)})
    assert not is_gitignored(tree.get_node("a" * 250), is_directory=False)
