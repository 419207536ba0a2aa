"""The directory and user environment in which a tool starts."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from opencode_report.loaders.opencode.definitions.ancestor_skills import AncestorSkillIndex
from opencode_report.vfs.tree import Node

NO_CLAUDE = "OPENCODE_DISABLE_CLAUDE_CODE"
NO_CLAUDE_PROMPT = "OPENCODE_DISABLE_CLAUDE_CODE_PROMPT"
NO_CLAUDE_SKILLS = "OPENCODE_DISABLE_CLAUDE_CODE_SKILLS"
NO_EXTERNAL_SKILLS = "OPENCODE_DISABLE_EXTERNAL_SKILLS"
TRUE_VALUES, FALSE_VALUES = ("true", "yes", "on", "1", "y"), ("false", "no", "off", "0", "n")


class LaunchContext(NamedTuple):
    """The start directory, and the home directory and environment of the user."""

    directories: list[Node]  # the start directory, then every parent that may be looked at
    git_root: Node | None
    home: Node | None = None
    env: Mapping[str, str] | None = None  # None in a scan, which must not depend on anybody's environment
    home_path: str | None = None  # where V2's search for instructions ends, even if `home` is not to be read
    ancestor_skills: AncestorSkillIndex | None = None  # Set below the root in a scan.

    @property
    def directory(self) -> Node:
        return self.directories[0]

    @property
    def project_chain(self) -> list[Node]:
        """The start directory and its ancestors up to the git root, or all of them outside git."""
        return self.directories[: self.directories.index(self.git_root) + 1] if self.git_root else self.directories

    @property
    def has_project_config(self) -> bool:
        return not self.has_flag("OPENCODE_DISABLE_PROJECT_CONFIG")

    @property
    def global_directory(self) -> Node | None:
        base = self.resolve_variable("XDG_CONFIG_HOME") or (self.home and self.home.get_child(".config"))
        return base and base.get_child("opencode")

    @property
    def config_directory(self) -> Node | None:
        """The global config directory, or its override from `OPENCODE_CONFIG_DIR`."""
        return self.resolve_variable("OPENCODE_CONFIG_DIR") or self.global_directory

    def strip_user_config(self) -> LaunchContext:
        """Return a copy with no home directory and no environment variables."""
        return self._replace(home=None, env=None)

    def get_variable(self, name: str) -> str:
        return self.env.get(name, "") if self.env else ""

    def has_flag(self, *names: str) -> bool:
        return bool(self.env) and any(self.get_variable(name).lower() in ("1", "true") for name in names)

    def has_strict_flag(self, *names: str) -> bool:
        """Return True if any of `names` is in `TRUE_VALUES`. Unlike `has_flag`, the comparison is case-sensitive."""
        return bool(self.env) and any(self.get_variable(name) in TRUE_VALUES for name in names)

    def resolve_variable(self, name: str) -> Node | None:
        return self.directory.join(path) if (path := self.get_variable(name)) else None

    def get_home_child(self, name: str) -> Node | None:
        return self.home and self.home.get_child(name)

    def split_base(self, path: str, origin: Node, relative_to: Node) -> tuple[Node, str]:
        """Split `path`, from the config `origin`, into a base node and the rest. Only a trusted config may use `~`."""
        is_trusted = self.env is not None or not origin.tree.is_confined
        if self.home and is_trusted and path.startswith(("~/", "/")):
            return self.home, path.removeprefix("~/")
        return (origin.tree.create_external_node(path), ".") if path.startswith("~/") else (relative_to, path)


def filter_existing(nodes: Iterable[Node | None]) -> list[Node]:
    """Return the distinct `nodes` that exist or are broken symlinks."""
    return list(dict.fromkeys(node for node in nodes if node and (node.exists or node.is_link)))
