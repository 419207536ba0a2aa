"""Finds families: the copies of one skill, agent or command across repositories, recognised by their content."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple, SupportsBytes

from opencode_report.drift.clustering import Variant, cluster_variants, map_groups, normalize_name
from opencode_report.drift.similarity import Text
from opencode_report.enums import DEFINITION_KINDS, Kind, Scope
from opencode_report.parallel import ProcessPool
from opencode_report.storage.in_memory import Tables
from opencode_report.storage.schema.comparisons import DriftRow
from opencode_report.storage.schema.definitions import DefinitionRow

_TRIVIAL_BYTES = 80  # Equal texts this short may be a coincidence, so their names must agree too.
_LABEL_PREFIXES = {Kind.SKILL: "", Kind.AGENT: "@", Kind.COMMAND: "/"}


class CopyFamily(NamedTuple):
    """The related texts that several repositories have. `reference` is the most common one."""

    variants: list[Variant]
    reference: Variant
    repos: set[str | None]

    @property
    def others(self) -> list[Variant]:
        return [variant for variant in self.variants if variant is not self.reference]

    @property
    def has_majority(self) -> bool:
        """Whether more than half of the repositories have the reference text, and no other text is as common."""
        count = len(self.reference.repos)
        return 2 * count > len(self.repos) and sum(len(variant.repos) == count for variant in self.variants) == 1


class Fleet(Tables):
    """The rows of all repositories, with the families that the rules check."""

    families: list[CopyFamily] = []  # noqa: RUF012 (msgspec copies the default)


def find_families(tables: Tables, pool: ProcessPool) -> list[CopyFamily]:
    """Return the families that span several repositories, largest first within each kind."""
    if len(tables.repos) < 2:
        return []
    variants = [variant for kind in DEFINITION_KINDS for variant in _group_variants(tables.get_rows(kind.table))]
    families = (
        _build_family(group) for group in cluster_variants(variants, pool) if len(group) > 1 or len(group[0].repos) > 1
    )
    return sorted((family for family in families if len(family.repos) > 1), key=_rank_family)


def _rank_family(family: CopyFamily) -> tuple[int, int]:
    kind = family.reference.copies[0].kind
    return DEFINITION_KINDS.index(kind), -sum(len(variant.repos) for variant in family.variants)


def build_drift_rows(families: list[CopyFamily], pool: ProcessPool) -> list[DriftRow]:
    """Return the `drift` rows. This is a separate step, because similarity is slow and no rule needs it."""
    diverged = (family for family in families if family.others)
    texts = [[variant.text for variant in (family.reference, *family.others)] for family in diverged]
    scores = map_groups(_measure_similarities, texts, pool)
    rows: list[DriftRow] = []
    labels: Counter[str] = Counter()
    for family in families:
        first = family.reference.copies[0]
        label = _LABEL_PREFIXES[first.kind] + first.name
        labels[label] += 1
        similarities = {family.reference: 1.0} | {variant: next(scores) for variant in family.others}
        rows += _build_family_rows(family, label if labels[label] == 1 else f"{label} ({labels[label]})", similarities)
    return sorted(rows, key=lambda row: (row.family, row.variant, row.repo or "", row.path))


def _group_variants(definitions: Sequence[DefinitionRow]) -> list[Variant]:
    """Return the distinct texts, sorted by name and then by frequency. A file with symlinks to it counts once."""
    variants: dict[object, Variant] = defaultdict(Variant)
    in_repo = (row for row in definitions if row.text and row.scope == Scope.REPO)
    files = {
        (row.repo, row.file, row.inline and row.name): row for row in sorted(in_repo, key=lambda r: not r.link_target)
    }
    for row in files.values():
        variant = variants[row.content_hash if len(row.text or b"") > _TRIVIAL_BYTES else (row.content_hash, row.name)]
        variant.copies.append(row)
        variant.repos.add(row.repo)
    return sorted(
        variants.values(), key=lambda v: (normalize_name(v.copies[0].name), -len(v.repos), v.copies[0].content_hash)
    )


def _build_family(variants: list[Variant]) -> CopyFamily:
    # Among equally common texts, the one of middle length is the least likely to be an outlier.
    max_count = max(len(variant.repos) for variant in variants)
    tied = [variant for variant in variants if len(variant.repos) == max_count]
    tied.sort(key=lambda variant: (variant.copies[0].size, variant.copies[0].content_hash))
    return CopyFamily(variants, tied[(len(tied) - 1) // 2], {repo for variant in variants for repo in variant.repos})


def _measure_similarities(groups: list[list[SupportsBytes]]) -> list[float]:
    """Return the similarity of each later text of a group to its first. It is below 1, even after rounding."""
    scores: list[float] = []
    for group in groups:
        texts = map(Text, map(bytes, group))
        reference = next(texts)
        scores += (min(round(reference.measure_similarity(text), 3), 0.999) for text in texts)
    return scores


def _build_family_rows(family: CopyFamily, label: str, similarities: dict[Variant, float]) -> Iterator[DriftRow]:
    others = family.others
    others.sort(key=lambda variant: (-len(variant.repos), -similarities[variant], variant.copies[0].content_hash))
    has_majority = family.has_majority
    for number, variant in enumerate([family.reference, *others], start=1):
        for copy in variant.copies:
            yield DriftRow(
                repo=copy.repo,
                team=copy.team,
                family=label,
                kind=copy.kind,
                name=copy.name,
                path=copy.path,
                variant=number,
                is_majority=number == 1 and has_majority,
                similarity=similarities[variant],
            )
