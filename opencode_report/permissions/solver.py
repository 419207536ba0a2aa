"""Decides whether some call matches several rule patterns and none of several others.

A call is encoded as the string `tool SEPARATOR resource`. All patterns form one nondeterministic automaton whose set of
active states is a bit mask, and the search visits those sets lazily. It tries only the characters that a required
pattern expects next, and one character that no pattern names. That is exact: replacing any other character with the
unnamed one keeps each required match and creates no excluded one.
"""

from __future__ import annotations

import math
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product, starmap

from opencode_report import limits
from opencode_report.permissions.matching import ANY, expand_pattern
from opencode_report.utils.lazy_regex import compile_lazily

CallPattern = tuple[str, str]  # a pattern for the tool's name, and one for the resource

IDENTIFIER = "\0"  # Only in a required pattern: like `*`, but it matches only letters, digits and `_`.

_SEPARATOR = "\\"  # No pattern contains it, because `expand_pattern` replaces it with `/`.
_WILDCARD = compile_lazily(r"\*+|[?\0]")
_STATES_PER_STEP = 2048  # A transition of a larger automaton counts as several steps.


class SearchLimitError(Exception):
    """A query needs more than `limits.PERMISSION_SEARCH_STEPS` steps."""


class Solver:
    """The automaton and the step budget of one query. Each method may raise `SearchLimitError`."""

    def __init__(self) -> None:
        self._remaining_steps = math.inf  # The constructor must not raise.
        self._tokens: list[str] = []  # by state: the character that leads to the next state, or ANY if there is none
        self._entered_by: dict[str, int] = defaultdict(int)  # by character or `?`
        self._looping = self._identifier_looping = self._accepting = 0
        self._masks: dict[CallPattern, tuple[int, int]] = {}  # the start states, and all states
        self._empty_calls = self.compile(("", ANY)) | self.compile((ANY, ""))
        self._remaining_steps = limits.PERMISSION_SEARCH_STEPS

    def compile(self, pattern: CallPattern) -> int:
        """Return the start states of `pattern`. The union of such masks is the `excluded` argument of other methods."""
        if pattern not in self._masks:
            first_state, starts = len(self._tokens), 0
            for form in product(*map(expand_pattern, pattern)):
                starts |= 1 << len(self._tokens)
                self._add_states(_SEPARATOR.join(form))
            self._masks[pattern] = starts, (1 << len(self._tokens)) - (1 << first_state)
        return self._masks[pattern][0]

    def find_call(self, required: Sequence[CallPattern], excluded: int) -> CallPattern | None:
        """Return a shortest call that matches all of `required` and none of `excluded`, or None if there is none.

        In the result, `*` stands for a character that no pattern names.
        """
        if any(starmap(_are_disjoint, combinations(required, 2))):
            self.consume_steps(1)
            return None
        start = excluded = excluded | self._empty_calls
        for pattern in required:
            start |= self.compile(pattern)
        required_masks = [self._masks[pattern][1] for pattern in required]
        all_required = sum(set(required_masks))
        if excluded & all_required:
            return None
        matches_any_suffix = self._accepting & self._looping & ~all_required
        queue, visited = deque([(start, "")]), {start}
        while queue:
            states, text = queue.popleft()
            if states & self._accepting and self._is_accepted(states, required):
                tool, _, resource = text.partition(_SEPARATOR)
                return tool, resource
            for character in self._list_next_characters(states & all_required):
                successor = self._advance(states, character)
                is_viable = not successor & matches_any_suffix and all(successor & mask for mask in required_masks)
                if is_viable and successor not in visited:
                    visited.add(successor)
                    queue.append((successor, text + character))
        return None

    def generalize_call(self, call: CallPattern, required: Sequence[CallPattern], excluded: int) -> CallPattern:
        """Return a pattern that describes `call`, a result of `find_call` for the same arguments.

        It is a required pattern where one fits, and otherwise `call` with `*` wherever more text may be inserted.
        """
        parts = list(call)
        for axis, text in enumerate(call):

            def is_valid(candidate: str, axis: int = axis) -> bool:
                return self._is_solution([*parts[:axis], candidate, *parts[axis + 1 :]], required, excluded)

            forms = (form for pattern in required for form in expand_pattern(pattern[axis]))
            if form := next(filter(is_valid, forms), None):
                parts[axis] = form
                continue
            for index in range(len(text), -1, -1):
                if ANY not in text[max(index - 1, 0) : index + 1] and is_valid(text[:index] + ANY + text[index:]):
                    text = text[:index] + ANY + text[index:]
            parts[axis] = text
        return parts[0], parts[1]

    def instantiate_pattern(self, pattern: CallPattern, required: Sequence[CallPattern], excluded: int) -> CallPattern:
        """Return a call that reads naturally for `pattern`, a result of `generalize_call` for the same arguments."""
        text = _SEPARATOR.join(pattern)
        for wildcard in reversed(list(_WILDCARD.finditer(text))):
            head, tail = text[: wildcard.start()], text[wildcard.end() :]
            candidates = [head[:-1]] if head.endswith(" ") and not tail else []
            candidates += [head + word + tail for word in _list_replacements(head, wildcard[0], tail)]
            text = next((c for c in candidates if self._is_solution([c], required, excluded)), text)
        tool, _, resource = text.partition(_SEPARATOR)
        return tool, resource

    def consume_steps(self, step_count: int) -> None:
        """Subtract `step_count` from the budget."""
        self._remaining_steps -= step_count
        if self._remaining_steps < 0:
            raise SearchLimitError

    def _add_states(self, form: str) -> None:
        self.consume_steps(len(form) * (1 + (len(self._tokens) + len(form)) // _STATES_PER_STEP))
        for character in form:
            if character == ANY:
                self._looping |= 1 << len(self._tokens)
            elif character == IDENTIFIER:
                self._identifier_looping |= 1 << len(self._tokens)
            else:
                self._tokens.append(character)
                self._entered_by[character] |= 1 << len(self._tokens)
        self._accepting |= 1 << len(self._tokens)
        self._tokens.append(ANY)

    def _advance(self, states: int, character: str) -> int:
        self.consume_steps(1 + len(self._tokens) // _STATES_PER_STEP)
        if character == _SEPARATOR:
            return states << 1 & self._entered_by[character]
        is_identifier = character.isalnum() or character in (ANY, "_", IDENTIFIER)
        looping = self._looping | self._identifier_looping if is_identifier else self._looping
        return states << 1 & (self._entered_by[character] | self._entered_by["?"]) | states & looping

    def _list_next_characters(self, states: int) -> Iterator[str]:
        characters = {ANY: None}
        while states:
            state = states.bit_length() - 1
            states ^= 1 << state
            characters[self._tokens[state].replace("?", ANY)] = None
        return iter(characters)

    def _is_accepted(self, states: int, required: Sequence[CallPattern]) -> bool:
        accepted = states & self._accepting
        matched = [accepted & self._masks[pattern][1] for pattern in set(required)]
        return all(matched) and sum(matched) == accepted

    def _is_solution(self, call: Sequence[str], required: Sequence[CallPattern], excluded: int) -> bool:
        states = excluded | self._empty_calls
        for pattern in required:
            states |= self.compile(pattern)
        for character in _SEPARATOR.join(call):
            states = self._advance(states, character)
        return self._is_accepted(states, required)


def _are_disjoint(left: CallPattern, right: CallPattern) -> bool:
    """Return True if the literal ends of `left` and `right` rule out a common call, as they do for most pairs."""
    (left_prefix, left_suffix), (right_prefix, right_suffix) = _get_affixes(left), _get_affixes(right)
    prefixes_match = left_prefix.startswith(right_prefix) or right_prefix.startswith(left_prefix)
    return not (prefixes_match and (left_suffix.endswith(right_suffix) or right_suffix.endswith(left_suffix)))


@lru_cache(maxsize=8192)
def _get_affixes(pattern: CallPattern) -> tuple[str, str]:
    """Return the texts with which the encoding of every call that matches `pattern` starts and ends."""
    literals = _WILDCARD.split(_SEPARATOR.join(expand_pattern(part)[0] for part in pattern))
    return literals[0].removesuffix(" "), literals[-1]  # `git *` also matches `git`.


def _list_replacements(head: str, wildcard: str, tail: str) -> list[str]:
    """Return texts that may replace `wildcard` between `head` and `tail`, the most natural first."""
    if wildcard in ("?", IDENTIFIER) or head.endswith("-"):
        return ["x"]
    touches_word = head[-1:].isalnum() or tail[:1].isalnum()
    return ["", " example", "example", "x"] if touches_word else ["example", "x"]
