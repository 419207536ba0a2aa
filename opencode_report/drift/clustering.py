"""Clusters related texts. Each is compared only with a few that share its name or one of its longest lines."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import chain
from typing import Generic, NamedTuple, SupportsBytes, TypeVar

from opencode_report.drift.similarity import Text, TextPool
from opencode_report.enums import Kind
from opencode_report.parallel import ProcessPool
from opencode_report.storage.schema.definitions import DefinitionRow
from opencode_report.utils.grouping import group_by

T = TypeVar("T")
R = TypeVar("R")
_Name = tuple[Kind, str]

# The share of common text from which two texts count as related. Short files need more, because their front matter
# alone is a large share.
_SAME_NAME_THRESHOLD = 0.2
_SHORT_TEXT_THRESHOLD = 0.45
_SHORT_BYTES = 1000
_ANY_NAME_THRESHOLD = 0.75
_NEAR_COPY_THRESHOLD = 0.9
_MAX_COMPARISONS = 12  # Each text is compared with at most this many of the same name, which keeps the work linear.
_MIN_TEXTS_FOR_BOUND = 16  # For fewer texts under one name, a bound on their wording costs more than it saves.
_MIN_VARIANTS_FOR_BOUND = 2000  # In a smaller fleet, the bounds save less time than importing NumPy takes.
_TEXT_CACHE_SIZE = 64
_TEXTS_PER_TASK = 250


@dataclass(eq=False, slots=True)
class Variant:
    """The copies that have one text."""

    copies: list[DefinitionRow] = field(default_factory=list)
    repos: set[str | None] = field(default_factory=set)

    @property
    def text(self) -> SupportsBytes:
        """The text, which may be spooled."""
        return self.copies[0].text or b""


class _NamedText(NamedTuple):
    """What a worker needs of a variant."""

    variant_index: int
    names: list[_Name]
    text: SupportsBytes


class _NameMatch(NamedTuple):
    """The result of comparing a variant with others of the same name. Variants are given by index."""

    variant_index: int
    related: list[int]
    line_hashes: list[int]  # Empty for a near copy, which the text that it copies represents.


class _DisjointSets(Generic[T]):
    """A union-find structure. Each item starts in its own set."""

    def __init__(self, items: Iterable[T]) -> None:
        self.group_of = {item: [item] for item in items}

    def are_disjoint(self, left: T, right: T) -> bool:
        return self.group_of[left] is not self.group_of[right]

    def merge(self, left: T, right: T) -> None:
        if self.are_disjoint(left, right):
            small, large = sorted((self.group_of[left], self.group_of[right]), key=len)
            large += small
            self.group_of |= dict.fromkeys(small, large)

    def list_groups(self) -> list[list[T]]:
        return list({id(group): group for group in self.group_of.values()}.values())


@lru_cache(4096)
def normalize_name(name: str) -> str:
    """Return `name` in lower case, without separators."""
    return re.sub(r"[-_. ]+", "", name.casefold())


def map_groups(function: Callable[[list[list[T]]], list[R]], groups: list[list[T]], pool: ProcessPool) -> Iterator[R]:
    """Call `function` with batches of `groups` of texts, and concatenate the results in order."""
    batches: list[list[list[T]]] = []
    text_count = _TEXTS_PER_TASK
    for group in groups:
        if text_count >= _TEXTS_PER_TASK:
            batches.append([])
            text_count = 0
        batches[-1].append(group)
        text_count += len(group)
    return chain.from_iterable(pool.map(function, batches))


def cluster_variants(variants: Sequence[Variant], pool: ProcessPool) -> list[list[Variant]]:
    """Return the groups of related `variants` of one kind. Earlier ones are preferred as texts to compare with."""
    get_text = lru_cache(_TEXT_CACHE_SIZE)(lambda variant: Text(bytes(variant.text)))
    families = _DisjointSets(variants)
    repos_with: dict[_Name, set[str | None]] = defaultdict(set)
    for copy in (copy for variant in variants for copy in variant.copies):
        repos_with[copy.kind, copy.name].add(copy.repo)
    by_line_hash: dict[tuple[Kind, int], tuple[Variant, ...]] = {}
    for index, related, line_hashes in _compare_by_name(variants, pool):
        variant = variants[index]
        for related_index in related:
            families.merge(variants[related_index], variant)
        kind = variant.copies[0].kind
        repos = repos_with[kind, variant.copies[0].name]
        for line_hash in line_hashes:
            earlier = by_line_hash.get((kind, line_hash), ())
            by_line_hash[kind, line_hash] = (*earlier, variant)[:2]
            for other in earlier:
                # If one repository has both names, the two come from one template, and neither is a renamed copy.
                is_disjoint = families.are_disjoint(other, variant)
                is_candidate = is_disjoint and repos.isdisjoint(repos_with[kind, other.copies[0].name])
                if is_candidate and get_text(variant).measure_line_overlap(get_text(other)) >= _ANY_NAME_THRESHOLD:
                    families.merge(other, variant)
    return families.list_groups()


def _compare_by_name(variants: Sequence[Variant], pool: ProcessPool) -> list[_NameMatch]:
    """Compare the variants that share a name. Each connected group of names is an independent task."""
    texts = [_NamedText(index, _list_names(variant), variant.text) for index, variant in enumerate(variants)]
    connected = _DisjointSets(name for text in texts for name in text.names)
    for _, (first, *others), _ in texts:
        for other in others:
            connected.merge(first, other)
    groups = group_by(texts, lambda text: connected.group_of[text.names[0]][0])
    compare = partial(_compare_groups, is_large_fleet=len(variants) >= _MIN_VARIANTS_FOR_BOUND)
    return sorted(map_groups(compare, sorted(groups.values(), key=len, reverse=True), pool))


def _compare_groups(groups: list[list[_NamedText]], is_large_fleet: bool) -> list[_NameMatch]:
    return list(_compare_same_name({text.variant_index: text for text in chain.from_iterable(groups)}, is_large_fleet))


def _list_names(variant: Variant) -> list[_Name]:
    return list(dict.fromkeys((copy.kind, normalize_name(copy.name)) for copy in variant.copies))


def _compare_same_name(texts: dict[int, _NamedText], is_large_fleet: bool) -> Iterator[_NameMatch]:
    texts_with = Counter(name for text in texts.values() for name in text.names)
    get_text = lru_cache(_TEXT_CACHE_SIZE)(lambda index: Text(bytes(texts[index].text)))
    get_pool = lru_cache(2)(lambda peers: TextPool(map(get_text, peers)))
    first_with: dict[_Name, list[int]] = defaultdict(list)
    for index, names, _ in texts.values():
        candidate, related = get_text(index), []
        if peers := tuple(dict.fromkeys(peer for name in names for peer in first_with[name])):
            use_bound = is_large_fleet and texts_with[names[0]] >= _MIN_TEXTS_FOR_BOUND
            positions, is_near_copy = _find_related(get_pool(peers), candidate, use_bound)
            related = [peers[position] for position in positions]
            if is_near_copy:
                yield _NameMatch(index, related, [])
                continue
        yield _NameMatch(index, related, candidate.hash_longest_lines())
        for name in names:
            if len(first_with[name]) < _MAX_COMPARISONS:
                first_with[name].append(index)


def _find_related(pool: TextPool, candidate: Text, use_bound: bool) -> tuple[list[int], bool]:
    """Return the indexes of the related texts in `pool`, and whether `candidate` is a near copy of the first."""
    line_bound = pool.bound_line_overlap(candidate)
    if line_bound >= _NEAR_COPY_THRESHOLD:
        for position, other in enumerate(pool.texts):
            if candidate.measure_line_overlap(other) >= _NEAR_COPY_THRESHOLD:
                return [position], True
    may_share_wording = not use_bound or pool.bound_word_overlap(candidate) >= _SAME_NAME_THRESHOLD
    if line_bound < _SAME_NAME_THRESHOLD and not may_share_wording and not candidate.may_be_translation():
        return [], False
    return [index for index, other in enumerate(pool.texts) if _are_related(candidate, other, may_share_wording)], False


def _are_related(candidate: Text, other: Text, may_share_wording: bool) -> bool:
    threshold = _SAME_NAME_THRESHOLD if min(candidate.size, other.size) > _SHORT_BYTES else _SHORT_TEXT_THRESHOLD
    if candidate.measure_line_overlap(other) >= threshold or (
        may_share_wording and candidate.measure_word_overlap(other) >= threshold
    ):
        return True
    return candidate.is_translation_of(other)
