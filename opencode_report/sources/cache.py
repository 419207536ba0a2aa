"""The cache directory. Entries appear by renaming, so a scan can be killed at any moment, or run twice at once."""

from __future__ import annotations

import os
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from opencode_report.errors import UsageError
from opencode_report.utils.cache_root import CACHE_VARIABLE, get_cache_root
from opencode_report.utils.hashing import compute_fingerprint

_STALE_SECONDS = 6 * 3600  # long enough that no running scan still uses the entry


def ensure_cache_directory(*parts: str) -> Path:
    root = get_cache_root()
    try:
        root.mkdir(mode=0o700, parents=True, exist_ok=True)  # it holds private repositories' files
        root.joinpath(*parts).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UsageError(
            f"Cannot create the cache directory ({error.strerror}). Set {CACHE_VARIABLE} to another."
        ) from None
    return root.joinpath(*parts)


def ensure_built_directory(parent: Path, name: str, build: Callable[[Path], None]) -> Path:
    """Return `parent/name`. If it is missing, fill it with `build` and remove the stale directories beside it."""
    directory = parent / name
    if not directory.exists():
        with tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True) as temporary:
            (staging := Path(temporary, name)).mkdir()
            build(staging)
            with suppress(OSError):  # Another scan created it first.
                staging.rename(directory)
        for other in parent.iterdir():
            with suppress(OSError):
                if other.stat().st_mtime < time.time() - _STALE_SECONDS:
                    discard_directory(other)
    os.utime(directory)
    return directory


def discard_directory(directory: Path) -> None:
    """Delete a directory. It is renamed first, so that no other scan finds it half deleted."""
    with suppress(OSError), tempfile.TemporaryDirectory(dir=directory.parent, ignore_cleanup_errors=True) as temporary:
        directory.rename(Path(temporary, directory.name))


def read_cache_entry(name: str, key: str) -> bytes | None:
    """Return the data of the entry `name`, or None unless it was written with the same `key` by the same code."""
    with suppress(OSError, UsageError):
        header, _, data = (ensure_cache_directory("results") / name).read_bytes().partition(b"\n")
        return data if header == compute_fingerprint(key, _hash_source_code()).encode() else None
    return None


def write_cache_entry(name: str, key: str, data: bytes) -> None:
    """Store `data` in the entry `name`. Errors are ignored, because the result can be computed again."""
    with suppress(OSError, UsageError):
        directory = ensure_cache_directory("results")
        temporary = directory / f"{name}.{os.urandom(4).hex()}"
        try:
            temporary.write_bytes(compute_fingerprint(key, _hash_source_code()).encode() + b"\n" + data)
            temporary.replace(directory / name)
        finally:
            temporary.unlink(missing_ok=True)


@cache
def _hash_source_code() -> str:
    """Return a digest of this package's code, so that any change invalidates the cache, even within a version."""
    return compute_fingerprint(*(file.read_bytes() for file in sorted(Path(__file__).parents[1].rglob("*.py"))))
