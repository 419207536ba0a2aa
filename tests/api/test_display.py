"""How results look in a notebook and at a prompt."""

import sys
import time

import pandas as pd
import pytest
from bs4 import BeautifulSoup
from matplotlib.figure import Figure

import opencode_report as ocr
from opencode_report.runner import progress
from tests.helpers import build_markdown, commit_files


def parse_html(result):
    return BeautifulSoup(result._repr_html_(), "html.parser")


def get_html_column(result, index):
    return [row("td")[index].get_text() for row in parse_html(result).select("tbody tr")]


def test_show_keeps_full_cells_and_counts_omitted_rows(demo):
    view = ocr.show(demo.findings[["message"]], rows=3)
    assert get_html_column(view, 0) == [message.replace("`", "") for message in demo.findings.message[:3]]
    assert f"Showing 3 of {len(demo.findings)} rows." in parse_html(view).get_text()
    assert f"Showing 3 of {len(demo.findings)} rows." in repr(view)
    assert len(get_html_column(ocr.show(demo.findings, rows=None), 0)) == len(demo.findings)
    assert repr(ocr.show(demo.findings.head(0))) == "There are no rows."


def test_show_escapes_scanned_text():
    text = "<script>alert(1)</script> \x1b[2J " + "long " * 100 + "end"
    view = ocr.show(pd.DataFrame({"<b>": [text, None]}))
    assert not parse_html(view).select("script, b")
    assert parse_html(view).details.get_text().endswith("end")
    assert get_html_column(view, 0)[1] == ""
    assert "\x1b" not in repr(view) + view._repr_html_()


def test_show_displays_index_labels_but_not_row_numbers():
    frame = pd.DataFrame({"team": ["web", "web", "data"], "tokens": [1000, 500, 2]})
    assert repr(ocr.show(frame.groupby("team").tokens.sum())) == "team  tokens\ndata  2\nweb   1500"
    assert repr(ocr.show(frame.tail(1))) == "team  tokens\ndata  2"


def test_show_prints_line_number_without_separator():
    view = ocr.show(pd.DataFrame({"line": pd.array([1086, None], dtype="Int64")}))
    assert get_html_column(view, 0) == ["1086", ""]
    assert repr(view) == "line\n1086"


def test_describe_columns_gives_meanings_and_join_keys(demo):
    assert get_html_column(demo.describe_columns("findings"), 0) == list(demo.findings.columns)
    assert get_html_column(demo.describe_columns("findings", "line", "rule"), 2) == [
        "The line in that file.",
        "The rule's id. It is the join key for rules.",
    ]
    with pytest.raises(ocr.UsageError, match="Did you mean 'findings'"):
        demo.describe_columns("finding")
    with pytest.raises(ocr.UsageError, match="Did you mean 'severity'"):
        demo.describe_columns("findings", "severty")


def test_empty_chart_gives_reason(tmp_path):
    fleet = ocr.scan(commit_files(tmp_path / "repo", {}), jobs=1)
    assert "`since`" in fleet.plot.coverage_trend(Figure().subplots()).texts[0].get_text()
    assert "`catalog`" in fleet.plot.rollout(Figure().subplots()).texts[0].get_text()
    assert fleet.filter(repo=[]).plot.rollout(Figure().subplots()).texts[0].get_text() == "There are no repositories."


@pytest.mark.filterwarnings("error")
def test_chart_draws_characters_outside_default_font_without_warning(tmp_path, caplog):
    name = "性能-\u2316"  # Of matplotlib's own fonts, only STIX has U+2316.
    ax = ocr.scan(commit_files(tmp_path / name, {"AGENTS.md": "Be brief.\n"}), jobs=1).plot.tokens(Figure().subplots())
    ax.figure.savefig(tmp_path / "chart.png")
    assert ax.texts[0].get_text() in (name, "\\u6027\\u80fd-\u2316")
    assert caplog.messages == []


def test_inventory_repr_counts_loaded_definitions(demo):
    loaded = f"{demo.repos.agents.sum()} agents"
    assert demo.repos.agents.sum() < len(demo.agents)
    assert loaded in repr(demo)
    assert loaded in parse_html(demo).get_text()


def test_check_html_shows_status_and_errors_first(tmp_path):
    failed = ocr.check(ocr.demo_fleet())
    assert not failed
    assert parse_html(failed).b.get_text() == "The check fails."
    assert set(get_html_column(failed, 0)) == {"error"}
    assert f"of {len(failed.findings)} rows" in parse_html(failed).get_text()
    passed = ocr.check(commit_files(tmp_path / "repo", {"AGENTS.md": "Be brief.\n"}))
    assert passed
    assert parse_html(passed).b.get_text() == "The check passes."


def test_fix_html_shows_changes_and_patch(tmp_path):
    result = ocr.fix(
        commit_files(tmp_path / "repo", {".opencode/skills/ship/SKILL.md": build_markdown("description: Ship <b>.")})
    )
    assert get_html_column(result, 2) == ["skill-name-missing"]
    assert "\n+name: ship\n" in repr(result.show_patch("repo"))
    assert "Ship <b>." in parse_html(result.show_patch("repo")).pre.get_text()
    with pytest.raises(ocr.UsageError, match="Did you mean 'repo'"):
        result.show_patch("rep")


@pytest.mark.parametrize("is_slow", [False, True])
def test_notebook_progress_bar_appears_only_for_slow_scan(is_slow, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ipykernel", sys)
    monkeypatch.setattr(progress, "_NOTEBOOK_DELAY", 0.01 if is_slow else 600)
    with progress.show_progress(None) as advance:
        time.sleep(0.2)
        advance(1)
    printed = capsys.readouterr()
    assert printed.err == ""
    assert "100%" in printed.out if is_slow else printed.out == ""


def test_long_explanation_renders_in_scroll_box(tmp_path):
    assert ocr.explain(commit_files(tmp_path / "repo", {}), home=tmp_path)._repr_html_() is None
    result = ocr.explain(tmp_path / "repo", home=tmp_path, may=[f"bash=step {number}" for number in range(40)])
    assert parse_html(result).select_one("[style*=overflow] pre").get_text() == repr(result)
