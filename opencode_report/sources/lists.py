"""A list of repositories: plain text, or a table as a spreadsheet saves it."""

from __future__ import annotations

import codecs
import csv
import io
import logging
import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from opencode_report import limits
from opencode_report.errors import UsageError
from opencode_report.parsers.secrets.masking import mask_secrets
from opencode_report.settings_file import resolve_entry_path
from opencode_report.sources.urls import parse_network_url
from opencode_report.utils.input_files import read_input_file
from opencode_report.utils.lazy_regex import compile_lazily

LabelIndex = dict[str, dict[str, str]]  # By a repository's lower-case name, or by a directory's real path.

_KEY_COLUMNS = ("url", "repo", "repository")
_TABLE_SUFFIXES = (".csv", ".tsv")
_MAX_TITLE_ROWS = 20
_SKIPPED_PREFIXES = ("#", "```")  # a comment, and the fence around a list that was copied from Markdown
# What spreadsheets write in a summary row: "Total", "Grand Total", "Platform Total", "Total (12)" and so on.
_TOTAL = compile_lazily(
    r"(?:[^/:\\]* )?(?:(?:sub-?)?totals?|totale|totaal|sum|summe|gesamt|(?:gesamt)?ergebnis)"
    r"(?:[ :][^/\\]*)?",
    re.IGNORECASE,
)


class ListEntry(NamedTuple):
    entry: str
    line: int
    labels: dict[str, str]


def index_labels(sources: Iterable[str], read: Callable[[Path], bytes | None]) -> LabelIndex:
    """Return the labels in those of `sources` that are lists. `read` returns None for a path that is no file."""
    index: LabelIndex = {}
    for path in map(Path, sources):
        data = read(path)
        if data is None and path.is_absolute() and path.suffix.lower() in _TABLE_SUFFIXES:
            raise UsageError(f"The repository list {path} is not a file, and the settings select by its columns.")
        if data is None:
            continue
        for entry, _, labels in read_list(path, data):
            url = parse_network_url(entry)
            for key in (
                [url.name.lower()] if url else [entry.lower(), os.path.realpath(resolve_entry_path(path, entry))]
            ):
                index.setdefault(key, {}).update(labels)
    return index


def read_list(path: Path, data: bytes | None = None) -> list[ListEntry]:
    """Return the entries of the list at `path`. `data` is its content, if that does not come from the disk."""
    try:
        text = _decode_text(read_input_file(path, limits.LIST_BYTES) if data is None else data)
        if "\0" in text:
            raise UsageError(f"{path} is not text. Save the list as CSV, or with one repository on each line.")
        if not text.strip():
            raise UsageError(f"{path} is empty. List at least one repository.")
        return list(_skip_totals(_parse_table(text, path) or _parse_lines(text, path), path))
    except csv.Error as error:
        raise UsageError(f"{path} is not valid CSV: {error}.") from None


def _decode_text(data: bytes) -> str:
    """Decode the encodings that Excel saves: UTF-16 with a byte order mark, UTF-8 and Windows-1252."""
    try:
        return data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("windows-1252", "replace")


def _skip_totals(entries: Iterable[ListEntry], path: Path) -> Iterator[ListEntry]:
    for item in entries:
        if _is_total(item, path):
            logging.getLogger(__name__).warning("%s, line %d is a summary row, so it is skipped.", path, item.line)
        else:
            yield item


def _is_total(item: ListEntry, path: Path) -> bool:
    """Return True if the repository column of `item` holds a "Total" caption, or a count with one elsewhere."""
    captions = item.labels.values() if item.entry.isdigit() else [item.entry]
    return any(map(_TOTAL.fullmatch, captions)) and not os.path.isdir(resolve_entry_path(path, item.entry))


def _parse_table(text: str, path: Path) -> list[ListEntry] | None:
    """Return the entries of a CSV, or None if no separator gives a header with a `repo` or `url` column."""
    candidates = []
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
        for index, (_, row) in enumerate(rows[:_MAX_TITLE_ROWS]):
            header = [re.sub(r"\W+", "_", cell.lower()).strip("_") for cell in row]
            if any(cell.lower() in _KEY_COLUMNS for cell in row):
                candidates.append((header, rows[index + 1 :]))
    if not candidates:
        return None
    header, rows = max(candidates, key=lambda candidate: sum(map(bool, candidate[0])))
    if text.count('"') % 2 and any("\n" in cell or "\r" in cell for _, row in rows for cell in row):
        raise UsageError(f"{path} has a quotation mark that is never closed. Close it, or remove it.")
    entries = list(_parse_rows(header, rows, path))
    if not entries:
        raise UsageError(f"{path} has a header, but lists no repository.")
    return entries


def _parse_rows(header: list[str], rows: list[tuple[int, list[str]]], path: Path) -> Iterator[ListEntry]:
    if duplicate := next((name for name in header if name and header.count(name) > 1), None):
        raise UsageError(f"{path} has two columns called '{duplicate}'. Rename one.")
    for line, row in rows:
        cells = {name: cell for name, cell in zip(header, row, strict=False) if name and cell}
        entry = next((cells[key] for key in _KEY_COLUMNS if key in cells), "#")
        if any(row[len(header) :]) and not entry.startswith(_SKIPPED_PREFIXES):
            raise UsageError(
                f"{path}, line {line}: there are more cells than columns. Quote a cell that holds a comma."
            )
        if not entry.startswith(_SKIPPED_PREFIXES) and entry.lower() not in _KEY_COLUMNS:
            labels = {
                name: mask_secrets(" ".join(cell.split())) for name, cell in cells.items() if name not in _KEY_COLUMNS
            }
            yield ListEntry(entry, line, labels)


def _parse_lines(text: str, path: Path) -> Iterator[ListEntry]:
    if path.suffix.lower() in _TABLE_SUFFIXES and re.search(r"[,;\t]", text):
        raise UsageError(f"{path} has no column called 'repo' or 'url'.")
    if path.suffix.lower() in (".md", ".json", ".jsonc", ".toml", ".db"):
        raise UsageError(f"{path} is a file, but not a list of repositories. Name the repository's directory instead.")
    for line, raw_line in enumerate(text.splitlines(), start=1):
        entry = re.split(r"\s#", raw_line)[0].strip().strip("\"'")
        if entry and not entry.startswith(_SKIPPED_PREFIXES):
            yield ListEntry(entry, line, {})
