"""Parses git URLs, and separates their credentials from the part that may be shown."""

from __future__ import annotations

import re
from typing import NamedTuple
from urllib.parse import unquote

from opencode_report.errors import UsageError
from opencode_report.sources.credentials import Login
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.git import Git

_URL = compile_lazily(
    r"(?P<scheme>[a-z][\w+.-]*)://(?:(?P<user>[^/]*)@)?(?P<host>[^/?#]*)(?P<path>[^?#]*)(?s:.*)", re.I
)
_SCP = compile_lazily(r"(?:(?P<user>[^@/:]+)@)?(?P<host>[^/\\:]{2,}):(?P<path>[^:].*)")
_HOST = compile_lazily(r"(?:\w[\w.-]*|\[[\da-fA-F:]+\])(?::\d+)?")
_SCHEMES = ("https", "http", "ssh", "git", "file")


class Url(NamedTuple):
    plain: str  # with no password or token
    scheme: str
    host: str
    path: str
    login: Login | None = None

    @property
    def is_network(self) -> bool:
        return self.scheme != "file"

    @property
    def name(self) -> str:
        path = unquote(self.path).strip("/").removesuffix(".git").rstrip("/")
        return (path if self.is_network else path.rpartition("/")[2]) or self.host


def is_url_like(text: str) -> bool:
    return "://" in text or "::" in text or bool(_SCP.fullmatch(text))


def parse_url(text: str) -> Url:
    """Parse `text`, rejecting anything that git could take for an option or command. Errors never repeat the URL."""
    match = _URL.fullmatch(text) or _SCP.fullmatch(text)
    if not match or not text.isprintable():
        raise UsageError("It is not a git URL. Use https://HOST/PATH, ssh://HOST/PATH, USER@HOST:PATH or file://PATH.")
    scheme = match.groupdict().get("scheme", "ssh").lower()
    user, has_password, password = (match["user"] or "").partition(":")
    host, path = match["host"], match["path"]
    if scheme not in _SCHEMES:
        raise UsageError(f"Its scheme is not one of {', '.join(_SCHEMES)}.")
    if (scheme != "file" and not _HOST.fullmatch(host)) or user.startswith("-") or path.startswith("-"):
        raise UsageError("Its host or path is not valid. Special characters in a password need percent-encoding.")
    if "scheme" not in match.groupdict():
        return Url(text, scheme, host, path)
    if scheme.startswith("http"):
        origin = f"{scheme}://{host}"
        login = Login(origin, unquote(user), unquote(password)) if user or has_password else None
        return Url(origin + path, scheme, host, path, login)
    return Url(f"{scheme}://{user + '@' if user else ''}{host}{path}", scheme, host, path)


def find_origin_url(git: Git) -> Url | None:
    """Return the network URL of `origin`, ignoring an `insteadOf` that leads to a local mirror or an SSH alias."""
    urls = filter(None, map(parse_network_url, git.get_origin_urls()))
    url = max(urls, key=lambda url: "." in url.host, default=None)
    return url and url._replace(login=None)


def parse_network_url(text: str) -> Url | None:
    try:
        url = parse_url(text)
    except UsageError:
        return None
    return url if url.is_network else None
