"""Writes the report: as a directory of pages, or as one file."""

from __future__ import annotations

import base64
import gzip
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from opencode_report.outputs.html.rows import encode_json
from opencode_report.outputs.html.site import Page, Site
from opencode_report.outputs.html.templating import CompiledTemplates, compile_templates
from opencode_report.outputs.output_directory import get_index_path, stage_output
from opencode_report.parallel import ProcessPool
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.reader import open_reader

_ASSETS = ("report.css", "report.js")
_MAX_UNCOMPRESSED_LENGTH = 600_000  # characters of a single file; further pages are compressed
_MAX_DETAIL_SHARDS = 7  # Each opens the audit again, and the fleet-wide files are a quarter of the work in any case.
_COMPRESSION_LEVEL = 5  # Higher levels take twice as long, and save only a few percent.


class _Shard(NamedTuple):
    """The files that one task writes."""

    has_fleet_files: bool
    detail_pages: slice


def write_report(
    audit: Path | Tables, output: Path, single_file: bool = False, pool: ProcessPool | None = None
) -> Path:
    """Write the report of a database, or of tables in memory. Return the page to open."""
    page = get_index_path(output, single_file)
    with stage_output(page.parent, page.name if page == output else "report") as staging_directory:
        if single_file:
            with open_reader(audit) as reader:
                (staging_directory / page.name).write_bytes(
                    _render_single_file(Site(reader, is_single_file=True)).encode()
                )
        else:
            write_pages(audit, staging_directory, pool=pool)
    return page


def write_pages(
    audit: Path | Tables, output_directory: Path, dashboard: str = "", pool: ProcessPool | None = None
) -> None:
    """Write all pages. Each links to `dashboard`, a URL relative to `output_directory`, if it is given.

    It closes `pool`, so that no worker writes after an error.
    """
    for name in ("repos", "teams", "drift", "data"):
        (output_directory / name).mkdir(parents=True)
    write_shard = partial(_write_shard, audit, output_directory, dashboard, compile_templates())
    with pool or ProcessPool() as pool:
        concurrency = pool.get_concurrency() if isinstance(audit, Path) else 1
        count = min(2 * concurrency - 1, _MAX_DETAIL_SHARDS)
        details = [_Shard(False, slice(start, None, count)) for start in range(count)]
        shards = [_Shard(True, slice(0)), *details] if concurrency > 1 else [_Shard(True, slice(None))]
        list(pool.map(write_shard, shards))


def _write_shard(
    audit: Path | Tables, output_directory: Path, dashboard: str, templates: CompiledTemplates, shard: _Shard
) -> None:
    with open_reader(audit) as reader:
        site = Site(reader, is_single_file=False, templates=templates)
        pages = (_render_page(site, page, dashboard) for page in list(site.iter_detail_pages())[shard.detail_pages])
        for name, content in chain(_render_fleet_files(site, dashboard) if shard.has_fleet_files else (), pages):
            (output_directory / name).write_bytes(content)


def _render_fleet_files(site: Site, dashboard: str) -> Iterator[tuple[str, bytes]]:
    for name in _ASSETS:
        yield name, _read_asset(name).encode()
    for page in (*site.iter_topic_pages(), *site.iter_team_pages()):
        yield _render_page(site, page, dashboard)
    # A page that is opened from disk cannot fetch JSON, but it can load a script.
    for name, data in site.iter_data():
        yield f"data/{name}.js", b"receiveData(%b,%b)" % (encode_json(name), data)


def _render_page(site: Site, page: Page, dashboard: str) -> tuple[str, bytes]:
    articles = [(page, site.render_article(page))]
    return page.address, site.render("base", page=page, articles=articles, dashboard=dashboard).encode()


def _render_single_file(site: Site) -> str:
    """Render the whole report as one page. Its compressed parts need JavaScript."""
    articles = [(page, site.render_article(page)) for page in site.iter_topic_pages()]
    compressed = {}
    remaining_length = _MAX_UNCOMPRESSED_LENGTH
    for page in (*site.iter_team_pages(), *site.iter_detail_pages()):
        article = site.render_article(page)
        if len(article) <= remaining_length:
            articles.append((page, article))
            remaining_length -= len(article)
        else:
            content = {"title": page.title, "html": article}
            compressed[site.links.get_element_id(page.address)] = _compress(encode_json(content))
    data = {name: _compress(content) for name, content in site.iter_data()}
    assets = {name: _read_asset(name) for name in _ASSETS}
    return site.render(
        "base",
        page=articles[0][0],
        articles=articles,
        dashboard="",
        compressed_pages=compressed,
        data=data,
        assets=assets,
    )


def _compress(content: bytes) -> Markup:
    return Markup(base64.b64encode(gzip.compress(content, _COMPRESSION_LEVEL, mtime=0)).decode())


def _read_asset(name: str) -> Markup:
    return Markup(Path(__file__).with_name(name).read_text("utf-8"))
