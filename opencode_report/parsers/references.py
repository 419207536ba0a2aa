"""Finds references to files, package scripts, make targets, slash commands and substitutions in Markdown.

Most references are valid, so the search is cheap and the context of each is computed only on request.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from enum import Enum, StrEnum, auto
from functools import cached_property
from itertools import accumulate, islice
from operator import itemgetter
from typing import NamedTuple

from opencode_report import limits
from opencode_report.utils.lazy_regex import compile_lazily


class ReferenceSyntax(StrEnum):
    """The syntax of a reference."""

    LINK = "link"  # [text](docs/setup.md)
    MENTION = "mention"  # @docs/setup.md
    BUNDLED = "bundled"  # scripts/setup.sh
    SCRIPT = "script"  # npm run setup
    TARGET = "target"  # make setup
    FILE_NAME = "file name"  # setup.py
    SLASH_COMMAND = "slash command"  # `/setup`
    SHELL_SUBSTITUTION = "shell substitution"  # `!git log`, whose `!` belongs before the backticks
    PLACEHOLDER = "placeholder"  # {{args}}, which is another tool's
    PATH = "path"  # src/setup.py


class Markup(Enum):
    """The Markdown construct that contains a reference."""

    PROSE = auto()
    CODE_SPAN = auto()
    SHELL_BLOCK = auto()
    TEXT_BLOCK = auto()
    OTHER_BLOCK = auto()  # A code block in any other language, or an HTML comment.


class Reference(NamedTuple):
    form: ReferenceSyntax
    target: str
    start: int  # The offset in bytes at which it starts.
    end: int


class ReferenceContext(NamedTuple):
    """The text around a reference. `before` and `after` are the rest of its line."""

    line: int
    markup: Markup
    before: str
    after: str
    lines_above: str
    line_below: str


# Each pattern starts with literal text, which lets the search skip quickly through the rest.
_FILE = rb"(?P<target>[\w./-]{1,200}\.[A-Za-z]\w{0,7})(?![\w/*<{$\[-]|\.[\w*<{])"
_NAME = rb"(?P<target>[A-Za-z][\w:.-]{0,80}+)(?=[\s`;)]|$)"
_DESTINATION = rb'(?!https?:|#)(?P<target>[^\s()#?]{1,200}+)(?:#[^\s()]{0,200}+)?(?: "[^"\n]{0,200}+")?'
CODE_SUFFIX = (
    "(?:sh|ps1|py|[cm]?[jt]sx?|vue|svelte|astro|s?css|go|rs|rb|php|java|kts?|swift|dart|cs|[ch](?:pp)?|exs?|lua|zig|nix"
    "|sql|tf|proto|ipynb|scala|clj|hs|fs|gd|cc|bat|prisma|graphql)"
)
_NAME_SUFFIX = compile_lazily(rf"\.(?:md|txt|jsonc?|ya?ml|toml|xml|ini|cfg|sln|csproj|{CODE_SUFFIX})(?= )".encode())
_FILE_NAME = compile_lazily(rb"(?P<target>\.?\w[\w.-]{0,80}\.\w+)")
_PATTERNS = {
    ReferenceSyntax.LINK: [rb"\]\(" + _DESTINATION + rb"\)", rb"\]: " + _DESTINATION + rb"(?=\r?\n|$)"],
    ReferenceSyntax.MENTION: [rb"@(?<![^\s(*]@)" + _FILE],
    ReferenceSyntax.BUNDLED: [rb"/(?<=s/)(?:(?<=scripts/)|(?<=references/)|(?<=assets/))" + _FILE],
    ReferenceSyntax.SCRIPT: [
        rb"run (?:(?<=npm run )|(?<=yarn run )|(?<=bun run ))" + _NAME,
        rb"pnpm (?=\w{1,40}:)" + _NAME,
        rb"yarn (?=\w{1,40}:)" + _NAME,
    ],
    ReferenceSyntax.TARGET: [rb"make (?<![\w-]make )" + _NAME],
    ReferenceSyntax.SLASH_COMMAND: [rb"`/(?P<target>[a-z][\w:-]{1,80}+)(?=[` ])"],
    ReferenceSyntax.SHELL_SUBSTITUTION: [
        rb"`!(?<!!`!)(?P<target>(?:[a-z][\w.-]*+ [\w\"'$./-][^`\n]{0,200}+|\./[\w./-]++|pwd|ls|date))`"
    ],
    ReferenceSyntax.PLACEHOLDER: [
        rb"(?P<target>\{(?<![$\w{]\{)\{? ?(?i:args?|arguments?|input|user_input) ?\}\}?)",
        rb"(?P<target>\$\{(?:ARGUMENTS|input:|CLAUDE_(?:PLUGIN_ROOT|SKILL_DIR))[^}\n]{0,80}+\})",
    ],
}
_COMPILED = {form: [compile_lazily(pattern) for pattern in patterns] for form, patterns in _PATTERNS.items()}
_DELIMITERS = b"\t\r\n`'\"(),;=|&"
_DELIMITERS_TO_SPACES = bytes.maketrans(_DELIMITERS, b" " * len(_DELIMITERS))
# A relative path, which a line number, an anchor or a symbol may follow. Of a pattern, it is the leading directories.
_PATH_WORD = compile_lazily(
    rb"[*@\[]*+(?P<target>[\w.+][\w.+@/-]{0,200}[\w/])(?:[:#][\w:#.-]*|(?<=/)[*<{$\[].*|[*\].]*)"
)
_FENCE = compile_lazily(rb"[\s>]*+(?:[-*] |\d+\. )?(?P<fence>`{3,}+|~{3,}+)\s*+(?P<language>[\w+-]*+)[^`]*")
_BLOCK_DELIMITER = compile_lazily(rb"(?:```|~~~|<!--|-->).*")
_BLOCK_MARKUP = {
    **dict.fromkeys((b"", b"sh", b"bash", b"shell", b"zsh", b"console", b"powershell"), Markup.SHELL_BLOCK),
    **dict.fromkeys((b"text", b"txt", b"plaintext", b"tree"), Markup.TEXT_BLOCK),
}
CODE_SPAN = compile_lazily(r"``.*?``|`[^`]*`")
_MAX_CONTEXT = 1000
_MAX_PATH_LENGTH = 120
_MIN_REFERENCE_BYTES = 3  # as in `a/ `
_LINES_ABOVE = 6


def _match_path_words(data: bytes) -> Iterator[re.Match[bytes]]:
    """Yield a match for each word with a slash that can be a path. A regex alone would be tried at every letter."""
    words, end = data.translate(_DELIMITERS_TO_SPACES) + b" ", 0
    while (slash := words.find(b"/", end)) >= 0:
        start, end = words.rfind(b" ", 0, slash) + 1, words.find(b" ", slash)
        if (match := _PATH_WORD.fullmatch(words, start, end)) and match.end("target") > slash:
            yield match


def _match_file_names(data: bytes) -> Iterator[re.Match[bytes]]:
    """Yield a match for each word that is a file name. The search starts from the suffix, which is rare."""
    words = data.translate(bytes.maketrans(b"\t\r\n`", b"    ")) + b" "
    for suffix in _NAME_SUFFIX.finditer(words):
        if match := _FILE_NAME.fullmatch(words, words.rfind(b" ", 0, suffix.start()) + 1, suffix.end()):
            yield match


_WORD_MATCHERS = {ReferenceSyntax.PATH: _match_path_words, ReferenceSyntax.FILE_NAME: _match_file_names}


class MarkdownText:
    """The bytes of a Markdown file, with the references in them."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._references: dict[ReferenceSyntax, list[Reference]] = {}

    def find_references(self, form: ReferenceSyntax) -> list[Reference]:
        if form not in self._references:
            matches = (
                _WORD_MATCHERS[form](self._data)
                if form in _WORD_MATCHERS
                else (match for pattern in _COMPILED[form] for match in pattern.finditer(self._data))
            )
            self._references[form] = [
                Reference(form, match["target"].decode("utf-8", "replace"), match.start(), match.end())
                for match in islice(matches, limits.REFERENCES + 1)
            ]
        return self._references[form]

    def has_too_many_references(self) -> bool:
        """Return whether `find_references` omits some references of any form."""
        is_long = len(self._data) > _MIN_REFERENCE_BYTES * limits.REFERENCES
        return is_long and any(len(self.find_references(form)) > limits.REFERENCES for form in ReferenceSyntax)

    def get_text(self, reference: Reference) -> str:
        return self._data[reference.start : reference.end].decode("utf-8", "replace")

    def get_preceding_text(self, reference: Reference) -> str:
        """Return the text that ends where `reference` starts. This is much cheaper than `get_context`."""
        return self._data[max(reference.start - _MAX_PATH_LENGTH, 0) : reference.start].decode("utf-8", "replace")

    def get_following_text(self, reference: Reference) -> str:
        return self._data[reference.end : reference.end + _MAX_PATH_LENGTH].decode("utf-8", "replace")

    def get_context(self, reference: Reference) -> ReferenceContext:
        data = self._data
        preceding = data[max(reference.start - _MAX_CONTEXT, 0) : reference.start].decode("utf-8", "replace")
        following = data[reference.end : reference.end + _MAX_CONTEXT].decode("utf-8", "replace")
        *above, before = preceding.rsplit("\n", _LINES_ABOVE + 1)[-_LINES_ABOVE - 1 :]
        after, below, *_ = *following.split("\n", 2), ""
        is_in_span = "`" in CODE_SPAN.sub("", before)
        markup = self._find_block(reference.start) or (Markup.CODE_SPAN if is_in_span else Markup.PROSE)
        number = data.count(b"\n", 0, reference.start) + 1
        return ReferenceContext(number, markup, before, after, "\n".join([*above, ""]), below)

    def decode(self) -> str:
        return self._data.decode("utf-8", "replace")

    def list_prose_lines(self) -> list[str]:
        """Return all lines, with those in code blocks and HTML comments replaced by empty strings."""
        lines = self._data.split(b"\n")
        starts = accumulate((len(line) + 1 for line in lines), initial=0)
        return [
            "" if self._find_block(start) else line.decode("utf-8", "replace")
            for line, start in zip(lines, starts, strict=False)
        ]

    def _find_block(self, offset: int) -> Markup | None:
        """Return the markup of the code block or HTML comment that holds `offset`, or None."""
        return self._blocks[bisect_right(self._blocks, offset, key=itemgetter(0)) - 1][1]

    @cached_property
    def _blocks(self) -> list[tuple[int, Markup | None]]:
        """Each offset at which a code block or HTML comment starts, with its markup, or ends, with None."""
        blocks: list[tuple[int, Markup | None]] = [(0, None)]
        opening: re.Match[bytes] | None = None
        for delimiter in _BLOCK_DELIMITER.finditer(self._data):
            start, end = self._data.rfind(b"\n", 0, delimiter.start()) + 1, delimiter.end()
            line = self._data[start:end]
            fence = _FENCE.fullmatch(line)
            if opening:
                if fence and fence["fence"].startswith(opening["fence"]) and not fence["language"]:
                    opening = None
                    blocks.append((end, None))
            elif blocks[-1][1] or line.lstrip().startswith(b"<!--"):
                blocks.append((start, Markup.OTHER_BLOCK))
                if b"-->" in line:
                    blocks.append((end, None))
            elif opening := fence:
                blocks.append((end, _BLOCK_MARKUP.get(opening["language"], Markup.OTHER_BLOCK)))
        return blocks
