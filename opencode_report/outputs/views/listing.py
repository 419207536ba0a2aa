"""The declaration of a list of rows, for both the report and the dashboard."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from opencode_report.outputs.views.counting import Filter, build_condition


class Selection(Struct, frozen=True):
    """The rows of `listing` that belong to one row of another listing."""

    listing: str
    key_columns: Sequence[str]  # The other row's columns that become parameters or filters of `listing`.
    where: Filter = {}
    title: str = ""  # The heading on a row's page. Defaults to the title of `listing`.


class Heading(NamedTuple):
    label: str
    sort_column: str = ""  # Set for numeric columns only.


class Listing(Struct, frozen=True):
    """A query, and how the report and the dashboard present its rows."""

    title: str
    source: str  # A table name or a SELECT. On the dashboard it may take `:team`, which is empty for all teams.
    description: str = ""
    columns: str = "*"  # Space-separated columns of `source` and keys of `computed`.
    computed: Mapping[str, str] = {}  # SQL expressions by column name.
    where: Filter = {}
    order: str = ""

    # The dashboard renders each cell by its column name.
    counts: Mapping[str, Selection] = {}  # For a numeric column, the rows that each value counts.
    opens_files: bool = False  # Whether `kind`, `repo`, `path` and `name` identify a definition or instruction file.
    hidden: Sequence[str] = ()  # Columns that only links and the CSV use.

    # The report renders each row with a macro from its `rows.html` or `cards.html`.
    macro: str = ""
    headings: Sequence[Heading] = ()  # If empty, the rows are cards instead of a table.
    page: str = ""  # The topic page that lists all rows. If empty, only repository pages show the list.
    facets: Sequence[str] = ()  # Columns that a URL can filter by, in addition to `scope`.
    group_column: str = ""  # When its value changes, the macro `render_COLUMN_heading` renders a heading.
    scope: Sequence[str] = ("repo", "team")  # Omits the columns that one row spans several values of.

    @property
    def table(self) -> str | None:
        return self.source if self.source.isidentifier() else None

    @property
    def projection(self) -> str:
        """The SELECT list."""
        return ", ".join(
            f"{self.computed[name]} as {name}" if name in self.computed else name if name == "*" else f"[{name}]"
            for name in self.columns.split()
        )

    def build_sql(self, condition: str = "") -> str:
        """Return the query for the rows that match `where` and the SQL `condition`."""
        conditions = " and ".join(filter(None, [build_condition(self.where) if self.where else "", condition]))
        if not (self.table or conditions or self.order):
            return self.source
        clauses = {
            "select": self.projection,
            "from": self.table or f"({self.source})",
            "where": conditions,
            "order by": self.order,
        }
        return " ".join(f"{keyword} {sql}" for keyword, sql in clauses.items() if sql)
