"""Git's ignore rules, applied to any tree: a checkout, a commit, or paths that do not exist yet.

Patterns run on RE2, which takes linear time, so no .gitignore file can make a scan hang. The tests compare the
answers with those of `git check-ignore`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

import re2

from opencode_report import limits
from opencode_report.errors import ReadFailure, UnreadableError
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.patterns import create_byte_options
from opencode_report.vfs.tree import FILE, Node

IGNORE_FILE = ".gitignore"
_CLASS_NAMES = "alnum|alpha|blank|cntrl|digit|graph|lower|print|punct|space|upper|xdigit"
_MEMBER = compile_lazily(rf"\[:(?P<named>{_CLASS_NAMES}):\]|\\?(?P<first>.)(?:-\\?(?P<last>.))?", re.S)
_TOKEN = compile_lazily(
    r"(?P<folders>(?<![^/])\*\*+/)|(?P<rest>(?<![^/])\*\*+(?=$|\\/))|(?P<star>\*+)|(?P<any>\?)"
    r"|\[(?P<negated>[!^]?+)(?P<members>\]?+(?>\[:[a-z]+:\]|\\.|[^\]\\])*+)\]"
    r"|(?P<invalid>\[|\\$)|\\?(?P<literal>.)",
    re.S,
)
_WILDCARDS = {"folders": "(?:.*/)?", "rest": ".+", "star": "[^/]*", "any": "[^/]"}
_SLASH = ord("/")
_BATCH_SIZE = 100  # This many patterns of the greatest length still fit RE2's memory limit.


class _Pattern(NamedTuple):
    is_exclusion: bool  # False for a pattern that starts with `!`.
    regex: str


class _IgnoreFile:
    """The patterns of one file in the format of .gitignore."""

    def __init__(self, data: bytes, ignores_case: bool) -> None:
        # Git matches bytes, and Latin-1 has one character for each byte.
        lines = data.removeprefix(b"\xef\xbb\xbf").decode("latin-1").split("\n")
        patterns = [pattern for line in reversed(lines) if (pattern := _parse_pattern(line))]
        batches = (patterns[first : first + _BATCH_SIZE] for first in range(0, len(patterns), _BATCH_SIZE))
        self._batches = [(_compile_patterns(batch, ignores_case), batch) for batch in batches]
        self.match = cache(self._match)

    def _match(self, path: str, is_directory: bool) -> bool | None:
        """Return whether the last matching pattern ignores `path`, or None if no pattern matches."""
        subject = path.encode("utf-8", "surrogateescape") + (b"\0folder" if is_directory else b"\0")
        for regex, patterns in self._batches:
            if match := regex.fullmatch(subject):
                return patterns[int(match.lastindex) - 1].is_exclusion
        return None


class IgnoreRules:
    """The ignore rules of the repository at `root`. Each .gitignore is read on first use.

    `exclude_files` holds the contents of further ignore files, by precedence. Any .gitignore overrides them.
    """

    def __init__(self, root: Node, exclude_files: Iterable[bytes] = (), ignores_case: bool = False) -> None:
        self._root = root
        self._ignores_case = ignores_case
        self._exclude_files = [_IgnoreFile(data, ignores_case) for data in exclude_files]
        self._files: dict[str, _IgnoreFile | None] = {}
        self._ignored_directories = {"": False}

    def is_ignored(self, path: str, is_directory: bool) -> bool:
        """Return True if git would ignore an untracked entry at `path`, which is relative to the root."""
        if path.count("/") > limits.DIRECTORY_DEPTH:
            return False
        directory = path.rpartition("/")[0]
        if directory not in self._ignored_directories:
            self._ignored_directories[directory] = self.is_ignored(directory, is_directory=True)
        results = (file.match(subpath, is_directory) for file, subpath in self._iter_ignore_files(path))
        return self._ignored_directories[directory] or next((result for result in results if result is not None), False)

    def _iter_ignore_files(self, path: str) -> Iterator[tuple[_IgnoreFile, str]]:
        """Yield each ignore file that applies, highest precedence first, with `path` relative to it."""
        directory = path
        while directory:
            directory = directory.rpartition("/")[0]
            if file := self._load_ignore_file(directory):
                yield file, path[len(directory) :].lstrip("/")
        for file in self._exclude_files:
            yield file, path

    def _load_ignore_file(self, directory: str) -> _IgnoreFile | None:
        if directory not in self._files:
            node = self._root.get_descendant(directory).get_child(IGNORE_FILE)
            try:
                data = read_ignore_file(node)
            except UnreadableError:
                data = b"*"  # It may hide a file of keys, which must not be read.
            self._files[directory] = node.tree.memoize(_IgnoreFile)(data, self._ignores_case) if data else None
        return self._files[directory]


def read_ignore_file(file: Node) -> bytes:
    """Return what git reads from the .gitignore `file`. Raise `UnreadableError` if it exceeds a limit."""
    data = file.read() if file.kind == FILE and not file.is_link else b""  # Git does not follow a symlink here.
    if len(data) > limits.IGNORE_FILE_BYTES:
        cause = f"it is larger than the limit of {limits.IGNORE_FILE_BYTES // 1024} KiB"
        raise UnreadableError(cause, ReadFailure.IGNORE_FILE)
    if any(len(line) > limits.IGNORE_PATTERN_BYTES and line[:1] != b"#" for line in data.split(b"\n")):
        cause = f"it has a pattern longer than the limit of {limits.IGNORE_PATTERN_BYTES} bytes"
        raise UnreadableError(cause, ReadFailure.IGNORE_FILE)
    return data


def is_gitignored(node: Node, is_directory: bool) -> bool:
    """Return True if the repository's .gitignore files match `node`, which need not exist.

    The user's exclude files are not consulted, so the result is the same in every clone and for a URL.
    """
    ancestors = node.list_ancestors()[1:]
    if node.tree.is_confined:
        root = node.tree.root if node.tree.root in ancestors else None
    else:
        root = next((directory for directory in ancestors if directory.get_child(".git").exists), None)
    return root is not None and root.memoize(IgnoreRules).is_ignored(
        node.path[len(root.path) :].lstrip("/"), is_directory
    )


def _parse_pattern(line: str) -> _Pattern | None:
    line = line.removesuffix("\r")
    if line.startswith("#") or len(line) > limits.IGNORE_PATTERN_BYTES:
        return None
    text = line.rstrip(" ")
    ends_in_escape = (len(text) - len(text.rstrip("\\"))) % 2 == 1
    if ends_in_escape:
        text = line[: len(text) + 1]
    glob = text.removeprefix("!").removesuffix("/")
    pieces = [_translate_token(token) for token in _TOKEN.finditer(glob.removeprefix("/"))]
    if not pieces or None in pieces:
        return None
    # The subject is the path, a NUL byte, and the word "directory" if it is one.
    start = "" if "/" in glob else "(?:.*/)?"
    end = r"\x00folder" if text.endswith("/") else r"\x00(?:folder)?"
    return _Pattern(not text.startswith("!"), start + "".join(filter(None, pieces)) + end)


def _translate_token(token: re.Match[str]) -> str | None:
    """Return the regular expression for one pattern `token`, or None if it can match nothing."""
    if token.lastgroup == "literal":
        return _escape_byte(token["literal"])
    if token.lastgroup == "members":
        return _translate_bracket(token["members"], is_negated=bool(token["negated"]))
    return _WILDCARDS.get(token.lastgroup or "")


def _translate_bracket(members: str, is_negated: bool) -> str | None:
    """Return the regular expression for a set such as `[a-z]`, or None if it is empty. It never matches a slash."""
    codes: set[int] = set()
    for member in _MEMBER.finditer(members):
        if member["named"]:
            codes |= _expand_posix_class(member["named"])
        else:
            first = ord(member["first"])
            codes.update([first], range(first, ord(member["last"] or member["first"]) + 1))
    if is_negated:
        return f"[^/{''.join(_escape_byte(chr(code)) for code in codes)}]"
    codes.discard(_SLASH)
    return f"[{''.join(_escape_byte(chr(code)) for code in codes)}]" if codes else None


def _escape_byte(character: str) -> str:
    return f"\\x{ord(character):02x}"


@cache
def _expand_posix_class(name: str) -> frozenset[int]:
    return frozenset(code for code in range(128) if re2.match(f"[[:{name}:]]", chr(code)))


def _compile_patterns(patterns: list[_Pattern], ignores_case: bool) -> Any:
    """Compile `patterns` into one alternation with a group for each. The first match fills its group."""
    options = create_byte_options(dot_nl=True, case_sensitive=not ignores_case)
    return re2.compile("|".join(f"({pattern.regex})" for pattern in patterns).encode(), options)
