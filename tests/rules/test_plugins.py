"""Another package adds a rule with a fix through an entry point, as CONTRIBUTING.md shows."""

import os
import re
import tomllib
from pathlib import Path

import pytest

from tests.helpers import build_markdown, commit_files, run_cli, write_files

GUIDE = (Path(__file__).parents[2] / "CONTRIBUTING.md").read_text()
SOURCE, METADATA = (re.search(rf"(?s)```{language}\n(.*?)```", GUIDE)[1] for language in ("python", "toml"))
AGENT = ".opencode/agents/reviewer.md"


def install_plugin(directory, source):
    """Write the files that pip installs for the guide's package, and return an environment that finds them."""
    ((group, modules),) = tomllib.loads(METADATA)["project"]["entry-points"].items()
    ((name, module),) = modules.items()
    files = {
        f"{module}.py": source,
        "acme-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: acme\nVersion: 1.0\n",
        "acme-1.0.dist-info/entry_points.txt": f"[{group}]\n{name} = {module}\n",
    }
    return os.environ | {"PYTHONPATH": str(write_files(directory, files))}


def test_documented_plugin_is_checked_explained_and_fixed(tmp_path):
    env = install_plugin(tmp_path / "site", SOURCE)
    repo = commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n", AGENT: build_markdown("temperature: 1.5")})
    checked = run_cli("check", repo, "--fail-on", "warning", env=env)
    assert (checked.returncode, "high-temperature" in checked.stdout) == (1, True)
    assert "`reviewer` has a temperature above 1" in run_cli("explain", repo, env=env).stdout
    assert run_cli("fix", repo, "--write", "--unsafe", env=env).returncode == 0
    assert (repo / AGENT).read_text() == build_markdown("temperature: 1")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("import missing_module\n", "The rule plugin `acme` cannot be imported"),
        (SOURCE.replace('"high-temperature"', '"dropped"'), "The rule id `dropped` is declared twice"),
    ],
    ids=["import-error", "duplicate-id"],
)
def test_faulty_plugin_fails_the_check(tmp_path, source, message):
    result = run_cli("check", write_files(tmp_path / "repo", {}), env=install_plugin(tmp_path / "site", source))
    assert result.returncode == 2
    assert message in result.stderr
    assert "Traceback" not in result.stderr
