"""Keeps a change from hiding behind the base's exclusions and suppressions.

An excluded directory such as `docs/**` is harmless until a change makes OpenCode load a file from it, through a symlink
or a config. The exemption does not hold for such a change.
"""

from __future__ import annotations

from collections.abc import Callable

from msgspec.structs import replace

from opencode_report.analysis.layout import Exclusions
from opencode_report.loaders.opencode.names import TOOL_DIRECTORIES
from opencode_report.settings import Settings
from opencode_report.storage.in_memory import FILE_TABLES, Tables
from opencode_report.utils.patterns import matches_path


def drop_path_exemptions(settings: Settings) -> Settings:
    """Return `settings` without path exemptions. Exclusions by bare name stay, as they never cover a loaded file."""
    return _drop_exemptions(settings, lambda pattern: not Exclusions([pattern]).names, lambda pattern: pattern != "*")


def drop_abused_exemptions(settings: Settings, before: Tables, after: Tables) -> Settings:
    """Drop the exemptions that cover newly loaded files. `before` and `after` must be scanned without exemptions."""
    newly_reached = _find_files_loaded_at_root(after) - _find_files_loaded_at_root(before)

    def is_abused(covers: Callable[[str], bool]) -> bool:
        return any(covers(file) and not (covers(path) and _is_standard_location(path)) for path, file in newly_reached)

    return _drop_exemptions(
        settings,
        lambda pattern: is_abused(Exclusions([pattern]).match_path),
        lambda pattern: pattern != "*" and is_abused(lambda path: matches_path(path, pattern)),
    )


def _find_files_loaded_at_root(tables: Tables) -> set[tuple[str, str]]:
    """Return the path by which OpenCode reaches each file from the root, paired with its real path."""
    rows = (row for table in FILE_TABLES for row in tables.get_rows(table) if row.folder == ".")
    return {(row.path, row.link_target or row.path) for row in rows}


def _is_standard_location(path: str) -> bool:
    top, _, rest = path.partition("/")
    return not rest or top in TOOL_DIRECTORIES


def _drop_exemptions(
    settings: Settings, drops_exclusion: Callable[[str], bool], drops_suppression: Callable[[str], bool]
) -> Settings:
    return replace(
        settings,
        exclude=tuple(pattern for pattern in settings.exclude if not drops_exclusion(pattern)),
        extend_exclude=tuple(pattern for pattern in settings.extend_exclude if not drops_exclusion(pattern)),
        suppress=tuple(entry for entry in settings.suppress if not drops_suppression(entry.path)),
    )
