"""Workers turn off automatic garbage collection, so `scan_batch` must free what it has finished with."""

import gc

import pytest

from opencode_report.runner.job import Job
from opencode_report.runner.repository import scan_batch
from opencode_report.settings import Settings
from opencode_report.sources.targets import Target, TargetKind
from opencode_report.vfs.tree import Tree
from tests.helpers import write_files


@pytest.fixture
def like_a_worker():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def count_live_trees():
    return sum(isinstance(item, Tree) for item in gc.get_objects())


def test_scan_batch_does_not_leak_trees(tmp_path, like_a_worker):
    write_files(tmp_path, {f"{name}/AGENTS.md": "Run the tests.\n" for name in ("home", "fleet/api", "fleet/web")})
    fleet = tmp_path / "fleet"
    targets = [Target(TargetKind.PLAIN, str(fleet / name), name, within=str(fleet)) for name in ("api", "web")]
    job = Job(Settings(home=str(tmp_path / "home")), date="2024-01-01")
    scan_batch(targets, job)
    after_one = count_live_trees()
    for _ in range(5):
        results = scan_batch(targets, job)
    assert [result.tables.repos[0].error for result in results] == [None, None]
    assert count_live_trees() == after_one


def test_scan_batch_frees_repository_with_invalid_yaml(tmp_path, like_a_worker):
    broken = '---\ndescription: "Reviews" code\nmode: [subagent\n---\nReview it.\n'
    write_files(tmp_path, {"api/.opencode/agents/reviewer.md": broken, "web/AGENTS.md": "Run the tests.\n"})
    api, web = (Target(TargetKind.PLAIN, str(tmp_path / name), name) for name in ("api", "web"))
    job = Job(Settings(), date="2024-01-01")
    scan_batch([web], job)
    without_api = count_live_trees()
    (result,) = scan_batch([api], job)
    scan_batch([web], job)
    assert "settings-lost" in [finding.rule for finding in result.tables.findings]
    assert count_live_trees() == without_api
