"""The notebooks run, and their saved outputs are what they give today."""

import ast
import json
import re
import runpy
from pathlib import Path

import click
import matplotlib.pyplot as plt
import nbformat
import pytest
from bs4 import BeautifulSoup
from msgspec.structs import replace

import opencode_report as ocr
from opencode_report.enums import DifferenceKind
from opencode_report.storage import schema
from opencode_report.storage.database import load_tables
from tests.helpers import commit_files

DIRECTORY = Path(__file__).parents[2] / "notebooks"
REFRESH = runpy.run_path(str(DIRECTORY / "refresh.py"))
each_notebook = pytest.mark.parametrize("path", REFRESH["NOTEBOOKS"], ids=lambda path: path.stem)


def read_notebook(path):
    return nbformat.read(path, as_version=4)


def list_outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def extract_texts(notebook):
    """Return the visible text of each output, without markup and pixels, which differ between library versions."""
    shown = [output.data for output in list_outputs(notebook) if "data" in output]
    return [" ".join(extract_text(data).split()) for data in shown]


def extract_text(data):
    if "text/html" in data:
        return BeautifulSoup(data["text/html"], "html.parser").get_text(" ")
    return data.get("text/markdown") or data["text/plain"]


@each_notebook
def test_saved_outputs_are_current(path):
    assert extract_texts(read_notebook(path)) == extract_texts(REFRESH["execute_notebook"](read_notebook(path))), (
        "run `make notebooks`"
    )


@pytest.fixture(scope="module")
def fleet_with_every_enum_value(demo_directory):
    """Return the demo, plus a copy of a row of each table for each value of each of its enum columns."""
    tables = load_tables(demo_directory / "audit.db")
    for table in schema.TABLES:
        rows = tables.get_rows(table)
        template = next(row for row in rows if table != "what_if" or row.profile == "v2")
        for column in schema.get_columns(table):
            for value in column.enum_values:
                primary_key = {schema.KEYS[table]: f"{column.name}-{value}"} if table in schema.KEYS else {}
                rows.append(replace(template, **{column.name: value}, **primary_key))
    return ocr.Inventory(tables)


def run_cells(path, **parameters):
    """Run a notebook in this process, with `parameters` overriding its first cell. Return its variables and outputs."""
    outputs = []
    namespace = {}

    def render_output(value):
        outputs.append(getattr(value, "_repr_html_", str)() or repr(value))

    for cell in read_notebook(path).cells:
        if cell.cell_type == "code":
            statements = ast.parse(cell.source).body
            last = statements.pop().value if isinstance(statements[-1], ast.Expr) else ast.Constant(None)
            exec(ast.unparse(statements), namespace)
            if (value := eval(ast.unparse(last), namespace)) is not None:
                render_output(value)
            if "parameters" in cell.metadata.get("tags", []):
                namespace |= {"display": render_output, **parameters}
            for number in plt.get_fignums():
                plt.figure(number).canvas.draw()
            plt.close("all")
    return namespace, outputs


@each_notebook
@pytest.mark.filterwarnings("error")
def test_notebook_runs_on_every_enum_value(path, fleet_with_every_enum_value, monkeypatch):
    monkeypatch.setattr(ocr, "scan", lambda *_, **__: fleet_with_every_enum_value)
    variables, outputs = run_cells(path, SOURCE=ocr.demo_fleet() / "api")  # One repository keeps `fix` quick.
    assert len(outputs) >= 4
    if path.stem == "4-moving-to-v2":
        assert set(variables["summary"].index) == set(DifferenceKind)
        assert variables["summary"]["items"].sum() == (fleet_with_every_enum_value.what_if.profile == "v2").sum()
        assert "unverified" in variables["causes"].index


@each_notebook
@pytest.mark.filterwarnings("error")
def test_notebook_runs_on_repository_without_agent_files(path, tmp_path):
    commit_files(tmp_path / "repo", {"main.py": ""})
    repo = commit_files(tmp_path / "repo", {"main.py": "print()"})
    _, outputs = run_cells(path, SOURCE=repo, REPO=repo, CONFIG=None)
    assert len(outputs) >= 4
    assert not any("acme/" in text for text in outputs)


@each_notebook
def test_saved_outputs_have_no_warnings_or_local_paths(path):
    saved = list_outputs(read_notebook(path))
    assert {output.output_type for output in saved} <= {"execute_result", "display_data"}
    texts = [text for output in saved for kind, text in output.data.items() if kind.startswith("text/")]
    assert not re.findall(r"(?<![\w.<])/(?:tmp|home|Users|private|var|root)/\S*", json.dumps(texts))


@each_notebook
def test_each_output_follows_markdown_with_valid_links(path):
    cells = read_notebook(path).cells
    for index, cell in enumerate(cells):
        if cell.get("outputs"):
            assert cells[index - 1].cell_type == "markdown"
            assert cells[index - 1].source.endswith(".")
        if cell.cell_type == "markdown":
            assert [link for link in re.findall(r"\]\(([^)#]+)", cell.source) if not (DIRECTORY / link).exists()] == []


def test_tour_summary_matches_demo_report(demo):
    """The HTML shows code spans as elements, so backticks and spaces are ignored."""
    texts = click.unstyle(demo.summary()), extract_texts(read_notebook(DIRECTORY / "1-tour.ipynb"))[0]
    summary, saved = (re.sub(r"[`\s]", "", text) for text in texts)
    assert saved.startswith(summary), "run `make notebooks`"
