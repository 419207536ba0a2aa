"""Splits a multi-line shell script into simple commands, without running or expanding it."""

import re
from dataclasses import dataclass, field

from opencode_report.utils.lazy_regex import compile_lazily

_TOKEN = compile_lazily(
    r"""(?P<continuation>\\\r?\n)
      | \\(?P<escaped>.)
      | (?P<heredoc>(?<!<)<<-?[ \t]*(?P<quote>["'\\]?)(?P<delimiter>[\w-]+)["']?)
      | (?P<expansion>\$\{\{[^\n]{0,1000}?\}\}|\$\{[^{}\n]{0,200}\})
      | (?P<substitution>[$<>]\()
      | (?P<redirection>[0-9&]?[<>]{1,3}&?)
      | (?P<text>[^\s\\$<>&|;()`"'\#]+|.)""",
    re.DOTALL | re.VERBOSE,
)
SUBSTITUTION = "$(...)"


@dataclass
class _Frame:
    """The parser's state for the script, or for one command substitution in it."""

    terminator: str = ""
    words: list[str] = field(default_factory=list)
    parts: list[str] | None = None
    is_quoted: bool = False
    subshell_depth: int = 0

    def append(self, text: str) -> None:
        if self.parts is None:
            self.parts = []
        self.parts.append(text)

    def end_word(self) -> None:
        if self.parts is not None:
            self.words.append("".join(self.parts))
        self.parts = None

    def end_command(self) -> list[list[str]]:
        self.end_word()
        words, self.words = self.words, []
        return [words] if words else []


def split_script(script: str) -> list[list[str]]:
    """Return the unquoted words of each simple command in `script`, including those in command substitutions.

    Variables stay as written, and a substitution becomes `SUBSTITUTION`. Comments and here-documents are skipped.
    A syntax error is not reported: an open quote ends with the script.
    """
    commands: list[list[str]] = []
    stack = [_Frame()]
    delimiters: list[str] = []
    index = 0
    while match := _TOKEN.match(script, index):
        frame, token, index = stack[-1], match[0], match.end()
        if match["continuation"]:
            continue
        if match["escaped"]:
            frame.append(match["escaped"])
        elif token == frame.terminator and not frame.is_quoted and not frame.subshell_depth:
            commands += stack.pop().end_command()
        elif token in ("$(", "`") or (match["substitution"] and not frame.is_quoted):
            frame.append(SUBSTITUTION)
            stack.append(_Frame(terminator="`" if token == "`" else ")"))
        elif token == '"':
            frame.is_quoted = not frame.is_quoted
            frame.append("")
        elif frame.is_quoted:
            frame.append(token)
        elif token == "'":
            end = _find_or_end(script, "'", index)
            frame.append(script[index:end])
            index = end + 1
        elif token == "#" and frame.parts is None:
            index = _find_or_end(script, "\n", index)
        elif match["heredoc"]:
            delimiters.append(match["delimiter"])
        elif match["redirection"] or (token.isspace() and token != "\n"):
            frame.end_word()
        elif token in "\n;&|()":
            frame.subshell_depth = max(0, frame.subshell_depth + (token == "(") - (token == ")"))
            commands += frame.end_command()
            while token == "\n" and delimiters:
                index = _skip_heredoc(script, delimiters.pop(0), index)
        else:
            frame.append(token)
    return commands + [words for frame in reversed(stack) for words in frame.end_command()]


def _find_or_end(script: str, character: str, start: int) -> int:
    index = script.find(character, start)
    return len(script) if index < 0 else index


def _skip_heredoc(script: str, delimiter: str, start: int) -> int:
    match = re.compile(rf"^[ \t]*{delimiter}\r?$", re.MULTILINE).search(script, start)
    return match.end() if match else start
