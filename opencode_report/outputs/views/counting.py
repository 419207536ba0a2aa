"""Computes tiles and charts from an audit database. `figures.py` declares them.

A filter uses the syntax of Datasette's query string, so one filter both counts rows and links to them.
"""

import sqlite3
from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

Filter = Mapping[str, str | int]  # The key is a column name followed by a key of `OPERATORS`.
PluralForms = Sequence[str]  # The singular, then the plural.

MAX_BARS = 8
OPERATORS = {"": "= {}", "__in": "in ({})", "__gt": "> {}", "__notnull": "is not null", "__isnull": "is null"}


class Tile(NamedTuple):
    """One headline number: how many rows of `table` match `where`."""

    table: str
    where: Filter
    label: PluralForms  # Follows the number.


class Figure(NamedTuple):
    """A chart's declaration. The database's `_catalog` holds it as JSON.

    A split has one bar for each of its `series`. A ranking has the longest bars, out of one for each value of `by`.
    A trend has one line for each of its `measures`.
    """

    shape: str  # split, ranking or trend
    table: str
    where: Filter
    unit: PluralForms
    title: PluralForms  # A template, with the fields that the `_compute_*` function of its shape fills in.
    description: str  # One sentence that says what is counted.
    series: Mapping[str, Sequence[str]]  # Each series has a color and a name.
    group_columns: Sequence[str] = ()  # The columns whose values make up a bar's filter.
    title_series: Sequence[str] = ()  # The series that a split's title counts.
    bar_unit: PluralForms = ()  # What each bar of a ranking is, such as a rule.
    label_sql: str = ""
    series_sql: str = ""
    tiebreak_sql: str = "null"  # Of two equally long bars, the one with the lower value comes first.
    sum_column: str = ""  # The column that a bar adds up. By default, a bar counts its rows.
    measures: Sequence[str] = ()  # A trend's SQL for each of its series.
    extra_tables: Sequence[str] = ()  # The other tables that its SQL reads.


# The key of each field of `Figure` in a database's catalog. A key must never change.
FIGURE_KEYS = {
    "shape": "shape",
    "table": "table",
    "where": "where",
    "unit": "unit",
    "title": "title",
    "description": "about",
    "series": "series",
    "group_columns": "by",
    "title_series": "highlighted",
    "bar_unit": "ranked",
    "label_sql": "label_sql",
    "series_sql": "series_sql",
    "tiebreak_sql": "importance_sql",
    "sum_column": "summed",
    "measures": "measures",
    "extra_tables": "also_reads",
}


class Bar(NamedTuple):
    label: str
    value: int
    color: str
    series: str  # The name of its series, such as "Error".
    where: Filter  # Exactly the rows of the figure's table that it counts.


class Line(NamedTuple):
    label: str
    color: str
    values: list[int]  # One for each of the chart's days.


class Chart(NamedTuple):
    """A figure with its numbers. It has either bars, or days and lines."""

    figure: Figure
    title: str
    where: Filter  # All the rows that the chart covers.
    bars: Sequence[Bar] = ()
    omitted: str = ""  # What a ranking does not show, such as "12 more rules".
    days: Sequence[str] = ()
    lines: Sequence[Line] = ()

    @property
    def max_value(self) -> int:
        """The maximum of a trend's y-axis, which starts at zero."""
        return max(max(line.values) for line in self.lines) or 1

    def get_points(self, line: Line) -> list[tuple[float, float]]:
        """Return the coordinates of `line` in the unit square."""
        days, max_value = [date.fromisoformat(day) for day in self.days], self.max_value
        x_values = [(day - days[0]) / (days[-1] - days[0]) for day in days]
        return list(zip(x_values, (value / max_value for value in line.values), strict=True))


def inflect(forms: PluralForms, number: int) -> str:
    return forms[0] if number == 1 else forms[1]


def format_quantity(number: int, unit: PluralForms) -> str:
    return f"{number:,} {inflect(unit, number)}"


def add_team_filter(where: Filter, team: str) -> Filter:
    """Return `where` restricted to `team`, or unchanged if `team` is empty."""
    return {**where, "team": team} if team else where


def quote_literal(value: str | int) -> str:
    """Return `value` as an SQL literal."""
    if isinstance(value, int):
        return str(value)
    return "'" + value.replace("'", "''").replace("\0", "' || char(0) || '") + "'"


def build_condition(where: Filter) -> str:
    """Return `where` as an SQL expression. The caller must have validated its keys."""
    conditions = []
    for key, value in where.items():
        column, separator, operator = key.partition("__")
        operands = str(value).split(",") if operator == "in" else [value]
        comparison = OPERATORS[separator + operator].format(", ".join(map(quote_literal, operands)))
        conditions.append(f"[{column}] {comparison}")
    return " and ".join(conditions) or "true"


def count_rows(db: sqlite3.Connection, tile: Tile, team: str = "") -> int:
    condition = build_condition(add_team_filter(tile.where, team))
    return int(db.execute(f"select count(*) from {tile.table} where {condition}").fetchone()[0])


def compute_chart(db: sqlite3.Connection, figure: Figure, team: str = "", max_bars: int = MAX_BARS) -> Chart | None:
    """Return the chart of `figure` for `team`, or None if it has no data."""
    where = add_team_filter(figure.where, team)
    if figure.shape == "ranking":
        return _compute_ranking(db, figure, where, max_bars)
    return (_compute_split if figure.shape == "split" else _compute_trend)(db, figure, where)


def _compute_split(db: sqlite3.Connection, figure: Figure, where: Filter) -> Chart | None:
    (column,) = figure.group_columns
    condition = build_condition(where)
    rows = db.execute(f'select "{column}", count(*) from {figure.table} where {condition} group by 1')
    counts = {str(key): number for key, number in rows}
    bars = [
        Bar(name, counts[key], color, name, {**where, column: key})
        for key, (color, name) in figure.series.items()
        if key in counts
    ]
    if not bars:
        return None
    part, whole = sum(counts.get(key, 0) for key in figure.title_series), sum(bar.value for bar in bars)
    (other,) = db.execute("select other from scan").fetchone()
    title = inflect(figure.title, part).format(part=f"{part:,}", whole=format_quantity(whole, figure.unit), other=other)
    return Chart(figure, title, where, bars)


def _compute_ranking(db: sqlite3.Connection, figure: Figure, where: Filter, max_bars: int) -> Chart | None:
    condition = build_condition(where)
    columns = ", ".join(figure.group_columns)
    measure = f"sum({figure.sum_column})" if figure.sum_column else "count(*)"
    sql = f"""select {figure.label_sql} as label, {measure} as value, {figure.series_sql}, {columns}
        from {figure.table} where {condition} group by {columns} order by value desc, {figure.tiebreak_sql}, label"""
    rows = db.execute(sql).fetchall()
    bars = []
    for label, value, series, *keys in rows[:max_bars]:
        color, name = figure.series[series]
        bars.append(Bar(label, value, color, name, {**where, **dict(zip(figure.group_columns, keys, strict=True))}))
    if not bars:
        return None
    title = inflect(figure.title, bars[0].value).format(
        label=bars[0].label, amount=format_quantity(bars[0].value, figure.unit)
    )
    omitted_count = len(rows) - len(bars)
    return Chart(
        figure,
        title,
        where,
        bars,
        f"{omitted_count:,} more {inflect(figure.bar_unit, omitted_count)}" if omitted_count else "",
    )


def _compute_trend(db: sqlite3.Connection, figure: Figure, where: Filter) -> Chart | None:
    """Sum each repository's deltas, so that a repository that a scan skipped keeps its last value."""
    condition = build_condition(where)
    measures = {name: f"coalesce({sql}, 0)" for name, sql in zip(figure.series, figure.measures, strict=True)}
    deltas = ", ".join(f'{sql} - lag({sql}, 1, 0) over by_repo as "{name}"' for name, sql in measures.items())
    totals = ", ".join(f'sum(sum("{name}")) over (order by day)' for name in measures)
    sql = f"""select day, {totals} from (
            select substr(date, 1, 10) as day, {deltas} from {figure.table}
            where repo in (select repo from repos where {condition}) window by_repo as (partition by repo order by date)
        ) group by day order by day"""
    rows = db.execute(sql).fetchall()
    if len(rows) < 2:
        return None
    days, *columns = zip(*rows, strict=True)
    lines = [
        Line(name, color, list(column)) for (color, name), column in zip(figure.series.values(), columns, strict=True)
    ]
    first, last = lines[0].values[0], lines[0].values[-1]
    movement = f"stayed at {last:,}" if len(set(lines[0].values)) == 1 else f"gone from {first:,} to {last:,}"
    title = inflect(figure.title, last).format(movement=movement, since=days[0])
    return Chart(figure, title, where, days=days, lines=lines)
