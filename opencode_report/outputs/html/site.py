"""The report's pages, and the context of their templates."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, cached_property, lru_cache, partial
from typing import Any, NamedTuple

from markupsafe import Markup

from opencode_report.autofix.fix_command import CONFIG_PLACEHOLDER
from opencode_report.outputs.glossary import GLOSSARY
from opencode_report.outputs.html.action_plan import Action, build_action_plan, render_fix_command
from opencode_report.outputs.html.diffs import DiffBuilder
from opencode_report.outputs.html.links import ReportLinks
from opencode_report.outputs.html.repo_page import REPO_PAGE, Section
from opencode_report.outputs.html.rows import ListingRows, Macro, encode_json
from opencode_report.outputs.html.templating import CompiledTemplates, compile_templates, create_environment
from opencode_report.outputs.views import addresses, counting, report_queries
from opencode_report.outputs.views.figures import FIGURES, TILES
from opencode_report.outputs.views.report_listings import LISTINGS, TOOLS
from opencode_report.storage.in_memory import HOME_NAME
from opencode_report.storage.reader import AuditReader
from opencode_report.storage.schema.repos import RepoRow
from opencode_report.utils.grouping import group_by

# The navigation tabs, by group. Each tab's key names a template, and the page `KEY.html`.
TOPIC_GROUPS = {
    "Fleet": {"index": "Overview", "repositories": "Repositories", "findings": "Findings", "changes": "Changes"},
    "Policy": {"risk": "Risk", "standard": "Standard"},
    "Content": {"naming": "Naming", "shadowing": "Shadowing", "coverage": "Coverage", "drift": "Drift"},
    "Tools": {"tools": "Other tools", "versions": "Moving to {other}"},
}
TOPICS = {name: title for group in TOPIC_GROUPS.values() for name, title in group.items()}


class Page(NamedTuple):
    address: str
    title: str
    template: str
    subject: Any = None  # The row of its repository, team or family.


class Site:
    def __init__(self, reader: AuditReader, is_single_file: bool, templates: CompiledTemplates | None = None) -> None:
        self._reader = reader
        self.scan = next(reader.query_rows("select * from scan"))
        self.links = ReportLinks(reader, is_single_file)
        self.topics = {name: title.format(other=self.scan.other) for name, title in TOPICS.items()}
        self._get_macro = cache(self._load_macro)
        self.lists = {name: ListingRows(listing, reader, self._get_macro) for name, listing in LISTINGS.items()}
        self.totals = {name: counting.count_rows(reader.db, tile) for name, tile in TILES.items()}
        self.compute_chart = cache(lambda name, team: counting.compute_chart(reader.db, FIGURES[name], team))
        self.render_fix_command = partial(render_fix_command, scan=self.scan)
        self.has_settings_file = CONFIG_PLACEHOLDER in (self.scan.fix_options or "")
        # These fragments repeat on many pages or in many rows.
        self.render_header = cache(lambda topic, dashboard: self.render("header", topic=topic, dashboard=dashboard))
        self.render_table_head = cache(lambda name, has_owner: self._get_macro("table_head")(LISTINGS[name], has_owner))
        self.render_reach_cells = lru_cache(4096)(lambda pattern: self._get_macro("reach_cells")(pattern))
        self._environment = create_environment(self.links.render_file, templates or compile_templates())
        self._environment.globals.update(
            site=self,
            links=self.links,
            lists=self.lists,
            addresses=addresses,
            diffs=DiffBuilder(reader, self.scan.has_text),
            GLOSSARY=GLOSSARY,
            TILES=TILES,
            TOOLS=TOOLS,
            TOPIC_GROUPS=TOPIC_GROUPS,
        )

    def iter_topic_pages(self) -> Iterator[Page]:
        for name, title in self.topics.items():
            yield Page(f"{name}.html", title, name)
        yield Page("directory.html", "All pages", "directory")

    def iter_team_pages(self) -> Iterator[Page]:
        for row in self.lists["teams"].all_rows:
            if row.team:
                yield Page(addresses.get_team_page(row.team), f"Team {row.team}", "team", row)

    def iter_detail_pages(self) -> Iterator[Page]:
        """Yield the pages of repositories, most errors first, and then those of families."""
        for row in self.lists["repos"].all_rows:
            yield Page(addresses.get_repo_page(row.repo), row.repo, "repo", row)
        if self.has_home:
            yield Page(addresses.get_repo_page(None), HOME_NAME, "repo", RepoRow(repo=""))
        for row in self.lists["families"].all_rows:
            yield Page(addresses.get_family_page(row.family), row.family, "family", row)

    def render_article(self, page: Page) -> Markup:
        return self.render(page.template, page=page, row=page.subject)

    def render(self, template: str, **values: Any) -> Markup:
        return Markup(self._environment.get_template(f"{template}.html").render(values))

    def iter_data(self) -> Iterator[tuple[str, bytes]]:
        """Yield the JSON that `report.js` loads on demand: listings, charts by team, and the repositories' cells."""
        owners: dict[tuple[str | None, str | None], None] = {}
        for name, rows in self.lists.items():
            if rows.listing.page and rows.all_rows:
                yield name, rows.to_json()
                if rows.has_repos:
                    owners |= dict.fromkeys(rows.get_distinct("repo", "team"))
        yield from (
            (f"chart-{name}", encode_json(self._render_team_charts(name))) for name in FIGURES if self.links.teams
        )
        yield "owners", encode_json([(*owner, self.links.render_owner(*owner)) for owner in owners])

    def _render_team_charts(self, name: str) -> list[tuple[str, Markup]]:
        """Return each team that has data for the figure `name`, with its chart."""
        render_chart = self._environment.get_template("parts.html").module.render_chart  # type: ignore[attr-defined]
        teams = self.links.teams if self.compute_chart(name, "") else []
        return [(team, render_chart(name, chart)) for team in teams if (chart := self.compute_chart(name, team))]

    @cached_property
    def requirements(self) -> list[Any]:
        """The columns of the compliance matrices."""
        return list(self._reader.query_rows(report_queries.REQUIREMENTS))

    @cached_property
    def has_home(self) -> bool:
        return any(self._reader.query_rows(f"{report_queries.HOME_ROWS} limit 1"))

    @cached_property
    def _rules(self) -> dict[str, Any]:
        return {row.rule: row for row in self._reader.query_rows("select * from rules")}

    def build_action_plan(self, team: str | None) -> list[Action]:
        """Return the action plan of `team`, or of the fleet if `team` is None."""
        findings, unmet = (
            rows.rows_by_team.get(team, []) if team else rows.all_rows
            for rows in (self.lists["findings"], self.lists["unmet"])
        )
        return build_action_plan(findings, self._rules, unmet)

    @cached_property
    def latest_scans(self) -> list[str]:
        """The dates of the latest scan and, if there is one, of the scan before it."""
        return [
            row.date for row in self._reader.query_rows("select distinct date from history order by date desc limit 2")
        ]

    def select_repo_rows(self, repo: str | None) -> dict[str, list[Any]]:
        names = (panel.listing for section in REPO_PAGE for panel in section.panels)
        return {name: self.lists[name].select_by("repo", repo) for name in names}

    @staticmethod
    def get_nonempty_sections(repo_rows: dict[str, list[Any]]) -> list[Section]:
        return [section for section in REPO_PAGE if any(repo_rows[panel.listing] for panel in section.panels)]

    def group_by_variant(self, family: str) -> list[list[Any]]:
        copies = self.lists["copies"].select_by("family", family)
        return list(group_by(copies, lambda copy: copy.variant).values())

    def _load_macro(self, name: str) -> Macro:
        template = "cards.html" if name.endswith("_card") else "rows.html"
        return getattr(self._environment.get_template(template).module, f"render_{name}")  # type: ignore[no-any-return]
