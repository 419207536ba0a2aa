"""Decides from the sentence around a path whether the text expects that path to exist."""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum, auto

from opencode_report.parsers.references import CODE_SPAN, Markup, Reference, ReferenceContext
from opencode_report.rules.missing_paths import FILE_SUFFIX, MissingPath, list_missing_paths
from opencode_report.rules.reference_sources import CONDITION, Source, is_outside_project
from opencode_report.utils.lazy_regex import compile_lazily

# Anywhere in the sentence, these say that the path is gone.
_REMOVED = compile_lazily(
    r"(?i)\b(?:(?:re)?moved|deleted|renamed|migrated|replaced|dropped|retired|gone"
    r"|formerly|previously|used to|no longer|not exist|existed)\b"
    r"|删除|移除|迁移|没有|不存在|削除|삭제|eliminad[oa]|removid[oa]|supprimé|entfernt|gelöscht|удал[её]н"
)
# In the clause of the path, these say that it is yet to be made, or that it need not exist.
_CREATED = compile_lazily(
    r"(?i)\b(?:creat(?:e|es|ed|ing)|generat(?:e|es|ed|ing)|mkdir|touch|rm|if|whether|typically)\b|[^-=]>\s*$|创建|生成"
)
_WRITTEN = compile_lazily(r"(?i)\b(?:(?:sav|stor)(?:e|es|ed)|writ(?:e|es|ten)|outputs?)\b")
_CHECKED_FOR = compile_lazily(
    r"(?i)^\W*(?:\(?(?:auto-?)?(?:is )?(?:generated|created)|exists?)\b|\bif (?:it is )?missing\b"
)
_HEDGED = compile_lazily(CONDITION + r"|\b(?:optional|or (?:\w+ )?(?:equivalent|similar))\b")
_REJECTED = compile_lazily(r"(?i)\b(?:never|instead of|there is no|old|former|previous)\b|\b(?:no|not)\W*$")
_NOT_TO_BE_ADDED = compile_lazily(r"(?i)(?:\bnot|\bnever|n't) (?:add|(?:re-?)?create|reintroduce)\b")
_PATTERN = compile_lazily(r"/[*<{$\[]")
_SAMPLE_PROMPT = compile_lazily(r'(?<!\S)"[A-Z][^"]* $')  # as in: "Review src/main.py"
_NESTED_ENTRY = compile_lazily(r"│\s+[├└]─+ $")  # It is relative to the entry above it.
_END_OF_SENTENCE = compile_lazily(r"(?<!e\.g)[.!?]\**\s|。")
_END_OF_CLAUSE = compile_lazily(r"[;(|\uff08\uff0c\uff1b]|, ")  # The escapes are the full-width forms.
_START_OF_BLOCK = compile_lazily(r"[\s>]*(?:[-*+] |\d+[.)] |[#|<]|```|$)")


class Wording(Enum):
    """What a passage says about the path in it."""

    EXPECTED = auto()
    OUTPUT = auto()  # Something is written there. That explains a missing document, but not missing code.
    OPTIONAL = auto()  # It is created at run time, or the text tests for it.
    ABSENT = auto()  # It was removed, is forbidden, or is in another repository.


def list_literal_paths(source: Source) -> list[tuple[MissingPath, int]]:
    """Return the missing paths that `source` writes as paths and not as prose or sample code, each with a line."""
    return source.memoize(lambda: list(_find_literal_paths(source)), _find_literal_paths)


def is_expected(missing: MissingPath, source: Source) -> bool:
    """Return True if `source` relies on `missing`, and git would not ignore it. This is slow, so ask git first."""
    project = source.project
    return classify_mentions(missing, source) <= {Wording.EXPECTED, Wording.OUTPUT} and source.memoize(
        lambda: project.lacks_file(missing.written, project.directories_around(source.file)),
        (is_expected, missing.written),
    )


def classify_mentions(missing: MissingPath, source: Source) -> set[Wording]:
    """Return what the passages of `source` that name `missing` say about it."""
    wordings = (_classify_wording(mention, source) for mention in missing.mentions)
    return source.memoize(lambda: set(wordings), (classify_mentions, missing.written))


def _find_literal_paths(source: Source) -> Iterator[tuple[MissingPath, int]]:
    for missing in list_missing_paths(source):
        passages = ((mention, source.text.get_context(mention)) for mention in missing.mentions)
        if line := next((passage.line for mention, passage in passages if _is_literal_path(mention, passage)), None):
            yield missing, line


def _is_literal_path(mention: Reference, passage: ReferenceContext) -> bool:
    """Return True for a path in a code span, a command or a listing, and for the path of a file in prose."""
    if (
        passage.markup == Markup.OTHER_BLOCK
        or _SAMPLE_PROMPT.search(passage.before)
        or _NESTED_ENTRY.search(passage.before)
    ):
        return False
    return passage.markup != Markup.PROSE or ("/" in mention.target and bool(FILE_SUFFIX.search(mention.target)))


def _classify_wording(mention: Reference, source: Source) -> Wording:
    """Classify the sentence around a path by its words. Other paths and code spans do not count as words."""
    passage = source.text.get_context(mention)
    words = CODE_SPAN.sub(lambda span: span[0].strip("`") if "\0" in span[0] else "…", _join_wrapped_lines(passage))
    sentence = next(part for part in _END_OF_SENTENCE.split(words) if "\0" in part)
    before, after = (
        " ".join("…" if "/" in word else word for word in half.split()) for half in sentence.split("\0", maxsplit=1)
    )
    lead_ins = [above for above in passage.lines_above.splitlines() if above.startswith("#") or above.endswith(":")]
    clause = _END_OF_CLAUSE.split(before)[-1]
    is_pattern = _PATTERN.search(source.text.get_text(mention))  # The sentence is about its children, not the path.
    if _CREATED.search(clause) or _CHECKED_FOR.search(after) or "2>/dev/null" in passage.after:
        return Wording.OUTPUT if is_pattern else Wording.OPTIONAL
    is_absent = _REMOVED.search(" ".join([*lead_ins[-1:], before, after])) or _REJECTED.search(clause)
    if is_absent or _NOT_TO_BE_ADDED.search(before) or _HEDGED.search(after) or is_outside_project(passage, source):
        return Wording.ABSENT
    return Wording.OUTPUT if is_pattern or _WRITTEN.search(clause) else Wording.EXPECTED


def _join_wrapped_lines(passage: ReferenceContext) -> str:
    """Return the line of the path, with NUL for the path, and the adjacent lines that are in the same paragraph."""
    line = f"{passage.before}\0{passage.after}"
    if passage.markup not in (Markup.PROSE, Markup.CODE_SPAN):
        return line
    above = passage.lines_above.removesuffix("\n").rpartition("\n")[2]
    lines = ["" if _START_OF_BLOCK.match(line) or above.startswith("#") else above, line]
    return " ".join([*lines, "" if _START_OF_BLOCK.match(passage.line_below) else passage.line_below])
