"""A directory that plain Datasette serves without this package."""

from __future__ import annotations

import json
import shlex
from pathlib import Path
from typing import NamedTuple

from opencode_report.errors import UsageError
from opencode_report.history.writer import ScanScope
from opencode_report.outputs.datasette.bundle import copy_plugin
from opencode_report.outputs.datasette.serve import SETTINGS
from opencode_report.outputs.html.pages import write_pages
from opencode_report.outputs.output_directory import MANIFEST, PUBLISH_PURPOSE, list_written_files, stage_output
from opencode_report.outputs.publish.masking import mask_generated_strings
from opencode_report.outputs.publish.query_findings import restrict_query_findings
from opencode_report.outputs.publish.redaction import drop_home_rows, redact_tables, renumber_hashes
from opencode_report.outputs.publish.scope import restrict_to_scanned
from opencode_report.outputs.sqlite import save_scan
from opencode_report.storage.database import has_audit_header
from opencode_report.storage.in_memory import Tables

_DOCKERFILE = """\
FROM python:3.13-slim
RUN pip install --no-cache-dir datasette
COPY . /audit
USER nobody
EXPOSE 8001
CMD ["datasette", "/audit", "--host", "0.0.0.0", "--port", "8001"]
"""
_LEFT_OUT = """\
without scanned text.
It has names, paths, models, packages, hosts and counts. Bodies, descriptions, permission
patterns and the values that findings quote are left out. --with-text includes them."""
_DEPLOY_INSTRUCTIONS = """\
Try it here:
  datasette {folder}
Run it as a container:
  docker build -t opencode-audit {folder} && docker run -p 8001:8001 opencode-audit
Deploy it with Datasette, from inside the directory:
  datasette publish cloudrun audit.db -m metadata.json --plugins-dir plugins --static static:static
Or upload the report alone to any web host. It is in:
  {report}
None of these asks visitors to log in, so put the site behind your own login.
A container or a deployed copy keeps its old content until you deploy again and restart it."""


class PublishedSite(NamedTuple):
    """The directory that `publish` wrote. It prints as the instructions for deploying it."""

    folder: Path
    has_text: bool

    def __repr__(self) -> str:
        directory, report = (_quote_path(path) for path in (self.folder, self.folder / "static" / "report"))
        summary = f"Wrote {self.folder}, {'with scanned text.' if self.has_text else _LEFT_OUT}"
        return f"{summary}\n\n{_DEPLOY_INSTRUCTIONS.format(folder=directory, report=report)}"


def _quote_path(path: Path) -> str:
    """Return `path` as it must be typed in a shell."""
    return shlex.quote(f"./{path}" if str(path).startswith("-") else str(path))


def publish_site(tables: Tables, directory: Path, *, with_text: bool, with_home: bool) -> PublishedSite:
    if with_text and not tables.scan[0].has_text:
        raise UsageError(
            "This database was published without scanned text, so it has none to include. "
            "Publish the database that the scan wrote, or leave out --with-text."
        )
    _check_no_private_output(directory)
    tables = restrict_to_scanned(tables)
    tables = renumber_hashes(tables if with_home else drop_home_rows(tables))

    def redact(source: Tables) -> Tables:
        return source if with_text else redact_tables(source)

    _write_site(mask_generated_strings(redact(restrict_query_findings(tables, redact))), directory)
    return PublishedSite(directory, with_text)


def _check_no_private_output(directory: Path) -> None:
    """Raise `UsageError` if `directory` holds, at any depth, a report, export, patch or database of another command."""
    databases = (path for path in directory.rglob("*") if path.is_file() and has_audit_header(path))
    published = list_written_files(directory).get(PUBLISH_PURPOSE, [])
    private = [path for path in databases if path not in published] + list(directory.rglob("*.patch"))
    for manifest in directory.rglob(MANIFEST):
        written = list_written_files(manifest.parent)
        private += [path for purpose, paths in written.items() if purpose != PUBLISH_PURPOSE for path in paths]
    if private:
        raise UsageError(
            f"{private[0]} was not written by `publish` and holds scanned text, which would be deployed with the site. "
            f"Publish to another directory, or move that output out of {directory}."
        )


def _write_site(tables: Tables, directory: Path) -> None:
    """Write the site with a new database, so that no other data remains in a free page or in the search index."""
    with stage_output(directory, PUBLISH_PURPOSE) as staging:
        save_scan(tables, staging / "audit.db", ScanScope())
        write_pages(staging / "audit.db", staging / "static" / "report", dashboard="../../-/opencode-report")
        copy_plugin(staging / "plugins")
        files = {
            "metadata.json": json.dumps({"title": "OpenCode audit"}),
            "settings.json": json.dumps(SETTINGS),  # Datasette 0.65
            "datasette.json": json.dumps({"settings": SETTINGS}),  # Datasette 1.0
            "Dockerfile": _DOCKERFILE,
        }
        for name, text in files.items():
            (staging / name).write_text(text, "utf-8")
