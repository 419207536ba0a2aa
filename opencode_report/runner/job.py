"""The input and output of a worker."""

from __future__ import annotations

from datetime import datetime
from enum import Enum, auto

from msgspec import Struct

from opencode_report.autofix.result import Repair
from opencode_report.diagnostics.fix import FixRequest
from opencode_report.rules.queries import list_enabled_queries
from opencode_report.settings import RepoFacts, Settings
from opencode_report.sources.catalog.items import Catalog
from opencode_report.sources.lists import LabelIndex
from opencode_report.storage.in_memory import Tables


class Purpose(Enum):
    """What a scan is for, which decides what it may leave out."""

    INVENTORY = auto()  # It leaves nothing out.
    FINDINGS = auto()  # `check` and `fix` need neither what-if nor history.
    DIFF = auto()  # `diff` needs a snapshot, but neither what-if nor the nested repositories.


class ShownFindings(Struct, frozen=True):
    """Which findings the caller shows. Verifying fixes is slow, so it is done only for those."""

    notes: bool = True
    baseline: frozenset[str] | None = None  # The fingerprints of known findings, or None if those are shown too.


class Job(Struct, frozen=True):
    """The inputs that are the same for every repository of a scan."""

    settings: Settings
    date: str
    history_dates: tuple[datetime, ...] = ()  # the dates to read from git history
    home_digest: str = ""
    purpose: Purpose = Purpose.INVENTORY
    has_own_settings: bool = False  # The settings are one repository's, and not for those nested in it.
    fix: FixRequest | None = None
    catalog: Catalog = Catalog()
    shown: ShownFindings | None = ShownFindings()  # None if no finding is shown
    label_index: LabelIndex = {}  # Empty unless the settings select by a column of the repository list.
    base_facts: RepoFacts | None = None  # Those of a change's base, which replace what the scanned files say.

    @property
    def needs_every_table(self) -> bool:
        """True for an inventory, and whenever a query is enabled, because a query may read any table."""
        return self.purpose == Purpose.INVENTORY or bool(list_enabled_queries(self.settings))

    @property
    def findings_only(self) -> bool:
        return self.purpose == Purpose.FINDINGS and not self.needs_every_table

    @property
    def for_diff(self) -> bool:
        return self.purpose == Purpose.DIFF


class NestedRepository(Struct):
    """A repository that was found inside another."""

    path: bytes  # It need not be valid UTF-8.
    is_excluded: bool
    commit: str | None = None  # as in `Target`


class RepoResult(Struct):
    """The result for one repository."""

    tables: Tables
    host: str | None = None
    nested: list[NestedRepository] = []
    notice: str | None = None
    repair: Repair | None = None  # Only if the job asks for fixes.
