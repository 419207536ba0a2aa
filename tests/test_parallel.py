"""`ProcessPool` and its callers, in subprocesses, because the threads of other tests would prevent forking."""

import subprocess
import sys
import textwrap

import pytest

from opencode_report.parallel import get_cpu_count
from tests.helpers import build_skill, write_files

pytestmark = pytest.mark.skipif(sys.platform != "linux" or get_cpu_count() < 2, reason="needs two cores on Linux")

PRELUDE = """
import os, signal, psutil
from opencode_report.parallel import ProcessPool
parent_pid = os.getpid()
"""


def run_program(source):
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(source)]
    process = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (process.returncode, process.stderr) == (0, "")
    return process.stdout.strip()


def test_map_yields_results_in_order_from_the_same_workers():
    output = run_program("""
        with ProcessPool(2) as pool:
            results = [result for _ in range(2) for result in pool.map(lambda item: (item, os.getpid()), range(50))]
            items, pids = zip(*results)
            print(items == (*range(50), *range(50)), parent_pid in pids, len(set(pids)) <= 2)
    """)
    assert output == "True False True"


def test_map_runs_remaining_tasks_in_parent_after_worker_is_killed():
    output = run_program("""
        def get_item(item):
            if item == 7 and os.getpid() != parent_pid:
                os.kill(os.getpid(), signal.SIGKILL)
            return item

        with ProcessPool(2) as pool:
            print([list(pool.map(get_item, range(10))) == list(range(10)) for _ in range(2)])
    """)
    assert output == "[True, True]"


def test_map_propagates_error_and_leaves_no_worker():
    output = run_program("""
        try:
            with ProcessPool(2) as pool:
                list(pool.map(lambda item: 1 / item, range(10)))
        except ZeroDivisionError:
            print(psutil.Process().children())
    """)
    assert output == "[]"


@pytest.mark.parametrize(("start_method", "expected_forks"), [("fork", 2), ("spawn", 0)])
def test_audit_with_one_pool_equals_serial_audit(tmp_path, start_method, expected_forks):
    for repo in "abc":
        bodies = {f"s{index}": f"Step {index} is shared.\n" * 20 + f"Only in {repo}.\n" for index in range(170)}
        write_files(
            tmp_path / repo,
            {f".opencode/skills/{name}/SKILL.md": build_skill(name, body) for name, body in bodies.items()},
        )
    output = run_program(f"""
        import multiprocessing, opencode_report as ocr
        multiprocessing.set_start_method({start_method!r})
        forks = []
        os.register_at_fork(after_in_parent=lambda: forks.append(1))
        pooled, serial = (ocr.audit("a", "b", "c", output=f"report-{{jobs}}", jobs=jobs).fleet for jobs in (2, 1))
        print(len(forks), len(serial.drift), pooled.drift.equals(serial.drift))
    """)
    assert output == f"{expected_forks} 510 True"
    pooled, serial = ({page.name for page in (tmp_path / f"report-{jobs}").rglob("*.html")} for jobs in (2, 1))
    assert pooled == serial and len(serial) > 170
