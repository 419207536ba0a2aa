"""Credentials for git over HTTP: those written in a URL, and the token of a forge."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import NamedTuple

from opencode_report.utils.lazy_regex import compile_lazily

_TOKEN = compile_lazily(r"(?:gh[pousr]_|github_pat_|gl[a-z]{2,5}-)[\w.-]{20,}|(?=.*\d)[A-Za-z0-9]{32,}")


class Login(NamedTuple):
    origin: str  # the only scheme and host that may be sent the password
    user: str
    password: str
    variables: tuple[str, ...] = ()  # for a forge's token, the environment variables that may hold it
    fetch_scope: str = ""  # for a forge's token, what it needs in order to fetch

    def __repr__(self) -> str:
        return f"<login for {self.origin}>"

    @property
    def may_be_username(self) -> bool:
        """In `https://WORD@host`, the word is either a user name for the credential helper or a token."""
        return not self.password and not _TOKEN.fullmatch(self.user)

    def strip_secret(self) -> Login | None:
        """Return this login without its secret, or None if the user name may be a token."""
        return self._replace(password="") if self.variables else None

    def resolve_token(self) -> Login | None:
        """Return this login, with a stripped forge token replaced by the local one, or None if there is none."""
        if self.password or not self.variables:
            return self
        token = read_token(self.variables)
        return self._replace(password=token) if token else None


def find_token_variable(variables: Iterable[str]) -> str | None:
    """Return the first of the environment `variables` that is set, or None."""
    return next((name for name in variables if os.environ.get(name, "").strip()), None)


def read_token(variables: Iterable[str]) -> str:
    name = find_token_variable(variables)
    return os.environ[name].strip() if name else ""
