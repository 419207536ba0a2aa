import pytest

from opencode_report.sources import cache
from tests.helpers import commit_files
from tests.servers import ForgeServer


@pytest.fixture
def server(tmp_path, monkeypatch):
    """A forge with one repository, acme/api, and an empty cache."""
    monkeypatch.setenv(cache.CACHE_VARIABLE, str(tmp_path / "cache"))
    commit_files(tmp_path / "hosted/acme/api", {"AGENTS.md": "Be brief.\n"})
    with ForgeServer(tmp_path / "hosted") as forge:
        forge.listing["/api/v3/orgs/acme/repos"] = [{"clone_url": f"{forge.url}/acme/api"}]
        yield forge


@pytest.fixture
def git_config(tmp_path, monkeypatch):
    """The user's global git configuration file."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    return tmp_path / "gitconfig"
