"""Finds the paths that loaded text names and the tree lacks, without reading their context or git's history."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import NamedTuple

from opencode_report.analysis.project_files import ProjectFiles
from opencode_report.enums import Kind
from opencode_report.parsers.references import CODE_SUFFIX, Reference, ReferenceSyntax
from opencode_report.rules.reference_sources import PLACEHOLDER, Source
from opencode_report.utils.grouping import group_by
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import FILE, Node

FILE_SUFFIX = compile_lazily(r"\w\.[a-z]\w{0,7}$")
CODE_FILE = compile_lazily(rf"\.{CODE_SUFFIX}$")
_BUILD_OUTPUT = compile_lazily(
    r"(?:^|/)(?:dist(?:-\w+)?|build|out|target|coverage|tmp|\.env)/?$|^(?:dist|out|target|tmp)/"
)
_SAMPLE_DIRECTORY = compile_lazily(r"/_?(?:templates?|examples?|fixtures?|samples?)/")


class Reading(NamedTuple):
    """One meaning of a relative path. Both fields are relative to the root."""

    base: str
    path: str


class MissingPath(NamedTuple):
    written: str
    path: str  # normalized
    mentions: list[Reference]
    readings: list[Reading]
    only_match: str | None  # the only file that it can mean, if the tree shows one


def list_missing_paths(source: Source) -> list[MissingPath]:
    return source.memoize(lambda: list(_find_missing_paths(source)), _find_missing_paths)


def is_bare_name(written: str) -> bool:
    """Return True for `setup.sh` and `site/`, which may be in any directory, but not for `./setup.sh`."""
    return "/" not in written.rstrip("/")


def list_readings(written: str, source: Source) -> list[Reading]:
    """Return the readings of `written` from each directory around `source` that holds its first component.

    If none does, the file's own directory stands in. The root comes last, because it may have lost that component.
    """
    project, first = source.project, written.removeprefix("./").partition("/")[0]
    likely = project.list_directories_with(first, source.file) or project.directories_around(source.file)[:1]
    return _read_from(dict.fromkeys([*likely, project.root]), written, project)


def _read_from(bases: Iterable[Node], written: str, project: ProjectFiles) -> list[Reading]:
    directories = (base.get_path_from(project.root) for base in bases)
    readings = (Reading(directory, posixpath.normpath(f"{directory}/{written}")) for directory in directories)
    return [reading for reading in readings if not f"{reading.path}/".startswith(("../", "./"))]


def _find_missing_paths(source: Source) -> Iterator[MissingPath]:
    project, is_instruction = source.project, source.kind == Kind.INSTRUCTION
    references = source.text.find_references(ReferenceSyntax.PATH)
    if source.kind != Kind.SKILL:  # Skills are shared between projects. Agents and commands write documents.
        names = source.text.find_references(ReferenceSyntax.FILE_NAME)
        references = references + [name for name in names if is_instruction or not name.target.endswith(".md")]
    around = project.directories_around(source.file)
    for written, mentions in group_by(references, attrgetter("target")).items():
        first, _, rest = written.removeprefix("./").partition("/")
        if bases := around if first == ".." else project.list_directories_with(first, source.file):
            if not rest or any(base.join(written).exists for base in bases):
                continue
        elif not _may_have_lost_base(written, source):
            continue
        path = posixpath.normpath(written)
        if PLACEHOLDER.search(written) or _BUILD_OUTPUT.search(path) or _is_installed_by_skill(path, source):
            continue
        if is_bare_name(written) and (matches := project.find_by_suffix(path)):
            # Instructions describe their own directory, so a match elsewhere does not show that the name is right.
            if not is_instruction or any(match.is_within(around[0]) for match in matches):
                continue
            readings = _read_from(around[:1], written, project)
        else:
            readings = list_readings(written, source)
        yield MissingPath(written, path, mentions, readings, _find_only_match(path, bases, project))


def _may_have_lost_base(written: str, source: Source) -> bool:
    """Return True if `written` can be a path of this repository, although its first component is missing.

    Skills are often copied from elsewhere, with paths from other projects. So in a skill, it must look like moved code.
    """
    if source.kind == Kind.SKILL:
        return bool(CODE_FILE.search(written) and source.project.find_by_suffix(posixpath.basename(written)))
    # `origin/main` and `and/or` are no paths.
    is_directory = written.endswith("/") and (source.kind == Kind.INSTRUCTION or "/" in written[:-1])
    return is_directory or bool(FILE_SUFFIX.search(written))


def _is_installed_by_skill(path: str, source: Source) -> bool:
    """Return True if `source` is a skill that bundles a file with the name of `path`, presumably to copy it there."""
    matches = source.project.find_by_suffix(posixpath.basename(path)) if source.kind == Kind.SKILL else []
    return any(node is not source.file and node.is_within(source.file.directory) for node in matches)


def _find_only_match(path: str, bases: list[Node], project: ProjectFiles) -> str | None:
    """Return the only file with the name of `path`, if it is under the first component of `path`, or None."""
    first, *rest = path.split("/")
    matches = project.find_by_suffix(rest[-1]) if bases and rest and "." in rest[-1] and first[0] != "." else []
    if len(matches) != 1 or matches[0].kind != FILE or matches[0].path.endswith(f"/{path}"):
        return None
    paths = (matches[0].get_path_from(base) for base in bases if matches[0].is_within(base.get_child(first)))
    return next((path for path in paths if not _SAMPLE_DIRECTORY.search(path)), None)
