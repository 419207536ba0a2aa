"""Which instructions reach each package and directory."""

from __future__ import annotations

from opencode_report.analysis.layout import StartDirectory
from opencode_report.enums import Coverage
from opencode_report.faults import LoadOutcome
from opencode_report.loaders.files import read_content
from opencode_report.loaders.opencode.instructions import AGENTS
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.storage.schema.repos import CoverageRow


def build_coverage_rows(setups: dict[StartDirectory, LoadedConfiguration]) -> list[CoverageRow]:
    rows: dict[StartDirectory, CoverageRow] = {}
    for start_directory, setup in setups.items():
        if start_directory.is_package or start_directory.instruction_names or not start_directory.parent:
            state, nearest = _classify_coverage(setup)
            directory = setup.start.directory.display_path
            rows[start_directory] = CoverageRow(
                folder=directory, state=state, nearest=nearest, is_package=start_directory.is_package
            )
        enclosing = [rows[outer] for outer in start_directory.iter_ancestry() if outer in rows]
        enclosing[0].own_files += start_directory.own_files
        for row in enclosing:
            row.files += start_directory.own_files
    return list(rows.values())


def _classify_coverage(setup: LoadedConfiguration) -> tuple[Coverage, str | None]:
    sent = setup.profile.instructions.filter_sent(setup.find_named_instructions())
    if agents := next((file for file in sent if file.name == AGENTS), None):
        return Coverage.OWN if agents.directory is setup.start.directory else Coverage.INHERITED, agents.display_path
    if other := next((file for file in sent or setup.listed_files if read_content(file) != b""), None):
        return Coverage.FALLBACK, other.display_path
    # A file that a config names outside the repository is assumed to exist, as a symlink's target is.
    unfollowed = (fault.code for fault in setup.faults if fault.effect in (LoadOutcome.OUTSIDE, LoadOutcome.REMOTE))
    return Coverage.FALLBACK if any(code.startswith("instructions:") for code in unfollowed) else Coverage.NONE, None
