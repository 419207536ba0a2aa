"""Builds the catalog: the JSON in a database's `_catalog` table, from which the plugin serves that database.

A published directory has its own copy of the plugin, which may be older than the last scan. So the keys below are a
file format: add keys, but never rename or remove one. `_catalog` is unrelated to a company's catalogue of definitions.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from typing import Any

from msgspec.structs import replace

from opencode_report.outputs.glossary import GLOSSARY
from opencode_report.outputs.views.counting import FIGURE_KEYS, Figure
from opencode_report.outputs.views.figures import FIGURES, TILES
from opencode_report.outputs.views.listing import Listing, Selection
from opencode_report.outputs.views.questions import BREAKDOWNS, QUESTION_GROUPS, QUESTIONS, STANDARD_QUESTIONS
from opencode_report.outputs.views.table_listings import LAYOUTS, RELATED, SEARCHES, TABLE_LISTINGS, RowLayout
from opencode_report.storage import schema
from opencode_report.storage.schema.base import FACET

_MAX_FACETS = 5  # Each facet costs one query per page view.


def build_catalog() -> dict[str, Any]:
    return upgrade_catalog({"tables": {table: _describe_table(table) for table in schema.TABLES}, "queries": {}})


def upgrade_catalog(stored: dict[str, Any]) -> dict[str, Any]:
    """Return this release's catalog for the tables and columns in `stored`, which may have an older format."""
    columns = {name: table["columns"] for name, table in stored["tables"].items()}
    listings = {
        name: _restrict_columns(listing, columns[name]) for name, listing in TABLE_LISTINGS.items() if name in columns
    }
    listings |= SEARCHES | RELATED | BREAKDOWNS | QUESTIONS
    queries = {name: {"title": question.title, "sql": question.build_sql()} for name, question in QUESTIONS.items()}
    return {
        "tables": stored["tables"],
        "is_older": not columns.keys() >= schema.TABLES.keys(),
        "queries": queries | stored["queries"],  # A stored query is used only if its listing needs a newer format.
        "groups": {heading: list(questions) for heading, questions in QUESTION_GROUPS.items()},
        "listings": {name: _serialize_listing(listing) for name, listing in listings.items()},
        "standard": list(STANDARD_QUESTIONS),
        "searches": list(SEARCHES),
        "pages": {table: _serialize_layout(layout) for table, layout in LAYOUTS.items()},
        "tiles": {
            name: {"table": tile.table, "where": tile.where, "words": tile.label}
            for name, tile in TILES.items()
            if _has_columns(columns, tile.table, tile.where)
        },
        "charts": {
            name: {key: getattr(figure, field) for field, key in FIGURE_KEYS.items()}
            for name, figure in FIGURES.items()
            if _has_columns(columns, figure.table, [*figure.where, *_list_used_columns(figure)])
        },
        "booleans": sorted(
            {column.name for table in schema.TABLES for column in schema.get_columns(table) if column.type is bool}
        ),
        "glossary": GLOSSARY,
    }


def _restrict_columns(listing: Listing, available: Collection[str]) -> Listing:
    names = [name for name in listing.columns.split() if name in available or name in listing.computed]
    return replace(listing, columns=" ".join(names))


def _list_used_columns(figure: Figure) -> set[str]:
    """Return the columns of its table that `figure` groups by or names in SQL."""
    words = re.findall(r"\w+", f"{figure.label_sql} {figure.series_sql} {figure.tiebreak_sql}")
    return {*figure.group_columns} | {column.name for column in schema.get_columns(figure.table)}.intersection(words)


def _has_columns(columns: Mapping[str, Collection[str]], table: str, filter_keys: Collection[str]) -> bool:
    return table in columns and all(key.partition("__")[0] in columns[table] for key in filter_keys)


def _serialize_listing(listing: Listing) -> dict[str, Any]:
    return {
        "title": listing.title,
        "sql": listing.build_sql(),
        "projection": listing.projection,
        "about": listing.description,
        "table": listing.table,
        "counts": {column: _serialize_selection(selection) for column, selection in listing.counts.items()},
        "opens_files": listing.opens_files,
        "hidden": listing.hidden,
    }


def _serialize_selection(selection: Selection) -> dict[str, Any]:
    return {
        "listing": selection.listing,
        "by": selection.key_columns,
        "where": selection.where,
        "title": selection.title,
    }


def _serialize_layout(layout: RowLayout) -> dict[str, Any]:
    related = list(map(_serialize_selection, layout.related))
    return {"keys": layout.keys, "heading": layout.heading, "facts": layout.facts, "related": related}


def _describe_table(table: str) -> dict[str, Any]:
    order = schema.TABLES[table].order
    # Datasette cannot facet the JSON in `tools`.
    facets = [column for column in schema.get_marked_columns(table, FACET) if column != "tools"]
    return {
        "description": schema.get_description(table).replace("`", ""),
        "columns": {column.name: column.description.replace("`", "") for column in schema.get_columns(table)},
        "facets": sorted(facets, key=lambda column: column not in ("team", "model"))[:_MAX_FACETS],
        "sort_desc" if order.startswith("-") else "sort": order.lstrip("-"),
        **({"label_column": schema.KEYS[table]} if table in schema.KEYS else {}),
    }
