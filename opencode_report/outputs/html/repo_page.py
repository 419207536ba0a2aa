"""The sections of a repository page. Each panel names a listing of `views/report_listings.py`."""

from typing import NamedTuple


class Panel(NamedTuple):
    """One collapsible listing on a repository page."""

    listing: str
    title: str
    max_expanded_rows: int = 0  # With more rows, the panel starts collapsed.


class Section(NamedTuple):
    anchor: str
    title: str
    panels: list[Panel]


_FINDINGS = [
    Panel("errors", "Errors", 50),
    Panel("warnings", "Warnings", 50),
    Panel("notes", "Notes"),
    Panel("suppressed-findings", "Suppressed findings"),
]
_SHARED_NAMES = [
    Panel("conflicts", "Conflicts, where a different definition wins", 12),
    Panel("hidden-files", "Hidden instruction files", 3),
    Panel("merged", "Merged, disabled or without a slash command"),
    Panel("duplicates", "Symlinks and identical copies"),
]
_LOADED_FILES = [
    Panel("instructions", "Instruction files", 12),
    Panel("skills", "Skills", 12),
    Panel("agents", "Agents", 12),
    Panel("commands", "Commands", 12),
    Panel("configs", "Configs"),
]
_UNUSED_FILES = [
    Panel("not-loaded", "Files that OpenCode finds but does not use", 5),
    Panel("unread", "Reasons why other files are never looked at", 3),
    Panel("excluded", "Files that the audit excludes, such as fixtures and vendored code"),
]
_SHARING = [
    Panel("folders", "The instructions that reach each directory", 24),
    Panel("outdated", "Instruction files by commits since their last change"),
    Panel("reach", "Which tool gets which file"),
    Panel("rollout", "Items of the catalogue", 12),
    Panel("copies", "Definitions that other repositories also have"),
]
_RISKS = [
    Panel("extensions", "Extensions", 5),
    Panel("ci-jobs", "CI jobs that run OpenCode", 5),
    Panel("components", "Packages and other sources"),
    Panel("permissions", "What each agent may do"),
    Panel("delegation", "What agents can do through a subagent"),
]
_OTHER_VERSION = [Panel("moves", "What would change", 12), Panel("wider", "With a wider instruction search")]

REPO_PAGE = [
    Section("to-fix", "To fix", _FINDINGS),
    Section("standard", "The standard", [Panel("requirements", "Requirements", 12)]),
    Section("shared-names", "Shared names", _SHARED_NAMES),
    Section("loads", "What loads", _LOADED_FILES),
    Section("does-not-load", "What does not load", _UNUSED_FILES),
    Section("risk", "Risk", _RISKS),
    Section("sharing", "Coverage and sharing", _SHARING),
    Section("other-version", "On the other version", _OTHER_VERSION),
    Section("history", "Changes", [Panel("events", "What changed between scans", 12)]),
]
