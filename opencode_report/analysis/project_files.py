"""What a repository has for a reference to name: files, package scripts and make targets.

Files are looked up in the listing. Only package.json files, Makefiles and .gitignore files are ever read.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cache, cached_property

from opencode_report.loaders.files import read_content
from opencode_report.parsers.build_files import Makefile, parse_makefile, parse_package_scripts
from opencode_report.vfs.gitignore import is_gitignored
from opencode_report.vfs.repository import DEPENDENCY_DIRECTORIES, RepositoryTree
from opencode_report.vfs.tree import DIRECTORY, FILE, Node

_PACKAGE_FILES = ("package.json",)
_MAKEFILES = ("Makefile", "makefile", "GNUmakefile")


class ProjectFiles:
    """`listing` has the files under `root`. It is enumerated only once a reference seems to be dead."""

    def __init__(self, root: Node, listing: RepositoryTree) -> None:
        self.root = root
        self.history = listing.history
        self._listing = listing
        self.directories_around = cache(self._list_directories_around)

    def contains(self, node: Node) -> bool:
        return node.is_within(self.root)

    def _list_directories_around(self, file: Node) -> list[Node]:
        """Return the directories above `file` in the repository. For a symlink, those of both of its paths."""
        directories = dict.fromkeys([*file.real.list_ancestors()[1:], *file.list_ancestors()[1:]])
        return [directory for directory in directories if self.contains(directory)]

    def list_directories_with(self, name: str, origin: Node) -> list[Node]:
        """Return the directories above `origin` that have an entry `name`."""
        directories = self.directories_around(origin)
        return self.root.tree.stages.read_by_name(name, lambda: [d for d in directories if name in d.list_entries()])

    def lacks_file(self, path: str, bases: list[Node]) -> bool:
        """Return whether `path` exists under none of `bases`. From the first, it must stay in the repository."""
        nodes = [base.join(path) for base in bases]
        if not self.contains(nodes[0]) or any(self._may_exist(node) for node in nodes if self.contains(node)):
            return False
        likely = (nodes[0], self.root.join(path))
        return not any(is_gitignored(node, is_directory=True) for node in likely if self.contains(node))

    def has_script_near(self, name: str, origin: Node) -> bool:
        """Return whether a package.json above `origin` has the script `name`. This is cheaper than `scripts`."""
        return any(
            name in (file.memoize(_read_scripts) or ()) for file in self._list_files_above(origin, _PACKAGE_FILES)
        )

    def has_target_near(self, name: str, origin: Node) -> bool:
        return any(name in file.memoize(_read_makefile).targets for file in self._list_files_above(origin, _MAKEFILES))

    def has_directory(self, path: str, origin: Node) -> bool:
        directories = (directory.join(path) for directory in self.directories_around(origin))
        return any(self.contains(node) and node.kind == DIRECTORY and not self._is_opaque(node) for node in directories)

    def list_paths_ending_in(self, path: str) -> list[str]:
        """Return the files whose path ends like `path`, without its leading `./` and `../`."""
        parts = [part for part in path.split("/") if part not in ("", ".", "..")]
        if not parts:
            return []
        paths = (file.get_path_from(self.root) for file in self._list_files_named(parts[-1:]))
        return [other for other in paths if other.split("/")[-len(parts) :] == parts]

    def find_by_suffix(self, path: str) -> list[Node]:
        """Return the files and directories that the normalized `path` leads to from any directory."""
        paths = self._list_named(path.rpartition("/")[2])
        return [self.root.get_descendant(other) for other in paths if f"/{other}".endswith(f"/{path}")]

    def _list_named(self, name: str) -> list[str]:
        """Return the paths whose last component is `name`. An edited tree reuses them unless it changes one."""
        stages = self.root.tree.stages
        key = (ProjectFiles, self.root.path, name)
        return stages.memoize(key, lambda: stages.read_by_name(name, lambda: self._search_listings(name)))

    def _search_listings(self, name: str) -> list[str]:
        listings = self._listings.items() if name in self._names else ()
        return [f"{directory}/{name}".removeprefix("/") for directory, entries in listings if name in entries]

    @cached_property
    def _listings(self) -> dict[str, Collection[str]]:
        return {directory: self._listing.list_entries(directory) for directory in self._listing.count_files()}

    @cached_property
    def _names(self) -> set[str]:
        return set().union(*self._listings.values())

    @cached_property
    def scripts(self) -> frozenset[str] | None:
        """The scripts of all packages, or None if there is no package.json or one cannot be read."""
        found = [file.memoize(_read_scripts) for file in self._list_files_named(_PACKAGE_FILES)]
        return frozenset().union(*filter(None, found)) if found and None not in found else None

    @cached_property
    def targets(self) -> frozenset[str] | None:
        """The targets of all Makefiles, or None if there are none or they cannot all be known."""
        names = [*_MAKEFILES, *(name for name in self._names if name.endswith(".mk"))]
        makefiles = {file: file.memoize(_read_makefile) for file in self._list_files_named(names)}
        for file, makefile in makefiles.items():
            includes = (file.directory.join(path) for path in makefile.includes if not path.endswith(".env"))
            if makefile.has_dynamic_targets or any(included not in makefiles for included in includes):
                return None
        return frozenset().union(*(makefile.targets for makefile in makefiles.values())) or None

    def _list_files_named(self, names: Iterable[str]) -> list[Node]:
        paths = (path for name in names for path in self._list_named(name) if not self._listing.is_ignored(path))
        return [file for file in map(self.root.get_descendant, paths) if file.kind == FILE]

    def _list_files_above(self, origin: Node, names: Iterable[str]) -> list[Node]:
        files = (directory.get_child(name) for directory in self.directories_around(origin) for name in names)
        return [file for file in files if file.kind == FILE]

    def _may_exist(self, node: Node) -> bool:
        if node.exists:
            return True
        while not node.exists:
            if node.name in DEPENDENCY_DIRECTORIES:  # It may be installed later.
                return True
            node = node.directory
        return self._is_opaque(node)

    def _is_opaque(self, directory: Node) -> bool:
        """A submodule is empty in a commit, and is another repository in a checkout. What it holds is unknown."""
        if directory is self.root or directory.kind != DIRECTORY:
            return False
        if entries := directory.list_entries():
            return ".git" in entries
        # Deleting a directory's last file by hand leaves it empty too, but untracked.
        return self._listing.get_git_state(directory.get_path_from(self.root)) != "untracked"


def _read_scripts(file: Node) -> frozenset[str] | None:
    return parse_package_scripts(read_content(file) or b"")


def _read_makefile(file: Node) -> Makefile:
    data = read_content(file)
    return Makefile(frozenset(), [], has_dynamic_targets=True) if data is None else parse_makefile(data)
