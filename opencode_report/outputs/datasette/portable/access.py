"""Permission checks. A plugin's pages and named queries are public unless the plugin asks Datasette."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .audits import IS_DATASETTE_1, ServedAudit


class Access:
    """The permissions of `actor` in one audit database."""

    def __init__(self, datasette: Any, actor: Any, audit: ServedAudit) -> None:
        self._datasette, self._actor, self._audit = datasette, actor, audit
        self._decisions: dict[tuple[str, ...], bool] = {}

    async def can_view_tables(self, tables: Iterable[str]) -> bool:
        return all([await self.is_allowed("view-table", table) for table in tables])

    async def can_view_sources(self, sql: str) -> bool:
        """Return whether the actor may view every table that `sql`, a query of the catalog, reads."""
        return await self.can_view_tables(self._audit.statements[sql].tables)

    async def can_view_listing(self, name: str) -> bool:
        listing = self._audit.catalog["listings"].get(name)
        if not listing or not await self.can_view_sources(listing["sql"]):
            return False
        return name not in self._audit.catalog["queries"] or await self.is_allowed("view-query", name)

    async def is_allowed(self, action: str, *child: str) -> bool:
        """Return whether `action` is allowed on the database, or on its table or query `child`."""
        if (key := (action, *child)) not in self._decisions:
            self._decisions[key] = await self._check_permission(action, *child)
        return self._decisions[key]

    async def _check_permission(self, action: str, *child: str) -> bool:
        datasette, database = self._datasette, self._audit.name
        if IS_DATASETTE_1:
            from datasette.resources import DatabaseResource, QueryResource, TableResource

            resource_type = {"view-table": TableResource, "view-query": QueryResource}.get(action, DatabaseResource)
            return bool(
                await datasette.allowed(action=action, resource=resource_type(database, *child), actor=self._actor)
            )
        checks = [(action, (database, *child) if child else database), ("view-database", database), "view-instance"]
        is_visible, _ = await datasette.check_visibility(self._actor, permissions=checks)
        return bool(is_visible)
