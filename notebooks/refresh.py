"""Runs every notebook on the demo and saves it with its outputs. `make notebooks` calls this."""

from __future__ import annotations

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import matplotlib
import nbclient
import nbformat
from traitlets.config import Config

NOTEBOOKS = sorted(Path(__file__).parent.glob("*.ipynb"))
_CACHE = "cache"

# The demo's history ends in the current week, so the clock is set to keep its dates and commit ids the same.
# A chart's plain-text form is its wording, which lets a test compare charts without comparing pixels.
_PREAMBLE = """
%matplotlib inline
import time_machine
from matplotlib.figure import Figure

time_machine.travel("2026-06-03T12:00:00+00:00").start()

def _describe(figure, printer, _):
    texts = (text for ax in figure.axes for text in [ax.get_title("left"), *(label.get_text() for label in ax.texts)])
    printer.text("\\n".join(texts))

get_ipython().display_formatter.formatters["text/plain"].for_type(Figure, _describe)
"""


def execute_notebook(notebook: nbformat.NotebookNode) -> nbformat.NotebookNode:
    """Run a notebook in an empty home directory, so that nothing of this machine or its user gets into the outputs."""
    cells = [nbformat.v4.new_code_cell(_PREAMBLE), *notebook.cells]
    copy = nbformat.v4.new_notebook(cells=cells, metadata=notebook.metadata)
    with TemporaryDirectory() as scratch:
        home = Path(scratch).resolve()
        local_sockets = Config({"KernelManager": {"transport": "ipc", "ip": str(home / "kernel")}})
        client = nbclient.NotebookClient(copy, timeout=600, record_timing=False, config=local_sockets)
        client.execute(cwd=home, env=_build_environment(home))
    copy.cells, copy.metadata = copy.cells[1:], notebook.metadata
    for number, cell in enumerate((cell for cell in copy.cells if cell.cell_type == "code"), start=1):
        for numbered in [cell, *(output for output in cell.outputs if "execution_count" in output)]:
            numbered.execution_count = number
    # `explain` names the directory that it starts in.
    demo_directory = re.escape(str(home / _CACHE)) + r"/demo/\w+"
    return nbformat.reads(re.sub(demo_directory, "~/demo", nbformat.writes(copy)), as_version=4)


def _build_environment(home: Path) -> dict[str, str]:
    inherited = {name: os.environ[name] for name in ("PATH", "PYTHONPATH") if name in os.environ}
    return inherited | {
        "HOME": str(home),
        "OPENCODE_REPORT_CACHE": str(home / _CACHE),
        "MPLCONFIGDIR": matplotlib.get_cachedir(),  # Its list of fonts takes seconds to build.
        "COLUMNS": "100",
        "TQDM_DISABLE": "1",  # On a busy machine, even the demo would get a progress bar.
    }


if __name__ == "__main__":
    for path in NOTEBOOKS:
        nbformat.write(execute_notebook(nbformat.read(path, as_version=4)), path)
        print(f"Refreshed {path.name}")
