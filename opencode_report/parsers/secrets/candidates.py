"""Finds the spans of a text that might be secrets. Masking and reporting each apply their own filter to them."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto
from functools import cache, cached_property
from typing import Any, NamedTuple

import re2

from opencode_report.utils.patterns import create_byte_options


class Evidence(Enum):
    """What suggests that a value is a secret."""

    KEY_BLOCK = auto()  # It follows `BEGIN PRIVATE KEY`.
    PREFIX = auto()  # It has the prefix of a provider's tokens.
    URL = auto()  # It is in the place where a URL has its credentials.
    PASSWORD = auto()  # It is given as a password, so it may be an ordinary word.
    NAME = auto()  # It is given as a key or a token.
    NEARBY_NAME = auto()  # It follows a credential-like name, after any separator.
    SHAPE = auto()  # Nothing but its own look, or a name such as `key` that has many meanings.


class SecretPattern(NamedTuple):
    description: str
    evidence: Evidence
    regex: bytes  # Its only group is the value.
    is_broad: bool = False  # A narrower pattern that matches within its value says better what the secret is.


class Candidate(NamedTuple):
    pattern: SecretPattern
    value: bytes
    start: int
    end: int
    context_start: int  # where the name or prefix before the value begins
    label: bytes  # the text from `context_start` to the value

    @property
    def evidence(self) -> Evidence:
        return self.pattern.evidence


_START = rb"(?:\b|\\[nrt])"  # In JSON, a word can also start after an escaped line break.
_BODY = rb"([\w-]{20,})"
_QUOTES = rb"(?:\\*[\"'`]|\*)*"
# An unquoted value ends at whatever could end it in JSON, YAML or a shell, and does not start like a variable.
_VALUE = rb"([^\s\"'`\\,;()\[\]{}<>$%*&|=\x7f-\xff][^\s\"'`\\,;()\[\]{}<>\x7f-\xff]{7,})"
_QUOTED_VALUE = rb"\\*[\"']([^\s\"'`\\$<{][^\s\"'`\\]{5,})"
_QUOTED_PHRASE = rb"\\*[\"']([^\s\"'`\\<{][^\n\"'`\\]{3,})\\*[\"']"
_PASSWORD_VALUE = rb"([^\s\"'`\\$%*<{\[(=:>|-][^\s\"'`\\]{5,})"
_CHARACTER = rb"[^\s\"'`\\,;()\[\]{}<>|\x7f-\xff]"
# Requiring a digit or a long run keeps nearly all prose from matching.
_NON_WORD_VALUE = rb"((?:[A-Za-z]%b*)?[0-9]%b*|[A-Za-z]{20}%b*)" % ((_CHARACTER,) * 3)
_NAME = rb"(?i:(?:api|app|access|secret|private)[_ -]?key(?:_base)?|secret|token|password|passwd)"
_VARIABLE_NAME = rb"(?:[A-Z0-9]_(?:KEY|PASS|PWD|PAT|AUTH|CREDENTIALS?)|(?:Account|Subscription-|License|Master)Key)"
_PASSWORD_NAME = rb"(?i:password|passwd|passphrase|[a-z0-9][_.](?:pass|pwd)|;pwd)"
_ANY_NAME = rb"(?i:key|secret|token|pass|password|pwd|auth|credentials?|cookie|session)(?:[_-][A-Za-z0-9]+)?"
_ASSIGN = _QUOTES + rb"[ \t]*[:=]\**[ \t]*"
# How programs give a string a name: `name: str = `, `name := `, `'name' => `, `getenv("NAME", `, `env.NAME || `.
_ASSIGN_IN_CODE = (
    rb"(?:" + _QUOTES + rb"[\])]?[ \t]*(?::[ \t]*[\w.&\[\]]+[ \t]*=|:=|=>|[:=]|\|\||\?\?| or)|\\*[\"'],)[ \t]*"
)
# Whatever stands between a name and its value in a sentence, a table, XML, YAML, a function call or a command line.
_PUNCTUATION = rb"(?:[^\w\n./{}$%@\x7f-\xff]|\\[nt])"
_ANY_SEPARATOR = (
    rb"(?:%b+|%b*[:>]\r?\n[ \t]+|%b*\n[ \t\"']*value%b+)" % ((_PUNCTUATION,) * 4)
    + rb"(?:(?i:value|default|body|string|is|to)%b+|[\w.@-]+[\"'], *[\"'])?" % _PUNCTUATION
)
_SAME_COMMAND = rb"(?: [^\n\"|;&]*?)?"


def _define_token(description: str, regex: bytes) -> SecretPattern:
    return SecretPattern(description, Evidence.PREFIX, regex)


_WITH_CONTEXT = (
    SecretPattern(
        "a private key",
        Evidence.KEY_BLOCK,
        rb"-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----(?:(?:\s|\\[rn])+[A-Z][\w-]+: [^\n\\\"]*)*"
        rb"((?:\s|\\[rn])+[\w+/=]{16}(?:[\w+/=\s]|\\[rn])+)",
    ),
    _define_token("an AWS access key", _START + rb"(?:AKIA|ASIA)([0-9A-Z]{16})\b"),
    _define_token("a GitHub token", _START + rb"(?:gh[pousr]_|github_pat_)(\w{20,})"),
    _define_token("a GitLab token", _START + rb"gl(?:pat|dt|rt)-" + _BODY),
    _define_token("a model provider's key", _START + rb"(?:sk-(?:ant|or|proj|svcacct)-|gsk_|pplx-)" + _BODY),
    _define_token("a Google API key", _START + rb"AIza" + _BODY),
    _define_token("a Slack token", rb"(?:" + _START + rb"xox[abeprs]-|hooks\.slack\.com/services/)([\w/-]{20,})"),
    _define_token("a Stripe key", _START + rb"[rs]k_live_" + _BODY),
    _define_token(
        "a service's token",
        _START + rb"(?:ctx7sk-|tvly-|sntry[su]_|lin_api_|figd_|pypi-AgE|do[por]_v1_|shp(?:at|ca|pa|ss)_)" + _BODY,
    ),
    _define_token("a JSON web token", _START + rb"eyJ([\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,})"),
    SecretPattern("an API key", Evidence.NAME, _START + rb"(?:sk-|xai-|hf_|npm_)([\w-]*[A-Za-z0-9]{20}[\w-]*)"),
    SecretPattern("a password in a URL", Evidence.URL, rb"://[\w.%+-]*:([^\s/@\"'`<>{}$][^\s/\"'`<>{}]*)@"),
    SecretPattern(
        "a password in a URL",
        Evidence.URL,
        rb"://[\w.%+-]+:([0-9]*[A-Za-z+][\w+=!-]*/[\w/+=!-]*[\w+=!-])@",
        is_broad=True,
    ),
    SecretPattern("a token in a URL", Evidence.URL, rb"https?://([\w.%-]{12,})@"),
    SecretPattern(
        "a key in a URL",
        Evidence.URL,
        rb"[?&](?i:(?:api_?)?key|(?:\w+_)?token|sig|signature|auth|x-amz-signature)=([\w%+/=.~-]{8,})",
    ),
    SecretPattern(
        "an authorization header",
        Evidence.NAME,
        rb"(?:\b(?i:bearer)|\bBasic|(?i:authorization)" + _QUOTES + rb": *" + _QUOTES + rb"(?i:token|basic)) " + _VALUE,
    ),
    SecretPattern("a password on a command line", Evidence.NAME, rb"(?:\s-u|--user) [\"']?[\w.@-]+:" + _VALUE),
    SecretPattern(
        "a password on a command line",
        Evidence.PASSWORD,
        rb"(?:\b(?:mysql\w*|mariadb)" + _SAME_COMMAND + rb" -p"
        rb"|\b(?:sshpass|(?:docker|podman|az|oc) login|mongo\w*)" + _SAME_COMMAND + rb" -p ?"
        rb"|\bredis-cli" + _SAME_COMMAND + rb" -a |\bcurl" + _SAME_COMMAND + rb" (?:-u|--user) [\"']?[\w.@-]+:"
        rb"|--pass(?:word)?(?:[ =]|\",\s*))" + _QUOTES + _PASSWORD_VALUE,
        is_broad=True,
    ),
    SecretPattern(
        "a key on a command line", Evidence.NAME, rb"--(?:\w+-)*" + _NAME + rb"(?: +[\"']?|\",\s*\")" + _VALUE
    ),
    SecretPattern("a key or password", Evidence.NAME, _NAME + _ASSIGN + _QUOTES + _VALUE),
    SecretPattern("a key or password", Evidence.NAME, _VARIABLE_NAME + _ASSIGN + _QUOTES + _VALUE, is_broad=True),
    SecretPattern(
        "a key or password",
        Evidence.NAME,
        rb"(?:" + _NAME + rb"|" + _VARIABLE_NAME + rb")" + _ASSIGN_IN_CODE + _QUOTED_VALUE,
        is_broad=True,
    ),
    SecretPattern("a password", Evidence.PASSWORD, _PASSWORD_NAME + _ASSIGN + _QUOTES + _PASSWORD_VALUE, is_broad=True),
    SecretPattern("a password", Evidence.PASSWORD, _PASSWORD_NAME + _ASSIGN_IN_CODE + _QUOTED_VALUE, is_broad=True),
    SecretPattern("a password", Evidence.PASSWORD, _PASSWORD_NAME + _ASSIGN + _QUOTED_PHRASE, is_broad=True),
    SecretPattern(
        "a key or password",
        Evidence.NEARBY_NAME,
        rb"(?:%b|%b|%b|\bauth|\s-[uU] ?\S+%b -[pP])" % (_NAME, _VARIABLE_NAME, _PASSWORD_NAME, _SAME_COMMAND)
        + _ANY_SEPARATOR
        + _NON_WORD_VALUE,
        is_broad=True,
    ),
    SecretPattern("a key", Evidence.SHAPE, _ANY_NAME + _ASSIGN + _QUOTES + rb"([\w+/=.~-]{12,})"),
)
# A long run in which a digit meets a letter. Few identifiers have one, and nearly every random key does.
_WITHOUT_CONTEXT = SecretPattern(
    "a generated string",
    Evidence.SHAPE,
    rb"([\w+/-]*(?:[A-Za-z0-9]{16}[0-9][A-Za-z]|[A-Za-z][0-9][A-Za-z0-9]{16})[\w+/-]*)",
)


def find_candidates(data: bytes) -> list[Candidate]:
    """Return every match of every pattern in `data`, in text order. Matches may overlap, so none hides another."""
    return add_generated_strings(data, find_candidates_with_context(data))


def find_candidates_with_context(data: bytes) -> list[Candidate]:
    """Return the result of `find_candidates` without the generated strings, which are masked but never reported."""
    return _sort_and_filter(list(_get_pattern_sets()[0].iter_candidates(data)))


def add_generated_strings(data: bytes, candidates: list[Candidate]) -> list[Candidate]:
    return _sort_and_filter([*candidates, *_get_pattern_sets()[1].iter_candidates(data)])


def _sort_and_filter(candidates: list[Candidate]) -> list[Candidate]:
    return candidates and sorted(_drop_less_specific(candidates), key=lambda candidate: candidate.context_start)


def _drop_less_specific(candidates: list[Candidate]) -> Iterator[Candidate]:
    """Yield `candidates`, except those that repeat a token or URL match, whose pattern has more exact bounds."""
    tokens = {item.end: item for item in candidates if item.evidence == Evidence.PREFIX}
    in_urls = {item.start for item in candidates if item.evidence == Evidence.URL}
    for candidate in candidates:
        token = tokens.get(candidate.end)
        repeats_token = token and token is not candidate and candidate.context_start >= token.context_start
        repeats_parameter = candidate.evidence in (Evidence.NAME, Evidence.NEARBY_NAME) and candidate.start in in_urls
        if not (repeats_token or repeats_parameter):
            yield candidate


def iter_matching_lines(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Yield the offset and text of the lines of `data` in which some pattern matches."""
    for search in _get_pattern_sets():
        yield from search.iter_matching_lines(data)


class _PatternSet:
    """Matches several patterns in one pass."""

    def __init__(self, *patterns: SecretPattern) -> None:
        self._patterns = patterns
        self._any = re2.compile(b"|".join(pattern.regex for pattern in patterns), _create_options(never_capture=True))

    def iter_matching_lines(self, data: bytes) -> Iterator[tuple[int, bytes]]:
        """Yield the offset and text of the matching lines. This fast pass rules out nearly all of `data`."""
        end = 0
        while match := self._any.search(data, end):
            start = max(end, data.rfind(b"\n", end, match.start()))
            line_end = data.find(b"\n", match.end())
            end = len(data) if line_end < 0 else line_end
            yield start, data[start:end]

    def iter_candidates(self, data: bytes) -> Iterator[Candidate]:
        for offset, lines in self.iter_matching_lines(data):
            for index in sorted(self._set.Match(lines) or ()):
                pattern = self._patterns[index]
                for match in _compile_regex(pattern.regex).finditer(lines):
                    start, end = match.span(1)
                    positions = offset + start, offset + end, offset + match.start()
                    yield Candidate(pattern, lines[start:end], *positions, lines[match.start() : start])

    @cached_property
    def _set(self) -> Any:
        patterns = re2.Set.SearchSet(_create_options())
        for pattern in self._patterns:
            patterns.Add(pattern.regex)
        patterns.Compile()
        return patterns


@cache
def _get_pattern_sets() -> list[_PatternSet]:
    """Return two pattern sets. Each process builds RE2's automata lazily, and a single set would take twice as long."""
    return [_PatternSet(*_WITH_CONTEXT), _PatternSet(_WITHOUT_CONTEXT)]


def _create_options(never_capture: bool = False) -> Any:
    return create_byte_options(max_mem=64 << 20, never_capture=never_capture)


@cache
def _compile_regex(regex: bytes) -> Any:
    return re2.compile(regex, _create_options())
