import pytest

from tests.helpers import commit_files, run_git


@pytest.fixture
def propose(tmp_path, monkeypatch):
    """Return a function that commits `base` to `main` and `change` to a branch, and enters the repository."""

    def make(base, change):
        repo = commit_files(tmp_path / "api", {"AGENTS.md": "# Rules\n\nRun the tests.\n"} | base)
        run_git(repo, "checkout", "-q", "-b", "change")
        monkeypatch.chdir(commit_files(repo, change))
        return repo

    return make
