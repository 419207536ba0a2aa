"""Runs git. No program from a repository's own config is executed."""

from __future__ import annotations

import os
import re
import shutil
import signal
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from weakref import WeakSet

from opencode_report import limits
from opencode_report.errors import RepositoryError
from opencode_report.messages import Message, public
from opencode_report.utils.lazy_regex import compile_lazily

_DISABLE_HOOKS = ("-c", "core.fsmonitor=false", "-c", f"core.hooksPath={os.devnull}")
_OFFLINE_ENV = {"GIT_OPTIONAL_LOCKS": "0", "GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none", "LC_ALL": "C"}
# A git hook sets these, and they would point every command at the hook's repository.
_REPOSITORY_VARIABLES = (
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
    "GIT_PREFIX",
)
# Passing --git-dir would also satisfy `safe.bareRepository=explicit`, but it skips git's check of the owner.
_ALLOW_BARE = ("-c", "safe.bareRepository=all")
_OWNERSHIP_ERROR = Message(
    "It belongs to another user. If you trust it, run: git config --global --add safe.directory FOLDER"
)
_NEWER_FORMAT = compile_lazily(
    r"unknown repository extension|Expected git repo version|not understand|bad index version"
)

_processes: WeakSet[subprocess.Popen[bytes]] = WeakSet()


class GitError(RepositoryError):
    """A git command failed. `stderr` is empty if git could not be started or did not finish."""

    def __init__(self, message: str, stderr: str = "") -> None:
        super().__init__(message)
        self.stderr = stderr


class Git:
    """Runs git in one directory."""

    def __init__(self, directory: Path, env: Mapping[str, str] = {}, timeout: float = limits.GIT_SECONDS) -> None:
        self.directory = directory
        self.timeout = timeout
        self._extra_env = env

    def run(self, *arguments: str, stdin: str = "", ok_status: int = 0) -> str:
        """Run git and return its stdout. Raise `GitError` unless the exit status is 0 or `ok_status`."""
        return self.read_output(self.start(*arguments), stdin, ok_status)

    def resolve_commit(self, name: str) -> str:
        """Return the commit id for the revision `name`, or an empty string if there is none."""
        return self.run("rev-parse", "-q", "--verify", f"{name}^{{commit}}", ok_status=1).strip()

    def is_shallow(self) -> bool:
        return self.run("rev-parse", "--is-shallow-repository").strip() == "true"

    @cached_property
    def config(self) -> dict[str, list[str]]:
        """The values of each git config key, in the order in which git reads them. A bare key has the value "true"."""
        config: dict[str, list[str]] = {}
        for entry in self.run("config", "--list", "-z").split("\0")[:-1]:
            key, has_value, value = entry.partition("\n")
            config.setdefault(key, []).append(value if has_value else "true")
        return config

    def get_flag(self, key: str, default: bool) -> bool:
        """Return the boolean config value of the lower-case `key`."""
        return self.config[key][-1].lower() not in ("false", "no", "off", "0", "") if key in self.config else default

    def get_origin_urls(self) -> tuple[str, str]:
        """Return the fetch URL of `origin` after and before `insteadOf` rewriting. Both are empty if it has none."""
        url = self.config.get("remote.origin.url", [""])[0]
        rewrites = [
            (prefix, key.removeprefix("url.").removesuffix(".insteadof"))
            for key, prefixes in self.config.items()
            for prefix in prefixes
            if key.startswith("url.") and key.endswith(".insteadof") and url and url.startswith(prefix)
        ]
        prefix, base = max(rewrites, key=lambda rewrite: len(rewrite[0]), default=("", ""))
        return base + url.removeprefix(prefix), url

    def start(self, *arguments: str) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        options = _DISABLE_HOOKS if os.path.lexists(self.directory / ".git") else _DISABLE_HOOKS + _ALLOW_BARE
        command = [_find_executable(), "-C", str(self.directory), *options, *arguments]
        # With no terminal of its own, neither git nor ssh can prompt.
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=self._env, start_new_session=True)
        _processes.add(process)
        return process

    def read_output(self, process: subprocess.Popen[bytes], stdin: str = "", ok_status: int = 0) -> str:
        try:
            stdout, stderr = process.communicate(stdin.encode("utf-8", "surrogateescape"), self.timeout)
        except subprocess.TimeoutExpired:
            raise GitError(
                Message("git did not finish within the limit of {timeout:g} seconds.", timeout=self.timeout)
            ) from None
        finally:
            stop_process(process)
        if process.returncode not in (0, ok_status):
            raise self._create_error(stderr.decode("utf-8", "replace"))
        return stdout.decode("utf-8", "surrogateescape")

    @cached_property
    def _env(self) -> dict[str, str]:
        inherited = {name: value for name, value in os.environ.items() if name not in _REPOSITORY_VARIABLES}
        # Without the ceiling, git would read the repository around a damaged one.
        return {**inherited, **_OFFLINE_ENV, "GIT_CEILING_DIRECTORIES": str(self.directory.parent), **self._extra_env}

    def _create_error(self, stderr: str) -> GitError:
        if "dubious ownership" in stderr:
            return GitError(_OWNERSHIP_ERROR, stderr)
        if _NEWER_FORMAT.search(stderr):
            version = ".".join(map(str, get_git_version()))
            return GitError(
                Message(
                    "It uses a repository format that git {version} cannot read. Upgrade git.", version=public(version)
                ),
                stderr,
            )
        return GitError(
            Message(
                "git cannot read it ({cause}). Run `git fsck` there, or clone it again.", cause=summarize_stderr(stderr)
            ),
            stderr,
        )


@cache
def _find_executable() -> str:
    """Return the absolute path of git. Windows would search the working directory first, which may be untrusted."""
    directories = [directory for directory in os.get_exec_path() if os.path.isabs(directory)]
    candidates = (
        shutil.which(os.path.join(directory, "git.exe" if os.name == "nt" else "git")) for directory in directories
    )
    if executable := next(filter(None, candidates), None):
        return executable
    raise GitError(Message("git is not installed. Install it and scan again."))


@cache
def get_git_version() -> tuple[int, ...]:
    """Return git's major and minor version, such as (2, 43)."""
    numbers = re.findall(r"\d+", Git(Path(_find_executable()).parent).run("version"))
    return tuple(map(int, numbers[:2]))


def summarize_stderr(stderr: str) -> str:
    """Return git's error message as one line, with paths and URLs removed."""
    lines = [line for line in stderr.splitlines() if line.strip() and not line.startswith(("hint:", "warning:"))]
    words = (lines[0] if lines else "no reason given").removeprefix("fatal: ").removeprefix("error: ").split()
    return " ".join("…" if "/" in word or "\\" in word else word for word in words).rstrip(".")[:200]


def stop_process(process: subprocess.Popen[bytes]) -> None:
    """Kill `process` if it is still running, and close its pipes."""
    if process.poll() is None:
        _kill_process_group(process)
        process.communicate()


def kill_git_processes() -> None:
    """Kill every git process started by this one. Each has its own session, so it receives none of our signals."""
    for process in list(_processes):
        if process.returncode is None:
            _kill_process_group(process)


def _kill_process_group(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError):
        if hasattr(os, "killpg"):
            os.killpg(process.pid, signal.SIGKILL)
        else:
            process.kill()
