"""Splits a command line as OpenCode does, which checks each command in it separately."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from opencode_report import limits
from opencode_report.utils.lazy_regex import compile_lazily

_TOKEN = compile_lazily(r"""\\.|'[^']*'|(?<!\S)#[^\n]*|[<>]&|&>|>\||\$\(|&&|\|[|&]?|.""", re.DOTALL)
_QUOTED_TOKEN = compile_lazily(r"\\.|\$\(|.", re.DOTALL)
_CHAINS = ("&&", "||", "|", "|&")
_SEPARATORS = (*_CHAINS, ";", "&", "\n")
_CLOSERS = {"$(": ")", "(": ")", "`": "`", '"': '"'}
_KEYWORDS = compile_lazily(r"(?:(?:if|then|elif|else|fi|while|until|do|done|[!{}])(?:\s+|$))*")
_ONLY_ASSIGNMENTS = compile_lazily(r"(?:\w+=\S*+\s*)*")
_UNCHECKED = ("", "cd", "chdir", "pushd", "popd", "for", "export", "declare", "local", "readonly", "typeset", "unset")
_REDIRECTION = compile_lazily(r"""\\.|'[^']*'|"[^"]*"|(\s*(?:(?<!\S)\d+|&)?[<>])""")


class ShellCommand(NamedTuple):
    text: str
    is_chained: bool  # It follows `&&`, `||` or `|`.

    def strip_redirections(self) -> str:
        start = next((match.start() for match in _REDIRECTION.finditer(self.text) if match[1]), None)
        return self.text[:start]


def split_commands(line: str) -> list[ShellCommand]:
    """Return the commands in `line` that need permission, also those inside `$(...)`, backticks and parentheses."""
    commands = []
    for text, is_chained in _Splitter(line).read_until(closer=None, depth=0):
        bare = _KEYWORDS.sub("", text.strip(), count=1)
        is_subshell = bare.startswith("(")
        if bare.partition(" ")[0] not in _UNCHECKED and not is_subshell and not _ONLY_ASSIGNMENTS.fullmatch(bare):
            commands.append(ShellCommand(bare, is_chained))
    return commands


class _Splitter:
    def __init__(self, line: str) -> None:
        self.line, self.position = line, 0

    def read_until(self, closer: str | None, depth: int) -> Iterator[ShellCommand]:
        """Read up to the character that closes the current quote or parenthesis, or else to the end of the line."""
        is_quoted, is_chained = closer == '"', False
        start = end = self.position
        while match := (_QUOTED_TOKEN if is_quoted else _TOKEN).match(self.line, self.position):
            token, self.position = match[0], match.end()
            if token == closer:
                break
            if token in _CLOSERS and not (is_quoted and token == "(") and depth < limits.NESTING:
                yield from self.read_until(_CLOSERS[token], depth + 1)
            elif token in _SEPARATORS and not is_quoted:
                yield ShellCommand(self.line[start:end], is_chained)
                start, is_chained = self.position, token in _CHAINS
            is_comment = token.startswith("#") and len(token) > 1
            if not is_comment:
                end = self.position
        if not is_quoted:
            yield ShellCommand(self.line[start:end], is_chained)
