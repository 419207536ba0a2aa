"""Every bar counts the rows that its filter selects, as Datasette reads that filter."""

import pytest
from datasette.filters import Filters

from opencode_report.outputs.views import counting
from opencode_report.outputs.views.figures import FIGURES, TILES
from opencode_report.storage.reader import MemoryReader


@pytest.fixture
def db(demo):
    reader = MemoryReader(demo._tables)
    yield reader.db


def measure_with_datasette(db, table, where, measure="count(*)"):
    tests, values = Filters([(key, str(value)) for key, value in where.items()]).build_where_clauses(table)
    return db.execute(f"select {measure} from {table} where {' and '.join(['true', *tests])}", values).fetchone()[0]


@pytest.mark.parametrize("team", ["", "payments"])
def test_bars_and_tiles_count_the_rows_of_their_filters(db, team):
    for figure in FIGURES.values():
        chart = counting.compute_chart(db, figure, team)
        assert chart or team
        measure = f"sum({figure.sum_column})" if figure.sum_column else "count(*)"
        for bar in chart.bars if chart else ():
            assert measure_with_datasette(db, figure.table, bar.where, measure) == bar.value, bar
    for tile in TILES.values():
        assert measure_with_datasette(
            db, tile.table, counting.add_team_filter(tile.where, team)
        ) == counting.count_rows(db, tile, team)


def test_ranking_breaks_ties_and_counts_omitted_bars(db):
    db.execute("delete from findings where rowid not in (select min(rowid) from findings group by rule)")
    (rules,) = db.execute("select count(*) from findings where severity != 'note' and not suppressed").fetchone()
    chart = counting.compute_chart(db, FIGURES["findings"])
    assert "OpenCode does not start" in [bar.label for bar in chart.bars[:2]]
    assert chart.omitted == f"{rules - counting.MAX_BARS} more rules"


def test_titles_inflect(db):
    assert counting.compute_chart(db, FIGURES["coverage"]).title == "9 of 12 repositories have an AGENTS.md at the root"
    db.execute("delete from repos where rowid > (select min(rowid) from repos where root_state = 'own')")
    db.execute("delete from repos where root_state != 'own'")
    assert counting.compute_chart(db, FIGURES["coverage"]).title == "1 of 1 repository has an AGENTS.md at the root"
