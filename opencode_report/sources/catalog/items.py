"""What a scan knows about the catalogue. It is read once, and then sent to every worker."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct

from opencode_report.enums import Kind
from opencode_report.parsers.text import normalize_text
from opencode_report.utils.hashing import compute_fingerprint
from opencode_report.vfs.tree import compute_blob_id

# The `hash_text` digest of each file, by its path in the skill's directory. An agent or command has only `OWN_FILE`.
Listing = Mapping[str, str]
OWN_FILE = ""


class ItemFile(Struct, frozen=True):
    blob: str  # `hash_text(data)`
    data: bytes
    is_executable: bool


class ItemVersion(Struct, frozen=True):
    """The commit that gave an item some content. `behind` counts the versions that came later."""

    commit: str
    date: str
    behind: int


class CatalogItem(Struct, frozen=True):
    """A skill, agent or command of the catalogue."""

    kind: Kind
    name: str
    files: dict[str, ItemFile]  # The current version, with the keys of a `Listing`.
    versions: dict[str, ItemVersion]  # By `hash_listing`.
    digests: dict[str, str]  # The `hash_text` digest of every file that any version had, by blob id.


class Catalog(Struct, frozen=True):
    commit: str = ""
    folder: str = ""  # Its path in its repository.
    items: tuple[CatalogItem, ...] = ()

    def get_item(self, kind: Kind, name: str) -> CatalogItem:
        return next(item for item in self.items if (item.kind, item.name) == (kind, name))


def hash_text(data: bytes) -> str:
    """Return a digest that ignores the BOM, line endings and trailing whitespace, unless `data` is binary."""
    return compute_blob_id(data if b"\0" in data else normalize_text(data))


def hash_listing(listing: Listing) -> str:
    return compute_fingerprint(sorted(listing.items()))
