"""How the git config of a clone affects a scan."""

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, run_git, write_files

URL = "https://git.example.com/acme/api.git"


@pytest.mark.parametrize(
    ("urls", "rewrites"),
    [
        ([URL, "https://backup.example.com/other/copy.git"], {}),
        (["work:api.git"], {"https://git.example.com/acme/": "work:"}),
        (["work:team/api.git"], {"https://other.example.com/": "work:", "https://git.example.com/acme/": "work:team/"}),
        ([URL], {"/srv/mirror/": "https://git.example.com/"}),
        ([URL], {"git@alias:": "https://git.example.com/"}),
    ],
)
def test_repository_url_is_fetch_url_of_origin(tmp_path, git_config, urls, rewrites):
    repo = commit_files(tmp_path / "clone", {})
    for url in urls:
        run_git(repo, "config", "--add", "remote.origin.url", url)
    git_config.write_text("".join(f'[url "{base}"]\ninsteadOf = {prefix}\n' for base, prefix in rewrites.items()))
    assert get_column_values(ocr.scan(repo).repos, "repo", "url") == [("acme/api", URL.removesuffix(".git"))]


@pytest.mark.parametrize(
    "config", ["repositoryformatversion = 9", "repositoryformatversion = 1\n[extensions]\nnew = 1"]
)
def test_newer_repository_format_advises_upgrading_git(tmp_path, config):
    repo = write_files(commit_files(tmp_path / "api", {}), {".git/config": f"[core]\n{config}\n"})
    assert ocr.scan(repo).unreadable["api"].endswith("cannot read. Upgrade git.")


@pytest.fixture
def clone_without_symlinks(tmp_path):
    files = {
        "AGENTS.md": "Be brief.\n",
        "CLAUDE.md": "-> AGENTS.md",
        "shared/release/SKILL.md": build_skill("release"),
        "shared/open.md": build_markdown("description: Runs anything.\npermission:\n  bash: allow"),
        "shared/closed.md": build_markdown("description: Runs nothing.\npermission:\n  bash: deny"),
        ".opencode/skills/release": "-> ../../shared/release",
        ".opencode/agents/helper.md": "-> ../../shared/closed.md",
        "opencode-report.toml": '[require]\nskills = ["release"]\n',
    }
    run_git(tmp_path, "clone", "-c", "core.symlinks=false", commit_files(tmp_path / "upstream", files), "clone")
    return tmp_path / "clone"


def test_unrelated_change_passes_gate_without_symlink_support(clone_without_symlinks):
    write_files(clone_without_symlinks, {"README.md": "New.\n"})
    assert ocr.check(clone_without_symlinks, base="main").passed
    assert ocr.diff("main", folder=clone_without_symlinks).changes.empty


def test_retargeted_symlink_is_a_change_without_symlink_support(clone_without_symlinks):
    write_files(clone_without_symlinks, {".opencode/agents/helper.md": "../../shared/open.md"})
    changes = ocr.diff("main", folder=clone_without_symlinks).changes
    assert ("permission", "bash", "widened") in get_column_values(changes, "kind", "name", "change")
