"""The addresses of the report's pages, relative to its directory. The dashboard links to them too."""

import hashlib
import re
from functools import lru_cache

OVERVIEW = "index.html"
_MAX_SLUG_LENGTH = 80


def get_repo_page(repo: str | None) -> str:
    """Return the page of `repo`, or of the home directory if `repo` is None."""
    return f"repos/{_slugify(repo)}.html" if repo else "repos/home.html"


def get_team_page(team: str) -> str:
    return f"teams/{_slugify(team, is_path=False)}.html"


def get_family_page(family: str) -> str:
    return f"drift/{_slugify(family, is_path=False)}.html"


def get_variant_diff(family: str, variant: int) -> str:
    """Return the address for a row of `drift`. Variant 1 has an anchor but no diff."""
    return f"{get_family_page(family)}#variant-{variant}"


def get_conflict_diff(repo: str | None, kind: str, name: str, winner: str, loser: str) -> str:
    """Return the address for a row of `shadowing`. It has a diff only if its relation is `diverged`."""
    return f"{get_repo_page(repo)}#conflict-{_hash_parts(kind, name, winner, loser)}"


def is_repo_file(path: str) -> bool:
    """Return whether `path` names a file inside a repository, which a forge could show."""
    return path != "." and not path.startswith(("~", "../", "<"))


@lru_cache(1024)
def _slugify(name: str, *, is_path: bool = True) -> str:
    """Return a lowercase file name for `name`, with a hash appended if the conversion is lossy."""
    slug = re.sub(r"[^a-z0-9_-]+", "-", name.lower().replace("/", "--")).lstrip("-")[:_MAX_SLUG_LENGTH]
    is_exact = slug.replace("--", "/") == name and "--" not in name and ("/" in name or not is_path)
    is_device = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", slug)  # Windows cannot create such a file.
    return slug if is_exact and not is_device else f"{slug}-{_hash_parts(name)[:6]}"


def _hash_parts(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:10]
