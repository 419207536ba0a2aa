"""An output directory. Its manifest lists the files that we wrote, and no others are ever replaced or removed."""

from __future__ import annotations

import hashlib
import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec

from opencode_report.errors import UsageError
from opencode_report.outputs.scratch import create_scratch_directory

MANIFEST = ".opencode-report.json"
PUBLISH_PURPOSE = "publish"
Manifest = dict[str, dict[str, list[str]]]  # purpose -> path -> the digests that we wrote there
_BEING_UPDATED = "being updated"  # takes the place of a digest while a file is overwritten
_LOCK_TIMEOUT_SECONDS = 30


def get_index_path(output: Path, single_file: bool) -> Path:
    """Return the report's page to open. A single file goes to `output` itself if that ends in `.html`."""
    return output if single_file and output.suffix == ".html" else output / "index.html"


@contextmanager
def stage_output(directory: Path, purpose: str) -> Iterator[Path]:
    """Yield a staging directory, whose files then replace the previous output with the same `purpose`."""
    if purpose != PUBLISH_PURPOSE:
        check_not_published(directory)
    try:
        with create_scratch_directory(directory) as staging:
            yield staging
            _commit_staged(staging, directory.resolve(), purpose)
    except OSError as error:
        raise UsageError(f"Cannot write to {directory}: {error.strerror}.") from None


def check_not_published(directory: Path) -> None:
    """Raise `UsageError` if `directory` is a published site or is inside one."""
    resolved = Path(os.path.realpath(directory))
    for site in (resolved, *resolved.parents):
        is_readable = os.access(site / MANIFEST, os.R_OK) and (site / MANIFEST).is_file()
        if is_readable and list_written_files(site).get(PUBLISH_PURPOSE):
            raise UsageError(
                f"{site} is a published site, and this output holds scanned text, which would be deployed with it. "
                "Choose another directory."
            )


def list_written_files(directory: Path) -> dict[str, list[Path]]:
    """Return the existing files that the manifest of `directory` lists, by purpose."""
    manifest = _read_manifest(directory) if directory.is_dir() else {}
    return {purpose: [directory / n for n in names if (directory / n).exists()] for purpose, names in manifest.items()}


def _commit_staged(staging: Path, directory: Path, purpose: str) -> None:
    manifest = _read_manifest(directory)
    old = manifest.get(purpose, {})
    new = {
        file.relative_to(staging).as_posix(): [_hash_file(file)]
        for file in sorted(staging.rglob("*"))
        if file.is_file()
    }
    _check_overwrites(directory, old, new)
    databases = [name for name in new if name.endswith(".db") and _hash_file(directory / name) in old.get(name, [])]
    # The manifest accepts both versions of a file while they change, so that an interrupted run can be repeated.
    transitional = (
        old | {name: old.get(name, []) + new[name] for name in new} | {name: [_BEING_UPDATED] for name in databases}
    )
    _write_manifest(manifest | {purpose: transitional}, staging, directory)
    for name in new:
        if name in databases:
            _update_database(staging / name, directory / name)
            new[name] = [_hash_file(directory / name)]
        else:
            (directory / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).replace(directory / name)
    for name in old.keys() - new.keys():
        file = directory / name
        with suppress(OSError):
            if file.resolve() == file and file.is_relative_to(directory) and _hash_file(file) in old[name]:
                file.unlink()
    _write_manifest(manifest | {purpose: new}, staging, directory)


def _check_overwrites(directory: Path, old: dict[str, list[str]], new: dict[str, list[str]]) -> None:
    """Raise `UsageError` if a file that the manifest does not list would be overwritten. Nothing has changed yet."""
    for parent in {directory / parent for name in new for parent in Path(name).parents}:
        if parent.is_symlink() or parent.is_file():
            raise UsageError(
                f"{parent} is a symlink or a file, not a directory. Remove it, or choose another directory."
            )
    for name, digests in new.items():
        file, allowed = directory / name, old.get(name, []) + digests
        if file.is_symlink() or (file.exists() and _BEING_UPDATED not in allowed and _hash_file(file) not in allowed):
            raise UsageError(
                f"{file} was edited, or was written by another program. Move it, or choose another directory."
            )


def _update_database(source: Path, target: Path) -> None:
    """Overwrite `target` in place. A running Datasette keeps the file open, and would never notice a new one."""
    try:
        with closing(sqlite3.connect(source)) as new, closing(sqlite3.connect(target, _LOCK_TIMEOUT_SECONDS)) as old:
            # A journal file would hold the old text. The lock is taken first because `backup` would wait for ever.
            old.executescript("PRAGMA journal_mode = MEMORY; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
            new.backup(old)
    except sqlite3.Error as error:
        raise UsageError(f"Cannot update {target}: {error}. Stop the programs that use it, and try again.") from None


def _hash_file(file: Path) -> str:
    if not file.is_file():
        return "not a file"
    with file.open("rb", buffering=0) as stream:
        return hashlib.file_digest(stream, "sha1").hexdigest()


def _read_manifest(directory: Path) -> Manifest:
    try:
        return msgspec.json.decode((directory / MANIFEST).read_bytes(), type=Manifest)
    except FileNotFoundError:
        return {}
    except ValueError:
        raise UsageError(f"{directory / MANIFEST} is damaged. Choose another directory, or empty this one.") from None


def _write_manifest(manifest: Manifest, staging: Path, directory: Path) -> None:
    temporary = staging.with_name(MANIFEST)
    temporary.write_text(json.dumps(manifest, indent=1) + "\n", "utf-8")
    temporary.replace(directory / MANIFEST)
