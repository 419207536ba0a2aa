"""The team that CODEOWNERS makes responsible for a repository."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from opencode_report.loaders.files import read_content
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import Node

_CODEOWNERS_PATHS = (
    ".github/CODEOWNERS",
    "CODEOWNERS",
    "docs/CODEOWNERS",
    ".gitlab/CODEOWNERS",
    ".bitbucket/CODEOWNERS",
)
_CATCH_ALL = ("*", "**", "/", "/**", "**/*", "/**/*")  # `/*` matches only the files in the root.
_SECTION = compile_lazily(r"(?P<optional>\^)?\[(?P<name>[^\]]+)\](?:\[\d*\])?(?:\s|$)")
_HANDLE = compile_lazily(r"(?<=\s)@([\w./-]+)")


class _Entry(NamedTuple):
    pattern: str
    owner: str | None
    section: str
    is_optional: bool


def find_team(root: Node) -> str | None:
    """Return the catch-all owner, or else the most frequent one, without the name of the organisation."""
    data = next((data for path in _CODEOWNERS_PATHS if (data := read_content(root.join(path))) is not None), b"")
    entries = list(_parse_entries(data.decode("utf-8-sig", "replace")))
    owner = _find_catch_all_owner(entries) or _find_most_frequent_owner(entries)
    return owner.split("/", 1)[-1] if owner else None


def _parse_entries(text: str) -> Iterator[_Entry]:
    """Yield the entries of a CODEOWNERS file. A GitLab section heading can name a default owner for its entries."""
    section, is_optional, default_owner = "", False, None
    for raw_line in text.splitlines():
        line = raw_line.partition("#")[0].strip()
        if heading := _SECTION.match(line):
            section, is_optional = heading["name"].lower(), bool(heading["optional"])
            default_owner = _parse_owner(line)
        elif line and not line.startswith("!"):
            yield _Entry(line.split()[0], _parse_owner(line) or default_owner, section, is_optional)


def _parse_owner(line: str) -> str | None:
    """Return the first group in `line`, or else the first user."""
    handles: list[str] = _HANDLE.findall(line)
    groups = [handle for handle in handles if "/" in handle]
    return next(iter(groups or handles), None)


def _find_catch_all_owner(entries: list[_Entry]) -> str | None:
    """Return the catch-all owner of the first required section. The last entry wins only within its section."""
    last_by_section = {entry.section: entry for entry in entries if entry.pattern in _CATCH_ALL}
    required_first = sorted(last_by_section.values(), key=lambda entry: entry.is_optional)
    return next((entry.owner for entry in required_first if entry.owner), None)


def _find_most_frequent_owner(entries: list[_Entry]) -> str | None:
    counts = Counter(entry.owner for entry in entries if entry.owner)
    return counts.most_common(1)[0][0] if counts else None
