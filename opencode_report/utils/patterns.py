"""RE2 patterns, and the one glob dialect of the settings file: `*`, `?`, `[abc]`, `{a,b}` and `**`.

Patterns run on RE2, because they may come from a pull request and must not be able to hang a scan.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import re2

from opencode_report import limits
from opencode_report.errors import ReadFailure, UnreadableError, UsageError
from opencode_report.utils.lazy_regex import compile_lazily

DEFAULT_EXCLUDE = (
    *("fixtures", "__fixtures__", "test-fixtures", "test_fixtures", "testdata", "test-data", "test_data"),
    *("__snapshots__", "vendor", "vendored", "_vendor", "third_party", "third-party", "node_modules"),
)
_TOKEN = compile_lazily(r"(?<![^/])\*\*/|\*+|\[!?\]?[^\]]*\]|\\?.", re.DOTALL)


def matches_name(name: str, pattern: str) -> bool:
    """Return True if `pattern` matches all of `name`, such as the name of a repository, skill, model or package."""
    return compile_glob(pattern)(name)


def matches_path(path: str, pattern: str, *, star_matches_slash: bool = True) -> bool:
    """Return True if `pattern`, anchored at the repository root, matches `path` or one of its ancestors."""
    pattern = pattern.removeprefix("./").strip("/").removesuffix("/**")
    return compile_glob(pattern, star_matches_slash=star_matches_slash, recursive=True)(path)


@lru_cache(2 * limits.SETTING_PATTERNS)
def compile_glob(pattern: str, *, star_matches_slash: bool = True, recursive: bool = False) -> Callable[[str], bool]:
    """Compile `pattern` into a predicate. Raise `UsageError` if it is invalid."""
    any_char = "." if star_matches_slash else "[^/]"
    try:
        globs = expand_braces(pattern)
    except UnreadableError as error:
        raise UsageError(f"`{pattern}` cannot be used, because {error}.") from None
    alternatives = ("".join(_translate_token(token, any_char) for token in _TOKEN.findall(glob)) for glob in globs)
    suffix = "(?:/.*)?" if recursive else ""
    try:
        expression = compile_regex(f"(?s:(?:{'|'.join(alternatives)}){suffix})")
    except UsageError as error:
        raise UsageError(f"`{pattern}` is not a valid pattern: {error}") from None
    return lambda text: expression(text.encode("utf-8", "replace").decode())


def compile_regex(pattern: str) -> Callable[[str], bool]:
    """Compile the RE2 `pattern` into a predicate that requires a full match. Raise `UsageError` if it is invalid."""
    options = re2.Options()
    options.log_errors = False
    try:
        compiled = re2.compile(pattern, options)
    except re2.error as error:
        raise UsageError(f"{error.args[0].decode()}.") from None
    return lambda text: compiled.fullmatch(text) is not None


def expand_braces(pattern: str) -> list[str]:
    """Return the expansions of each `{a,b}` in `pattern`. Raise `UnreadableError` if they exceed the limit."""
    if "{" not in pattern:
        return [pattern]
    import bracex

    try:
        return bracex.expand(pattern, keep_escapes=True, limit=limits.GLOB_ALTERNATIVES)
    except (bracex.ExpansionLimitException, RecursionError):
        raise UnreadableError(
            f"it has more than the limit of {limits.GLOB_ALTERNATIVES} alternatives", ReadFailure.GLOB_ALTERNATIVES
        ) from None


def _translate_token(token: str, any_char: str) -> str:
    """Return the regular expression for one glob `token`. `any_char` is the expression for `?`."""
    if token == "**/":
        return "(?:.*/)?"
    if token.startswith("**"):
        return ".*"
    if token == "*":
        return f"{any_char}*"
    if token == "?":
        return any_char
    if token.startswith("[") and len(token) > 2:
        members = re.sub(r"[\\\[\]^]", r"\\\g<0>", token[1:-1].removeprefix("!"))
        return f"[^{members}]" if token[1] == "!" else f"[{members}]"
    return str(re2.escape(token.removeprefix("\\") or token))


def create_byte_options(**overrides: object) -> Any:
    """Return `re2.Options` that match raw bytes (as Latin-1), with the attributes in `overrides` set."""
    options = re2.Options()
    options.encoding = re2.Options.Encoding.LATIN1
    for name, value in overrides.items():
        setattr(options, name, value)
    return options
