"""The `Inventory` that `scan()` and `load()` return."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from numbers import Number
from pathlib import Path
from typing import TYPE_CHECKING, Any

from opencode_report.errors import UsageError
from opencode_report.history.writer import ScanScope
from opencode_report.messages import join_with_conjunction
from opencode_report.outputs.copies import CopyFinder
from opencode_report.outputs.notebook.comparison import CopyComparison, compare_copies
from opencode_report.outputs.notebook.overview import format_overview, render_overview
from opencode_report.outputs.notebook.plots import Plots
from opencode_report.outputs.output_directory import check_not_published
from opencode_report.outputs.sqlite import save_scan
from opencode_report.outputs.terminal.scan import format_scan_summary
from opencode_report.storage import database, schema, sql
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.reader import MemoryReader
from opencode_report.storage.spool import Spool
from opencode_report.utils.suggestions import find_closest_match, validate_choice

if TYPE_CHECKING:
    import pandas as pd

    from opencode_report.outputs.notebook.table_view import TableView
    from opencode_report.outputs.publish.site import PublishedSite


def load(path: str | Path) -> Inventory:
    """Read a database that `scan`, `audit` or `to_sqlite` wrote."""
    return Inventory(database.load_tables(Path(path).expanduser()))


def _to_list(expected: Any) -> list[Any]:
    return [expected] if isinstance(expected, str) or not isinstance(expected, Iterable) else list(expected)


def _select_repos(repos: pd.DataFrame, criteria: dict[str, Any]) -> pd.DataFrame:
    """Return the rows of `repos` that match every item of `criteria`."""
    for column, value in criteria.items():
        cells = repos[validate_choice(column, list(repos.columns), "column")]
        matches = cells.dropna().map(value) if callable(value) else _matches_any(cells, value)
        repos = repos.loc[matches.index[matches.astype(bool)]]
    return repos


def _validate_text_values(cells: pd.Series, expected: Any) -> None:
    """Raise a `UsageError` for a string in `expected` that is neither in `cells` nor in the column's enum."""
    enum_values = {column.name: column.enum_values for column in schema.get_columns("repos")}.get(str(cells.name))
    choices = enum_values or sorted(set(map(str, cells.dropna())))
    for value in _to_list(expected):
        if isinstance(value, str) and value not in choices:
            suggestion = find_closest_match(value, choices)
            hint = f" Did you mean '{suggestion}'?" if suggestion else ""
            listing = f"Its values: {join_with_conjunction(choices, 10)}." if choices else "The column is empty."
            raise UsageError(f"No repository has '{value}' in `{cells.name}`.{hint} {listing}")


def _matches_any(cells: pd.Series, expected: Any) -> pd.Series:
    """Return a mask of the `cells` that equal `expected` or an item of it. Labels are text, so 1 matches "1"."""
    values = _to_list(expected)
    non_null = [value for value in values if value is not None]
    is_text = cells.dtype == "str"
    if not is_text and (text := next((value for value in non_null if isinstance(value, str)), None)):
        raise UsageError(f"`{cells.name}` holds numbers or booleans, so it cannot equal the text '{text}'.")
    matches = cells.isna() if None in values else cells.isin([])
    for value in non_null:
        matches |= _equals_label(cells, value) if is_text else cells.isin([value])
    return matches


def _equals_label(labels: pd.Series, value: object) -> pd.Series:
    import pandas as pd

    if isinstance(value, bool):
        return labels.str.lower() == str(value).lower()
    if isinstance(value, Number):
        return pd.to_numeric(labels, errors="coerce") == value
    return labels == str(value)


def publish(
    db: str | Path, folder: str | Path = "site", *, with_text: bool = False, with_home: bool = False
) -> PublishedSite:
    """Load a database and publish it, as `Inventory.publish` does."""
    fleet = Inventory(database.load_tables(Path(db).expanduser(), Spool()))
    return fleet.publish(folder, with_text=with_text, with_home=with_home)


class _Table:
    """A table as a DataFrame, built when it is first used."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, self.__doc__ = name, schema.get_description(name)

    def __get__(self, inventory: Inventory, owner: type) -> pd.DataFrame:
        if inventory is None:
            return self
        from opencode_report.storage.frames import build_dataframe

        vars(inventory)[self.name] = table = build_dataframe(inventory._tables, self.name)
        return table


class Inventory:
    """A scanned fleet, with each table as a DataFrame.

    The DataFrames are copies. If you change one, the reports and files that the methods write stay the same.
    """

    repos = _Table()
    findings = _Table()
    instructions = _Table()
    skills = _Table()
    agents = _Table()
    permissions = _Table()
    commands = _Table()
    configs = _Table()
    config_values = _Table()
    extensions = _Table()
    components = _Table()
    unread = _Table()
    shadowing = _Table()
    coverage = _Table()
    drift = _Table()
    rollout = _Table()
    compliance = _Table()
    what_if = _Table()
    reach = _Table()
    history = _Table()
    events = _Table()
    rules = _Table()
    scan = _Table()

    def __init__(self, tables: Tables, scope: ScanScope | None = None) -> None:
        self._tables = tables
        self._scope = scope or ScanScope()  # A filtered or loaded fleet cannot tell that a repository is gone.
        self._unfiltered = tables
        self._filters: list[dict[str, Any]] = []
        self.plot = Plots(tables)
        """The report's charts, such as `plot.coverage()`."""

    def filter(self, **criteria: Any) -> Inventory:
        """Return a smaller inventory with only the repositories that match, as in `filter(team="payments")`.

        Each keyword is a column of `repos`. Give it one value, a list of values, or a function that tests a value.
        A string that the whole fleet lacks raises `UsageError`, unless it is a value of the column's enum.
        """
        names = {None, *_select_repos(self.repos, criteria)["repo"]}
        whole_fleet = Inventory(self._unfiltered).repos if self._filters else self.repos
        for column in criteria.keys() & set(whole_fleet.columns):
            _validate_text_values(whole_fleet[column], criteria[column])
        filtered = Inventory(self._tables.filter_rows(lambda row: row.repo in names))
        filtered._unfiltered, filtered._filters = self._unfiltered, [*self._filters, criteria]
        return filtered

    def describe_columns(self, table: str, *columns: str) -> TableView:
        """Show the dtype and meaning of `columns`, or of every column of `table`, and the table that each joins."""
        from opencode_report.outputs.notebook.columns import describe_columns

        return describe_columns(getattr(self, validate_choice(table, schema.TABLES, "table")), table, columns)

    def may(self, tool: str, argument: str = "") -> pd.DataFrame:
        """Say for each agent in `permissions` whether it may make a call, as in `may("bash", "git push")`.

        `action` is allow, ask, deny or unknown. `rule_action`, `rule_resource`, `path` and `line` give the rule that
        decides, which has no path if it is built into OpenCode. If the agent may not make the call without asking,
        `via` lists, as JSON, the subagents that it can start and that may.
        """
        from opencode_report.api.may import build_may_frame

        return build_may_frame(self._tables, tool, argument)

    def diff(self, row: Any) -> CopyComparison:
        """Show how the two copies that a row is about differ.

        For a row of `shadowing`, the diff goes from the loser to the winner. For a row of `drift`, it goes from
        variant 1 of the family to that copy, even if `filter` has left out the repository with variant 1.
        """
        return compare_copies(self._unfiltered, self._copies, row)

    @cached_property
    def _copies(self) -> CopyFinder:
        return CopyFinder(MemoryReader(self._unfiltered))

    def to_sqlite(self, path: str | Path) -> Path:
        """Save the tables in a SQLite database, and return its path. An existing database keeps its history."""
        path = Path(path).expanduser()
        check_not_published(path.parent)
        if dropped := self._find_dropped_repos(path):
            raise UsageError(
                f"This inventory is filtered, so saving it to {path} would drop the rows of "
                f"{join_with_conjunction(sorted(dropped), 3)}. Save it to another file."
            )
        save_scan(self._tables, path, self._scope)
        return path

    def _find_dropped_repos(self, path: Path) -> set[str]:
        """Return the repositories of the database at `path` that this inventory lacks because of `filter`."""
        if not path.exists():
            return set()
        with database.open_connection(path, "write") as db:
            if not database.contains_audit(db, path):
                return set()
        with database.open_for_reading(path) as db:
            stored = Inventory(Tables(repos=list(sql.select_rows(db, "repos")), scan=list(sql.select_rows(db, "scan"))))
        missing = {row.repo for row in stored._tables.repos} - {row.repo for row in self._tables.repos}
        if stored._tables.scan[0].date == self._tables.scan[0].date:
            return missing
        matching = stored.repos
        for criteria in self._filters:  # A stored repository that matches every filter has changed since that scan.
            matching = _select_repos(matching, criteria)
        return missing - set(matching["repo"])

    def to_html(self, folder: str | Path, *, single_file: bool = False) -> Path:
        """Write the HTML report into a directory, and return the page to open. `single_file` makes it one page."""
        from opencode_report.outputs.html.pages import write_report

        return write_report(self._tables, Path(folder).expanduser(), single_file)

    def export(self, folder: str | Path, format: str = "csv") -> None:
        """Write one file for each table into a directory. `format` is csv, json or parquet.

        With `format="cyclonedx"`, write one bill of materials for each repository instead.
        """
        from opencode_report.outputs.export.files import export_tables

        export_tables(self._tables, Path(folder).expanduser(), format)

    def publish(self, folder: str | Path, *, with_text: bool = False, with_home: bool = False) -> PublishedSite:
        """Write a directory that Datasette can serve without this package. The result prints how to deploy it.

        The text of the scanned files and the items of a home directory are left out, unless you ask for them.
        """
        from opencode_report.outputs.publish.site import publish_site

        return publish_site(self._tables, Path(folder).expanduser(), with_text=with_text, with_home=with_home)

    def summary(self) -> str:
        """Return the summary that the `scan` and `audit` commands print, with a terminal's colour codes."""
        return "\n".join(format_scan_summary(self._tables))

    @property
    def unreadable(self) -> dict[str, str]:
        """Each repository that could not be read, with the cause and the remedy."""
        return self._tables.get_read_errors()

    def __repr__(self) -> str:
        return format_overview(self._tables)

    def _repr_html_(self) -> str:
        return render_overview(self._tables)
