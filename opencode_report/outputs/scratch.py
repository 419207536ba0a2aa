"""A scratch directory inside an output directory, from where files can be moved into place in one step each."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = ".opencode-report-"
_LOCK, _STAGING = "lock", "files"


@contextmanager
def create_scratch_directory(directory: Path) -> Iterator[Path]:
    """Yield an empty scratch directory. Parents that had to be created are removed again if they stay empty."""
    created = [path for path in (directory, *directory.parents) if not path.exists()]
    try:
        directory.mkdir(parents=True, exist_ok=True)
        _remove_abandoned(directory)
        with tempfile.TemporaryDirectory(dir=directory, prefix=_PREFIX) as scratch, FileLock(Path(scratch, _LOCK)):
            (staging := Path(scratch, _STAGING)).mkdir()
            yield staging
    finally:
        for path in created:
            with suppress(OSError):
                path.rmdir()


def _remove_abandoned(directory: Path) -> None:
    """Remove the scratch directories of killed processes, whose locks are free. They may hold scanned text."""
    for staging in list(directory.glob(f"{_PREFIX}????????/{_STAGING}")):
        scratch = staging.parent
        if not scratch.is_symlink() and _is_unlocked(scratch / _LOCK):
            with suppress(FileNotFoundError):  # Another process removed it first.
                shutil.rmtree(scratch)


def _is_unlocked(lock: Path) -> bool:
    try:
        with FileLock(lock, blocking=False):
            return True
    except TimeoutError:
        return False
