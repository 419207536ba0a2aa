"""Running git against a server: credentials, retries, and what its errors mean."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Iterable
from pathlib import Path

from opencode_report import limits
from opencode_report.errors import RepositoryError
from opencode_report.messages import Message, public
from opencode_report.sources.credentials import Login, find_token_variable
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.git import Git, GitError, get_git_version, summarize_stderr

_MIN_GIT_VERSION = (2, 31)  # the first that reads settings from GIT_CONFIG_COUNT
_MAX_ATTEMPTS = 3
_TRANSIENT = compile_lazily(r"error: (5\d\d|429)|HTTP (5\d\d|429)|early EOF|reset by peer|hung up|Empty reply|too slow")
_REFUSED_OPTION = compile_lazily(r"filter '.*' not supported|unadvertised object|not our ref|not support shallow")
_DENIED = compile_lazily(r"Authentication failed|could not read (Username|Password)|Permission denied|error: 40[13]")
_NOT_FOUND = compile_lazily(r"not found|does not appear to be a git repo|does not exist")
_SSO_REFUSAL = compile_lazily(r"^(?:remote|ERROR): (.*SAML SSO.*(?:\n(?!fatal:).+)*)", re.MULTILINE)
_FETCH = ("fetch", "-q", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--recurse-submodules=no", "--stdin")
# A credential helper that answers from git's environment, which keeps the password out of arguments and files.
_HELPER = '!f() { printf "username=%s\\npassword=%s\\n" "$REPORT_GIT_USER" "$REPORT_GIT_PASSWORD"; }; f'
_NO_PROMPTS = {
    "GIT_TERMINAL_PROMPT": "0",
    "GIT_ASKPASS": "",
    "SSH_ASKPASS_REQUIRE": "never",
    "GCM_INTERACTIVE": "never",
    "GIT_ALLOW_PROTOCOL": "https:http:ssh:git:file",
}


class FetchRefusedError(RepositoryError):
    """The request failed for a reason other than access or an outage, so a simpler request may work."""


class Remote:
    """One repository on a server."""

    def __init__(self, url: str, login: Login | None) -> None:
        version = get_git_version()
        if version < _MIN_GIT_VERSION:
            installed, required = (".".join(map(str, numbers)) for numbers in (version, _MIN_GIT_VERSION))
            raise RepositoryError(
                f"Scanning a URL needs git {required} or later, and this is git {installed}. Upgrade git."
            )
        self._url = url
        self._login = login.resolve_token() if login else None
        self._is_username = bool(self._login and self._login.may_be_username)

    def list_refs(self, directory: Path, patterns: Iterable[str]) -> dict[str, str]:
        """Return the object id of each ref that matches `patterns`."""
        words = self._run(directory, ["ls-remote", "origin", *patterns], "", limits.GIT_SECONDS).split()
        return dict(zip(words[1::2], words[::2], strict=True))

    def fetch(self, directory: Path, names: Iterable[str], *options: str) -> None:
        """Fetch objects or refspecs into the bare repository in `directory`."""
        lines = "".join(f"{name}\n" for name in names)
        self._run(directory, [*_FETCH, *options, "origin"], lines, limits.FETCH_SECONDS)

    def _run(self, directory: Path, arguments: list[str], stdin: str, timeout: float) -> str:
        attempt = 1
        while True:
            try:
                return Git(directory, self._build_environment(), timeout).run(*arguments, stdin=stdin)
            except GitError as error:
                if self._is_username and _DENIED.search(error.stderr):
                    self._is_username = False  # No credential helper knew it, so try it as a token.
                elif attempt < _MAX_ATTEMPTS and _is_transient(error.stderr):
                    time.sleep(attempt)
                    attempt += 1
                else:
                    raise self._translate_error(error) from None

    def _translate_error(self, error: GitError) -> RepositoryError:
        stderr, login = error.stderr, self._login
        if not stderr:
            return error
        cannot_fetch = Message(
            "It cannot be fetched ({cause}). Check the URL and the network.", cause=summarize_stderr(stderr)
        )
        if _REFUSED_OPTION.search(stderr):
            return FetchRefusedError(cannot_fetch)
        if refusal := _SSO_REFUSAL.search(stderr):
            explanation = " ".join(refusal[1].replace("\nremote:", " ").split())
            return RepositoryError(
                Message("Access was denied. {explanation}", explanation=explanation[: limits.SERVER_MESSAGE_CHARACTERS])
            )
        if login and login.variables and (_DENIED.search(stderr) or _NOT_FOUND.search(stderr)):
            variable = find_token_variable(login.variables) or login.variables[-1]
            return RepositoryError(
                Message(
                    "Access was denied: the token in {variable} can list it, but not fetch it. Give the token {scope}.",
                    variable=public(variable),
                    scope=public(login.fetch_scope),
                )
            )
        if _DENIED.search(stderr):
            return RepositoryError(
                Message("Access was denied. Give git a credential helper or an SSH key that may read it.")
            )
        if "Host key verification" in stderr:
            return RepositoryError(Message("Its SSH host key is not known. Add the key to ~/.ssh/known_hosts."))
        if _NOT_FOUND.search(stderr):
            return RepositoryError(Message("It was not found. Check the URL, and that you have access to it."))
        return RepositoryError(cannot_fetch) if _is_transient(stderr) else FetchRefusedError(cannot_fetch)

    def _build_environment(self) -> dict[str, str]:
        """Return git's environment.

        The config goes there, so that the URL is never an argument or written to a file.
        """
        config = [
            ("remote.origin.url", self._url),
            ("remote.origin.promisor", "true"),
            ("fetch.negotiationAlgorithm", "noop"),
            ("http.lowSpeedLimit", "1"),
            ("http.lowSpeedTime", "30"),
        ]
        env = dict(_NO_PROMPTS)
        if (login := self._login) and self._is_username:
            config.append((f"credential.{login.origin}.username", login.user))
        elif login:
            # The empty value turns the user's own helpers off, so that none of them stores the password.
            config += [(f"credential.{login.origin}.helper", helper) for helper in ("", _HELPER)]
            env |= {"REPORT_GIT_USER": login.user, "REPORT_GIT_PASSWORD": login.password}
        first = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
        for index, (key, value) in enumerate(config, start=first):
            env |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}
        return env | {"GIT_CONFIG_COUNT": str(first + len(config))}


def _is_transient(stderr: str) -> bool:
    """Return True if a retry may succeed. A refusal often also hangs up, so permanent errors are ruled out first."""
    is_final = any(pattern.search(stderr) for pattern in (_REFUSED_OPTION, _DENIED, _NOT_FOUND))
    return not is_final and bool(_TRANSIENT.search(stderr))
