"""Applies a repair to a checkout: all of it or none of it."""

from __future__ import annotations

import os
import shutil
import signal
import stat
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from opencode_report.autofix.patch import FileRevision, is_blob_id
from opencode_report.autofix.result import NewFile, OldFile, Repair
from opencode_report.errors import RepositoryError, UnreadableError
from opencode_report.vfs.commit import BlobReader, CommitTree, list_commit
from opencode_report.vfs.disk import DiskTree
from opencode_report.vfs.edits import iter_path_prefixes
from opencode_report.vfs.git import Git
from opencode_report.vfs.tree import DIRECTORY, FILE, LINK, MISSING, Tree

_RETRY_ADVICE = "Run `fix` again."
_STAGING_PREFIX = ".opencode-report-staging-"
_TERMINATION_SIGNALS = [
    number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")
]


def write_repair(repair: Repair) -> None:
    """Apply `repair` to its checkout, or change nothing and raise `RepositoryError` with the cause and the remedy."""
    if repair.checkout and (leftover := next(Path(os.fsdecode(repair.checkout)).glob(f"{_STAGING_PREFIX}*"), None)):
        raise RepositoryError(
            f"An earlier `fix --write` was killed and left `{leftover.name}`. "
            f"Restore the files that `git status` lists, and delete that directory. {_RETRY_ADVICE}"
        )
    if not repair.has_changes:
        return
    if repair.checkout is None:
        raise RepositoryError("It was read from git and not from a checkout. Use -o DIR to get its patch.")
    root = Path(os.fsdecode(repair.checkout))
    try:
        _check_preconditions(root, repair)
        with _defer_signals(), TemporaryDirectory(prefix=_STAGING_PREFIX, dir=root) as staging_directory:
            _swap_files(root, Path(staging_directory), repair)
    except OSError as error:
        raise RepositoryError(
            f"Writing failed ({str(error.strerror).lower()}). Remove the cause. {_RETRY_ADVICE}"
        ) from None
    except UnreadableError as error:
        raise RepositoryError(f"One of its files can no longer be read ({error}). {_RETRY_ADVICE}") from None


def _check_preconditions(root: Path, repair: Repair) -> None:
    disk, old_paths = DiskTree(root), {file.path for file in repair.old_files}
    for path in [*old_paths, *(file.path for file in repair.new_files)]:
        for directory in iter_path_prefixes(path.rpartition("/")[0]):
            if (root / directory).is_symlink() and directory not in old_paths:
                raise RepositoryError(f"`{directory}` has become a symlink since the scan. {_RETRY_ADVICE}")
        nearest = next(directory for directory in (root / path).parents if directory.is_dir())
        _check_is_writable(nearest, root)
    committed = _read_head_tree(root) if old_paths else None
    for file in repair.old_files:
        if not os.path.lexists(root / file.path) and committed and _is_outside_sparse_checkout(file.path, root):
            advice = "Add its directory with `git sparse-checkout add`."
            raise RepositoryError(f"`{file.path}` is outside the sparse checkout. {advice} {_RETRY_ADVICE}")
        _check_old_file(file, disk, committed)
        _check_is_writable(root / file.path, root)
    for path in (file.origin or file.path for file in repair.new_files):
        is_tracked_symlink = committed and committed.get_entry_kind(*path.rpartition("/")[::2]) == LINK
        if is_tracked_symlink and os.path.isfile(root / path) and not (root / path).is_symlink():
            raise RepositoryError(
                f"`{path}` is a symlink in git, but a text file here. Clone with `core.symlinks` on. {_RETRY_ADVICE}"
            )


def _read_head_tree(root: Path) -> Tree | None:
    git = Git(root)
    if not (root / ".git").exists() or not git.run("rev-parse", "-q", "--verify", "HEAD", ok_status=1):
        return None
    return CommitTree(BlobReader(git), list_commit(git, "HEAD"))


def _is_outside_sparse_checkout(path: str, root: Path) -> bool:
    """Return whether a sparse checkout omits `path`, in which case the scan read it from git."""
    return Git(root).run("ls-files", "-t", "--", f":(literal){path}").startswith("S ")


def _check_old_file(file: OldFile, disk: DiskTree, committed: Tree | None) -> None:
    directory, _, name = file.path.rpartition("/")
    data = FileRevision(disk, file.path).data if disk.get_entry_kind(directory, name) in (FILE, LINK) else None
    if data is None or not is_blob_id(file.digest, data):
        raise RepositoryError(f"`{file.path}` has changed since the scan. {_RETRY_ADVICE}")
    if committed is None:
        raise RepositoryError(f"It has no git commit, so `{file.path}` could not be restored. Commit it first.")
    is_committed = committed.get_entry_kind(directory, name) not in (MISSING, DIRECTORY) and any(
        is_blob_id(committed.get_blob_id(file.path), form) for form in (data, data.replace(b"\r\n", b"\n"))
    )
    if not is_committed:
        raise RepositoryError(f"`{file.path}` has uncommitted content, which git could not restore. Commit it first.")


def _check_is_writable(path: Path, root: Path) -> None:
    """Raise `RepositoryError` if `path` is read-only, which neither a rename nor the superuser would detect."""
    if not path.is_symlink() and not path.stat().st_mode & stat.S_IWUSR:
        raise RepositoryError(f"`{path.relative_to(root).as_posix()}` is read-only. Make it writable. {_RETRY_ADVICE}")


def _swap_files(root: Path, staging_directory: Path, repair: Repair) -> None:
    """Stage all new files, so that a full disk changes nothing, then move them in by reversible renames."""
    staged = [
        _stage_file(file, root, staging_directory / f"new-{index}") for index, file in enumerate(repair.new_files)
    ]
    old_paths = {old.path for old in repair.old_files}
    for new, file in zip(repair.new_files, staged, strict=True):
        if source := new.origin or (new.path in old_paths and new.path):
            _keep_owner(file, root, source)
        if new.origin and not new.is_link:
            shutil.copymode(root / new.origin, file)  # after chown, which clears the setuid bit
    with ExitStack() as undo:
        for index, old in enumerate(repair.old_files):
            _rename_with_undo(root / old.path, staging_directory / f"old-{index}", undo)
        needed = {directory for new in repair.new_files for directory in list(iter_path_prefixes(new.path))[1:]}
        left = {directory for old in repair.old_files for directory in list(iter_path_prefixes(old.path))[1:]}
        for index, directory in enumerate(sorted(left - needed, reverse=True)):
            if not any((root / directory).iterdir()):
                _rename_with_undo(root / directory, staging_directory / f"directory-{index}", undo)
        for directory in sorted(needed):
            if not (root / directory).is_dir():
                (root / directory).mkdir()
                undo.callback((root / directory).rmdir)
                _inherit_owner(root / directory, (root / directory).parent)
        for new, file in zip(repair.new_files, staged, strict=True):
            if os.path.lexists(root / new.path):
                raise RepositoryError(f"`{new.path}` is in the way. Move it aside. {_RETRY_ADVICE}")
            if new.path not in old_paths and not new.origin:
                _inherit_owner(file, (root / new.path).parent)
            _rename_with_undo(file, root / new.path, undo)
        undo.pop_all()


def _stage_file(file: NewFile, root: Path, staged: Path) -> Path:
    if file.data is None:
        shutil.copy(root / str(file.origin), staged, follow_symlinks=False)
    elif file.is_link:
        target = os.fsdecode(file.data)
        staged.symlink_to(target, target_is_directory=not target.endswith(".md"))
    else:
        staged.touch(0o777 if file.is_executable else 0o666)
        staged.write_bytes(file.data)
    return staged


def _keep_owner(staged: Path, root: Path, source: str) -> None:
    """Give `staged` the owner of `source`, or raise `RepositoryError`."""
    try:
        _copy_owner(root / source, staged)
    except PermissionError:
        raise RepositoryError(f"`{source}` belongs to another user or group. Run `fix` as its owner.") from None


def _inherit_owner(path: Path, directory: Path) -> None:
    """Give a new `path` the owner of `directory`. Only the superuser can, and other users own what they create."""
    with suppress(PermissionError):
        _copy_owner(directory, path)


def _copy_owner(source: Path, target: Path) -> None:
    expected, actual = source.lstat(), target.lstat()
    if (expected.st_uid, expected.st_gid) != (actual.st_uid, actual.st_gid):
        os.lchown(target, expected.st_uid, expected.st_gid)


def _rename_with_undo(source: Path, target: Path, undo: ExitStack) -> None:
    source.rename(target)
    undo.callback(target.rename, source)


@contextmanager
def _defer_signals() -> Iterator[None]:
    """Defer termination signals until the block ends. Only the main thread receives them."""
    held: list[int] = []
    numbers = _TERMINATION_SIGNALS if threading.current_thread() is threading.main_thread() else []
    handlers = {number: signal.signal(number, lambda number, _: held.append(number)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if held:
            signal.raise_signal(held[0])
