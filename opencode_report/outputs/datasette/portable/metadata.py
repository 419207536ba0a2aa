"""Registers table metadata and named queries with Datasette. The user's configuration takes precedence."""

from __future__ import annotations

from typing import Any

from .audits import IS_DATASETTE_1, ServedAudit

_HIDDEN = {table: {"hidden": True} for table in ("_catalog", "_snapshots", "_public_forms")}
_SORT_KEYS = {"sort", "sort_desc"}
_SOURCE = "opencode-report"  # It marks our named queries in Datasette 1.0.


async def register_metadata(datasette: Any, audit: ServedAudit) -> None:
    """Call Datasette 1.0's setters. Datasette 0.65 calls the `get_metadata` and `canned_queries` hooks instead."""
    if not IS_DATASETTE_1:
        audit.overridden_queries = set(_get_user_metadata(audit, "queries"))
        return
    datasette.config = datasette.config or {}
    configs = datasette.config.setdefault("databases", {}).setdefault(audit.name, {}).setdefault("tables", {})
    for table, table_metadata in _build_table_metadata(audit, configs).items():
        options = {key: value for key, value in table_metadata.items() if key not in ("description", "columns")}
        configs[table] = options | configs.get(table, {})
    for table, table_metadata in audit.catalog["tables"].items():
        await _set_descriptions(datasette, audit.name, table, table_metadata)
    for name, query in audit.queries.items():
        existing = await datasette.get_query(audit.name, name)
        if existing and existing.source != _SOURCE:
            audit.overridden_queries.add(name)
        else:
            await datasette.add_query(audit.name, name, query["sql"], title=query["title"], source=_SOURCE)


async def _set_descriptions(datasette: Any, database: str, table: str, table_metadata: dict[str, Any]) -> None:
    if not {"description", "description_html"} & (await datasette.get_resource_metadata(database, table)).keys():
        await datasette.set_resource_metadata(database, table, "description", table_metadata["description"])
    for column, description in table_metadata["columns"].items():
        if "description" not in await datasette.get_column_metadata(database, table, column):
            await datasette.set_column_metadata(database, table, column, "description", description)


def build_metadata(audit: ServedAudit) -> dict[str, Any]:
    """Return the database's metadata for Datasette 0.65, which merges the user's metadata over it."""
    return {"tables": _build_table_metadata(audit, _get_user_metadata(audit, "tables"))}


def build_facet_metadata(audit: ServedAudit) -> dict[str, Any]:
    return {"tables": {name: {"facets": table["facets"]} for name, table in audit.catalog["tables"].items()}}


def _get_user_metadata(audit: ServedAudit, key: str) -> dict[str, Any]:
    return audit.user_metadata.get("databases", {}).get(audit.name, {}).get(key) or {}


def _build_table_metadata(audit: ServedAudit, user_tables: dict[str, Any]) -> dict[str, Any]:
    """Return each table's metadata, without a sort order if `user_tables` sets one."""
    tables: dict[str, Any] = audit.catalog["tables"] | _HIDDEN
    for table, options in user_tables.items():
        if table in tables and _SORT_KEYS & options.keys():
            tables[table] = {key: value for key, value in tables[table].items() if key not in _SORT_KEYS}
    return tables
