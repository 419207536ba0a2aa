"""Reads the catalogue that the settings name, from a directory or a URL."""

from __future__ import annotations

from contextlib import closing
from pathlib import Path

from opencode_report import limits
from opencode_report.errors import RepositoryError, UnreadableError, UsageError
from opencode_report.sources.catalog.history import GitFile, ItemHistory, ItemKey, Revision, read_item_histories
from opencode_report.sources.catalog.items import Catalog, CatalogItem, ItemFile, ItemVersion, hash_listing, hash_text
from opencode_report.sources.enclosing import list_directories_to_root
from opencode_report.sources.stores import RemoteStore, Store
from opencode_report.sources.targets import Target, TargetKind
from opencode_report.sources.urls import is_url_like, parse_url

_EXECUTABLE_MODE = "100755"
_REGULAR_MODE_PREFIX = "100"  # How the mode of a regular file starts.
_SHALLOW_ERROR = (
    "It is a shallow clone, but its history tells outdated copies from modified ones. Run `git fetch --unshallow`."
)
_NO_ITEMS_ERROR = "Its last commit has no `skills/NAME/SKILL.md`, `agents/NAME.md` or `commands/NAME.md`."


def read_catalog(location: str | None) -> Catalog:
    """Return the committed catalogue at `location`, or an empty one if `location` is None."""
    if not location:
        return Catalog()
    is_url = is_url_like(location) and not Path(location).is_absolute()
    try:
        return _read_from_url(location) if is_url else _read_from_directory(Path(location).resolve())
    except (RepositoryError, UsageError) as error:
        label = "at its URL" if is_url else location  # A URL may hold a password.
        raise UsageError(f"Cannot use the `catalog` {label}. {error}") from None


def read_catalog_at(store: Store, commit: str, directory: str) -> Catalog:
    """Return the catalogue that a directory of `store` held at `commit`."""
    try:
        return _read_from_store(store, commit, f"{directory}/" if directory else "")
    except UsageError as error:
        raise UsageError(f"Cannot use the `catalog` in `{directory or '.'}` at commit {commit[:7]}. {error}") from None


def _read_from_url(location: str) -> Catalog:
    url = parse_url(location)
    with closing(RemoteStore(Target(TargetKind.REMOTE, url.plain, url.name, login=url.login))) as store:
        commit = store.resolve(None)
        store.fetch_all(commit)
        return _read_from_store(store, commit, "")


def _read_from_directory(directory: Path) -> Catalog:
    """Read the catalogue in a directory, which may be anywhere in a repository or be a bare one."""
    if not directory.is_dir():
        raise UsageError("It is not a directory. A path is relative to the settings file.")
    root = directory if (directory / "HEAD").is_file() else list_directories_to_root(directory)[-1]
    if not any((root / name).exists() for name in (".git", "HEAD")):
        raise UsageError("It is not in a git repository. Run `git init` there, and commit its files.")
    with closing(Store(root)) as store:
        return _read_from_store(
            store, store.resolve(None), "".join(f"{part}/" for part in directory.relative_to(root).parts)
        )


def _read_from_store(store: Store, commit: str, prefix: str) -> Catalog:
    if store.git.is_shallow():
        raise UsageError(_SHALLOW_ERROR)
    items, size = [], 0
    for key, history in sorted(read_item_histories(store.git, commit, prefix).items()):
        files = {path: _read_item_file(store, key, path, file) for path, file in history.current.items()}
        size += sum(len(file.data) for file in files.values())
        if size > limits.CATALOG_BYTES:
            raise UsageError(f"Its items are larger than the limit of {limits.CATALOG_BYTES // 2**20} MiB in all.")
        blobs = {file.blob for revision in history.revisions for file in revision.files.values()}
        digests = {blob: _hash_blob(store, blob) for blob in sorted(blobs)}
        items.append(CatalogItem(key.kind, key.name, files, _build_versions(history, digests), digests))
    if not items:
        raise UsageError(_NO_ITEMS_ERROR)
    return Catalog(commit, prefix, tuple(items))


def _read_item_file(store: Store, key: ItemKey, path: str, file: GitFile) -> ItemFile:
    subject = f"`{path}` of the {key.kind} `{key.name}`" if path else f"The {key.kind} `{key.name}`"
    if not file.mode.startswith(_REGULAR_MODE_PREFIX):
        raise UsageError(f"{subject} is a symlink or a submodule, which cannot be copied. Commit the files themselves.")
    try:
        data = store.blobs.read(file.blob)
    except UnreadableError as error:
        raise UsageError(f"{subject} cannot be read, because {error}.") from None
    return ItemFile(hash_text(data), data, file.mode == _EXECUTABLE_MODE)


def _hash_blob(store: Store, blob: str) -> str:
    """Return the `hash_text` digest of `blob`, or its id if it is too large or a partial clone lacks it."""
    try:
        return hash_text(store.blobs.read(blob))
    except (RepositoryError, UnreadableError):
        store.close()  # git may have exited. The next read restarts it.
        return blob


def _build_versions(history: ItemHistory, digests: dict[str, str]) -> dict[str, ItemVersion]:
    """Return the versions by listing hash. The current one counts as the newest, even if a revert restored it."""

    def get_key(files: dict[str, GitFile]) -> str:
        return hash_listing({path: digests[file.blob] for path, file in files.items()})

    earliest: dict[str, Revision] = {}
    for revision in history.revisions:
        earliest.setdefault(get_key(revision.files), revision)
    current = get_key(history.current)
    keys = [current, *(key for key in reversed(earliest) if key != current)]
    return {key: ItemVersion(earliest[key].commit, earliest[key].date, behind) for behind, key in enumerate(keys)}
