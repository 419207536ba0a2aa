"""The files of a skill besides SKILL.md. They are compared by blob id, so none is read from a commit."""

from __future__ import annotations

from collections.abc import Iterable

from opencode_report.enums import Kind
from opencode_report.errors import UnreadableError
from opencode_report.loaders.files import screen_file
from opencode_report.loaders.opencode.loader import LoadedConfiguration
from opencode_report.loaders.opencode.names import OS_METADATA_FILES, SKILL_FILE
from opencode_report.storage.schema.definitions import SkillRow
from opencode_report.utils.hashing import compute_fingerprint, get_masked_part, get_real_part, hash_bytes, join_digests
from opencode_report.vfs.search import walk_files
from opencode_report.vfs.tree import FILE, Node, escape_filename

_BINARY_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".gif", ".webp", ".ico", ".mp3", ".mp4", ".wav", ".ttf", ".otf", ".woff", ".woff2"),
    *(".pdf", ".docx", ".pptx", ".xlsx", ".zip", ".gz", ".tgz", ".jar", ".exe", ".dll", ".so", ".wasm", ".pyc", ".bin"),
)


def add_directory_hashes(skills: list[SkillRow], setups: Iterable[LoadedConfiguration]) -> None:
    files = {
        entry.node.display_path: entry.node
        for setup in setups
        for entry in setup.definitions
        if entry.kind == Kind.SKILL
    }
    for skill in skills:
        if skill.content_hash and skill.path in files:
            skill.folder_hash = hash_skill(files[skill.path], skill.content_hash)


def hash_skill(skill_file: Node, content_hash: str) -> str:
    """Return a digest of a whole skill, which is `content_hash` if SKILL.md is its only file."""
    files = skill_file.directory.memoize(list_support_files) if skill_file.name == SKILL_FILE else {}
    if not files:
        return content_hash
    real = sorted((path, get_file_digest(file)) for path, file in files.items())
    masked = sorted((path, get_masked_digest(file)) for path, file in files.items())
    masked_digest = compute_fingerprint(get_masked_part(content_hash), masked)
    return join_digests(masked_digest[:16], compute_fingerprint(get_real_part(content_hash), real)[:16])


def get_masked_digest(file: Node) -> str:
    """Return a digest that does not depend on any secret in `file`. It is `get_file_digest` if the file has none."""
    masked = screen_file(file).masked if is_text_file(file) else None
    return hash_bytes(masked) if masked else get_file_digest(file)


def is_text_file(file: Node) -> bool:
    """Decide by the name alone, so that a remote scan fetches no images or archives."""
    return file.kind == FILE and not file.name.lower().endswith(_BINARY_SUFFIXES)


def hash_support_files(directory: Node) -> dict[str, str]:
    """Return the digest of each file of a skill by relative path, except SKILL.md and git-ignored files."""
    files = directory.memoize(list_support_files)
    return {
        path: directory.display_path if file is directory else get_file_digest(file) for path, file in files.items()
    }


def list_support_files(directory: Node) -> dict[str, Node]:
    """Return the files in a skill's directory by relative path, without SKILL.md and git-ignored files.

    If `directory` cannot be listed, it is the only entry, so that it equals no other directory.
    """

    def is_kept(node: Node, _: int = 0) -> bool:
        return not node.tree.is_ignored(node.real.path) or node.tree.is_ignored(directory.real.path)

    try:
        files = [
            file for file in walk_files(directory, lambda name: name not in OS_METADATA_FILES, is_kept) if is_kept(file)
        ]
    except UnreadableError:
        return {"…": directory}
    by_path = {escape_filename(file.path[len(directory.path) :].lstrip("/")): file for file in files}
    return {path: file for path, file in by_path.items() if path != SKILL_FILE}


def get_file_digest(file: Node) -> str:
    """Return git's blob id of `file`, or else the reason why it has none."""
    return file.memoize(_read_blob_id) if file.kind == FILE else file.kind


def _read_blob_id(file: Node) -> str:
    try:
        return file.real.tree.get_blob_id(file.real.path)
    except UnreadableError as error:
        return str(error)
