"""Reads and renders the rows of one of the report's listings."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from operator import attrgetter
from typing import Any

import msgspec
from markupsafe import Markup

from opencode_report.outputs.views.counting import Filter
from opencode_report.outputs.views.listing import Listing
from opencode_report.storage.reader import AuditReader
from opencode_report.utils.grouping import group_by

Macro = Callable[..., Markup]
encode_json = msgspec.json.Encoder(enc_hook=str).encode  # The hook converts `Markup` to `str`.


class ListingRows:
    """The rows of `listing`, read on first use. Their HTML is not cached."""

    def __init__(self, listing: Listing, reader: AuditReader, get_macro: Callable[[str], Macro]) -> None:
        self.listing, self._reader, self._get_macro = listing, reader, get_macro
        self.has_repos = "repo" in listing.scope
        self._counts: dict[tuple[str, ...], Counter[object]] = {}
        self._sql_by_column: dict[str, str] = {}

    @cached_property
    def all_rows(self) -> list[Any]:
        return list(self._reader.query_rows(self.listing.build_sql()))

    @cached_property
    def rows_by_team(self) -> dict[str, list[Any]]:
        return group_by(self.all_rows, attrgetter("team"))

    def select_by(self, column: str, value: object) -> list[Any]:
        """Query the rows in which `column`, which should be indexed, equals `value`."""
        if column not in self._sql_by_column:
            self._sql_by_column[column] = self.listing.build_sql(f"{column} is ?")
        return list(self._reader.query_rows(self._sql_by_column[column], [value]))

    def count_matches(self, where: Filter) -> int:
        """Count the rows that match `where`, which may use only equality."""
        columns, values = tuple(where), tuple(where.values())
        if columns not in self._counts:
            self._counts[columns] = Counter(self._get_values(*columns))
        return self._counts[columns][values if len(values) > 1 else values[0]]

    def get_distinct(self, *columns: str) -> list[Any]:
        return list(dict.fromkeys(self._get_values(*columns)))

    def to_json(self) -> bytes:
        """Return all rows by column, with the values that `report.js` filters and sorts by."""
        listing = self.listing
        names = filter(None, [*listing.scope, *listing.facets, *(heading.sort_column for heading in listing.headings)])
        columns = {name: _encode_column(self._get_values(name)) for name in names}
        interned: dict[str, str] = {}  # Equal cells share one string, to save memory.
        # `Markup.split` would wrap every piece.
        rows = (str.split(html, "</td>") for html in map(self._get_macro(listing.macro), self.all_rows))
        cell_columns = zip(*(tuple(map(interned.setdefault, cells, cells)) for cells in rows), strict=True)
        groups = {getattr(row, listing.group_column): row for row in self.all_rows} if listing.group_column else {}
        headings = [(key, self._render_heading(row)) for key, row in groups.items()]
        return encode_json({"columns": columns, "cells": list(map(_encode_column, cell_columns)), "headings": headings})

    def render_table_body(self, rows: list[Any], render_owner: Macro | None) -> Markup:
        """Render `rows` as `renderRows` in report.js does. `render_owner` renders each row's first cell."""
        parts: list[str] = []
        render_row, column, group = self._get_macro(self.listing.macro), self.listing.group_column, None
        for row in rows:
            if column and getattr(row, column) != group:
                group = getattr(row, column)
                parts.append(self._render_heading(row))
            parts += ["<tr>", render_owner(row.repo, row.team) if render_owner else "", render_row(row), "</tr>\n"]
        return Markup("".join(parts))

    def render_cards(self, rows: list[Any]) -> Markup:
        return Markup("".join(map(self._get_macro(self.listing.macro), rows)))

    def _render_heading(self, row: Any) -> Markup:
        return self._get_macro(f"{self.listing.group_column}_heading")(row)

    def _get_values(self, *columns: str) -> Iterator[Any]:
        return map(attrgetter(*columns), self.all_rows)


def _encode_column(column: Iterable[Hashable]) -> dict[str, list[Any]]:
    """Dictionary-encode `column`: the value of row `n` is `values[codes[n]]`."""
    indexes: dict[Hashable, int] = {}
    codes = [indexes.setdefault(value, len(indexes)) for value in column]
    return {"values": list(indexes), "codes": codes}
