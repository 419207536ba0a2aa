"""The base classes, marks and shared descriptions from which tables are declared."""

from typing import Annotated as Col
from typing import Any, ClassVar

from msgspec import Struct

# Marks for a column. A `bytes` column is text that stays UTF-8 until it is shown, which halves the memory.
FACET = "facet"

SEARCH = "search"

TIME = "time"

REPO_DOC = "The repository's name. Empty for a file in a home directory."

PATH_DOC = "The path from the repository's root. `../` is above it, and `~/` is the home directory."

STATUS_DOC = (
    "What OpenCode does with it when started in `folder`: "
    "loaded, shadowed, merged, disabled, rejected, ignored or excluded."
)
DIRECTORY_DOC = "The outermost directory in which OpenCode finds it on starting. The root is `.`."
SCOPE_DOC = "Where it is: repo, above (in a parent directory of the repository) or home."
LINK_TARGET_DOC = "The real path, if it is reached through a symlink."
TOKENS_DOC = "Its estimated size in tokens: bytes divided by 4."
HASH_DOC = "A hash that is equal for equal texts, whatever their line endings."

COVERAGE_DOC = "own, inherited, fallback (no AGENTS.md, but other instructions apply) or none."


class Record(Struct, kw_only=True, gc=False, omit_defaults=True):
    order: ClassVar[str] = "repo"  # the column that Datasette sorts by; `-` for descending


class Row(Record, kw_only=True):
    repo: Col[str | None, REPO_DOC] = None


class FileRow(Row, kw_only=True):
    """A row with the columns `path` and `link_target`."""

    @property
    def file(self: Any) -> str:
        """The file to edit, which is the target if `path` is a symlink."""
        return str(self.link_target or self.path)


# Repeated in every table, so that filtering by team needs no join.
Team = Col[str | None, "The repository's team.", FACET]
