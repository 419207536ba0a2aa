"""Parses a specifier into its package, image or host, and determines whether its version is pinned."""

from __future__ import annotations

import re
from typing import NamedTuple

from opencode_report.enums import Ecosystem, SourceKind
from opencode_report.utils.lazy_regex import compile_lazily

_AUTHORITY = compile_lazily(r"[a-z][a-z0-9+.-]*://([^/\\?#]*)", re.IGNORECASE)
_HOST = compile_lazily(r"([\w.-]+|\[[0-9a-f:.]+\])(?::\d*)?", re.ASCII)
_SCP = compile_lazily(r"(?:git\+)?[\w.-]+@([\w-]+(?:\.[\w-]+)+):(?!//)", re.ASCII)
_FORGES = {"github": "github.com", "gitlab": "gitlab.com", "bitbucket": "bitbucket.org", "gist": "gist.github.com"}
_FORGE_SHORTHAND = compile_lazily(rf"(?:({'|'.join(_FORGES)}):[\w./-]+|\w[\w.-]*/[\w.-]+)(?:#.*)?", re.ASCII)
_COMMIT = compile_lazily(r"[#@]([0-9a-f]{40})(?:[#&].*)?$")
_LOCAL = compile_lazily(r"file:|[./~]|[A-Za-z]:[\\/]")
_NPM = compile_lazily(r"((?:@\w[\w.-]*/)?\w[\w.-]*)(?:@(.*))?", re.ASCII)
_RANGE = compile_lazily(r"[\w.+*^~<>=!|, -]{0,64}", re.ASCII)
_PYTHON = compile_lazily(r"(\w[\w.-]*+)(?:\[[\w, -]*\])? *+(.*)", re.ASCII)
_IMAGE = compile_lazily(r"((?:[\w.-]+(?::\d+)?/)?\w[\w./-]*)(?::([\w.-]+))?(?:@(sha256:[0-9a-f]{64}))?", re.ASCII)
_EXACT = compile_lazily(r"[=v]?\d+\.\d+\.\d+(?:[-+][\w.+-]+)?")


class CodeSource(NamedTuple):
    """The origin of some code. `name` is published, so it never contains an argument or a URL's path."""

    kind: SourceKind
    name: str
    version: str | None = None
    is_pinned: bool | None = None  # None where nothing is downloaded
    ecosystem: Ecosystem | None = None


def parse_host(url: str) -> CodeSource | None:
    """Return the host of `url`, or None if it is invalid or depends on a variable."""
    authority = _AUTHORITY.match(url)
    if not authority or re.search(r"[{$\s]", authority[1]):
        return None
    match = _HOST.fullmatch(authority[1].rpartition("@")[2].lower())
    return CodeSource(SourceKind.HOST, match[1].rstrip(".")) if match else None


def parse_local_file(path: str) -> CodeSource | None:
    name = re.split(r"[\\/]", path.partition("?")[0].rstrip("/\\"))[-1]
    return CodeSource(SourceKind.FILE, name) if re.fullmatch(r"[\w@.+-]+", name) else None


def parse_npm_spec(spec: str) -> CodeSource | None:
    """Return the source of an npm `spec`. In `name@npm:other` and `name@https://…`, `name` is only an alias."""
    match = _NPM.fullmatch(spec.removeprefix("npm:").removeprefix("jsr:"))
    if not match or _SCP.match(spec):
        return _parse_npm_location(spec)
    name, version = match[1], match[2] or ""
    if version.startswith("npm:"):
        match = _NPM.fullmatch(version.removeprefix("npm:"))
        if not match:
            return None
        name, version = match[1], match[2] or ""
    if spec.endswith((".tgz", ".tar.gz", ".tar")) and "://" not in spec:
        return parse_local_file(spec)
    if _LOCAL.match(version.removeprefix("~")) or not _RANGE.fullmatch(version):
        return _parse_npm_location(version)
    ecosystem = Ecosystem.JSR if spec.startswith("jsr:") else Ecosystem.NPM
    return CodeSource(SourceKind.PACKAGE, name, version or None, bool(_EXACT.fullmatch(version)), ecosystem)


def _parse_npm_location(spec: str) -> CodeSource | None:
    if shorthand := _FORGE_SHORTHAND.fullmatch(spec):
        return _create_remote_source(_FORGES[shorthand[1] or "github"], spec)
    return _parse_location(spec)


def parse_deno_spec(spec: str) -> CodeSource | None:
    if spec.startswith(("npm:", "jsr:")):
        return parse_npm_spec(spec)
    return _parse_location(spec) if "://" in spec else parse_local_file(spec)


def parse_python_spec(spec: str) -> CodeSource | None:
    """Return the source of a pip requirement, or of uv's `name@version`."""
    if "://" in spec or _LOCAL.match(spec):
        return _parse_location(re.sub(r"^[\w.\[\],-]+ *@ *", "", spec))
    match = _PYTHON.fullmatch(spec)
    if not match or spec.endswith((".whl", ".tar.gz", ".zip", ".py")):
        return parse_local_file(spec)
    version = match[2].removeprefix("@").removeprefix("==").strip()
    if _LOCAL.match(version.removeprefix("~")) or not _RANGE.fullmatch(version):
        return None
    is_pinned = bool(re.fullmatch(r"\d[\w.+!-]*", version))
    return CodeSource(SourceKind.PACKAGE, match[1], version or None, is_pinned, Ecosystem.PYPI)


def parse_go_spec(spec: str) -> CodeSource | None:
    path, at, version = spec.partition("@")
    if not at or _LOCAL.match(path):
        return parse_local_file(spec)
    if not re.fullmatch(r"[\w./-]+@[\w.+-]+", spec, re.ASCII) or ".." in path:
        return None
    return CodeSource(SourceKind.PACKAGE, path, version, bool(_EXACT.fullmatch(version)), Ecosystem.GOLANG)


def parse_image_spec(spec: str) -> CodeSource | None:
    """Return the source of an image reference. A digest pins it, and by convention so does a full version tag."""
    match = _IMAGE.fullmatch(spec)
    if not match or ".." in spec:
        return None
    name, tag, digest = match.groups()
    is_pinned = bool(digest or _EXACT.fullmatch(tag or ""))
    return CodeSource(SourceKind.IMAGE, name, digest or tag, is_pinned, Ecosystem.DOCKER)


def _parse_location(spec: str) -> CodeSource | None:
    if _LOCAL.match(spec):
        return parse_local_file(spec)
    if scp := _SCP.match(spec):
        return _create_remote_source(scp[1].lower(), spec)
    remote = parse_host(spec)
    return remote and _create_remote_source(remote.name, spec)


def _create_remote_source(hostname: str, spec: str) -> CodeSource:
    """Return a source on `hostname`. It is pinned only if `spec` names a commit, since branches and tags can move."""
    commit = _COMMIT.search(spec)
    return CodeSource(SourceKind.HOST, hostname, commit[1] if commit else None, commit is not None)
