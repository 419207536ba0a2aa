"""The Python interface and the exports."""

import json
import subprocess
import sys
from html import unescape
from pathlib import Path

import matplotlib.pyplot as plt
import pandas as pd
import pytest

import opencode_report as ocr
from opencode_report.outputs.views.figures import FIGURES
from opencode_report.storage.in_memory import PER_REPO
from opencode_report.storage.schema import TABLES
from tests.helpers import commit_files, get_column_values, run_cli, write_files


def test_dir_lists_tables_and_charts(demo):
    assert set(TABLES) < set(dir(demo))
    assert set(FIGURES) == {name for name in dir(demo.plot) if name[0] != "_"}
    assert "does not start in acme/billing" in demo._repr_html_()


def test_filter_keeps_every_table_consistent(demo):
    payments = demo.filter(team="payments")
    names = {"acme/billing", "acme/checkout", "acme/ledger"}
    for table in PER_REPO:
        unfiltered = getattr(demo, table)
        pd.testing.assert_frame_equal(
            getattr(payments, table), unfiltered[unfiltered.repo.isin(names)].reset_index(drop=True)
        )
    assert get_column_values(demo.filter(team=["payments", "web"], starts=False).repos, "repo") == ["acme/billing"]
    assert get_column_values(demo.filter(repo=lambda name: "mob" in name, team="apps").repos, "repo") == ["acme/mobile"]
    with pytest.raises(ocr.UsageError, match="Did you mean 'team'"):
        demo.filter(teams="payments")


@pytest.mark.parametrize("name", FIGURES)
def test_plot_matches_report_chart(demo, demo_directory, name):
    figure, ax = plt.subplots()
    assert getattr(demo.plot, name)(ax=ax) is ax
    figure.canvas.draw()
    report = "".join(page.read_text("utf-8") for page in demo_directory.glob("*.html"))
    assert f"<figcaption>{ax.get_title('left').replace(chr(10), ' ')}</figcaption>" in unescape(report)
    assert getattr(demo.filter(repo=[]).plot, name)().get_title("left") == "Nothing to show"
    plt.close("all")


def test_diff_shows_shadowed_skill(demo):
    diff = demo.diff(demo.shadowing.query("repo == 'acme/checkout'"))
    assert ">+5. Ask the payments team" in diff._repr_html_()
    assert "--- acme/checkout .claude/skills/release/SKILL.md" in repr(diff)


def test_export_writes_all_batches(demo, monkeypatch):
    monkeypatch.setattr("opencode_report.outputs.export.files._BATCH_SIZE", 5)
    for name in ("csv", "json"):
        demo.export("out", name)
    for frame in (pd.read_csv("out/skills.csv"), pd.read_json("out/skills.json")):
        assert get_column_values(frame, "repo", "path") == get_column_values(demo.skills, "repo", "path")


def test_export_writes_every_table_in_every_format(demo, demo_directory):
    for name in ("csv", "json", "parquet"):
        assert run_cli("export", demo_directory / "audit.db", "-o", "out", "--format", name).returncode == 0
    for table in TABLES:
        frame = getattr(demo, table)
        pd.testing.assert_frame_equal(pd.read_parquet(f"out/{table}.parquet"), frame)
        assert (
            len(json.loads(Path(f"out/{table}.json").read_bytes()))
            == len(pd.read_csv(f"out/{table}.csv"))
            == len(frame)
        )
    assert Path("out/repos.csv").read_bytes().startswith(b"\xef\xbb\xbfrepo,")


def test_csv_cell_is_truncated_to_spreadsheet_limit(tmp_path):
    ocr.scan(write_files(tmp_path / "repo", {"AGENTS.md": "🚀" * 20_000})).export("out")
    assert len(pd.read_csv("out/instructions.csv").text[0].encode("utf-16-le")) // 2 <= 32_767


@pytest.mark.parametrize(
    "use",
    [
        "import opencode_report",
        "import opencode_report.outputs.datasette.plugin",
        "from opencode_report.cli import main; main(['explain', 'repo', '--home', 'repo'], standalone_mode=False)",
        "from opencode_report.cli import main; main(['--help'], standalone_mode=False)",
    ],
)
def test_light_paths_import_neither_pandas_nor_matplotlib(tmp_path, use):
    commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"})
    probe = f"{use}; import sys; sys.exit(bool({{'pandas', 'matplotlib'}} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", probe], capture_output=True).returncode == 0


def test_merge_on_documented_keys_keeps_every_row(demo):
    merged = demo.findings.merge(demo.rules, on="rule", suffixes=("", "_rule")).merge(demo.repos, on="repo")
    assert list(merged.fix) == list(demo.findings.fix)
