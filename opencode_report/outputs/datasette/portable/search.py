"""One search over repositories, findings, definitions, instructions and extensions."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Sequence
from typing import Any

from markupsafe import Markup

from opencode_report.outputs.views.text import escape_inline

from . import listings
from .request_context import RequestContext

_MAX_TERMS = 8
_OPAQUE_LISTING = "opaque_extensions"
_MIN_PREFIX_LENGTH = 3  # A shorter prefix matches so many tokens that a search takes seconds.
_PREVIEW_SIZE, _PAGE_SIZE = 5, 25
_EXCERPT_OFFSET, _EXCERPT_LENGTH = 60, 240
_MIN_EXCERPT_WORDS = 10
_TOKEN = re.compile(r"[^\W_]+")  # As the FTS tokenizer splits text, so a token has no query syntax.
_PUNCTUATION = re.compile(r"[^\w\s]|_")
# Thai, Lao, Burmese, Khmer and CJK. Without spaces between words, the index holds a whole phrase as one token.
_UNSPACED_SCRIPT = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\ud7ff\uf900-\ufaff\U00020000-\U0003ffff]"
)


def split_terms(query: str) -> list[str]:
    """Split `query` at whitespace outside double quotes. A quoted term keeps its quotes."""
    return [term for term in re.findall(r'"[^"]*"|\S+', query) if term.strip('" ')][:_MAX_TERMS]


def build_fts_query(terms: Iterable[str]) -> str:
    """Return an FTS5 query that requires all `terms`. An unquoted term also matches as a prefix."""
    phrases = []
    for term in terms:
        if tokens := _TOKEN.findall(term):
            is_prefix = len(tokens[-1]) >= _MIN_PREFIX_LENGTH and not term.startswith('"')
            phrases.append(f'"{" ".join(tokens)}"{"*" if is_prefix else ""}')
    return " ".join(phrases) or '""'


async def render_search(context: RequestContext) -> Any:
    query, selected = context.arguments.get("q", "").strip(), context.arguments.get("in")
    page, terms = listings.parse_page_number(context), split_terms(query)
    size, offset = (_PAGE_SIZE, (page - 1) * _PAGE_SIZE) if selected else (_PREVIEW_SIZE, 0)
    unquoted = [term.strip('"') for term in terms]
    parameters = {
        "words": json.dumps(unquoted),
        "literals": json.dumps(list(filter(_needs_substring_match, unquoted))),
        "match": build_fts_query(term for term in terms if not _UNSPACED_SCRIPT.search(term)),
    }
    results = []
    for name in context.catalog["searches"]:
        if terms and selected in (None, name) and await context.access.can_view_listing(name):
            results.append(result := await listings.fetch_page(context, name, parameters, size, offset))
            for row in result.rows if result.listing["opens_files"] else ():
                (file,) = await context.audit.select(f"select * from {row['kind']}s where rowid = :id", id=row["id"])
                row["excerpt"] = _render_excerpt([file.get("description"), file["text"]], unquoted)
    results = [result for result in results if result.total]
    # Whoever looks for a package must learn that some entries cannot be ruled out.
    opaque_count = 0
    may_be_package = not results or any(result.name == "search_extensions" for result in results)
    if terms and may_be_package and await context.access.can_view_listing(_OPAQUE_LISTING):
        opaque_count = (await listings.fetch_page(context, _OPAQUE_LISTING, {}, _PREVIEW_SIZE)).total
    return await context.render_response(
        "search.html", query=query, results=results, selected=selected, page=page, size=size, opaque_count=opaque_count
    )


def _needs_substring_match(term: str) -> bool:
    """Return whether the FTS index alone cannot decide if a text contains `term`."""
    return bool(_PUNCTUATION.search(term) or _UNSPACED_SCRIPT.search(term))


def _render_excerpt(texts: Sequence[str | None], terms: Sequence[str]) -> Markup:
    """Render the passage around the first match of `terms` in `texts`, with each match marked."""
    alternatives = (
        re.escape(term) if _needs_substring_match(term) else rf"(?<![^\W_]){re.escape(term)}[^\W_]*" for term in terms
    )
    pattern = re.compile(f"({'|'.join(alternatives)})", re.IGNORECASE)
    nonempty = [text for text in texts if text] or [""]
    match = next(filter(None, map(pattern.search, nonempty)), None)
    text, start = (match.string, max(match.start() - _EXCERPT_OFFSET, 0)) if match else (nonempty[0], 0)
    words = text[start : start + _EXCERPT_LENGTH].split()
    # An ellipsis replaces a truncated word, unless the text has so few spaces that nothing would remain.
    has_spaces = len(words) > _MIN_EXCERPT_WORDS
    if start:
        words = ["…", *(words[1:] if has_spaces and not pattern.search(words[0]) else words)]
    if start + _EXCERPT_LENGTH < len(text):
        words = [*(words[:-1] if has_spaces else words), "…"]
    parts = map(escape_inline, pattern.split(" ".join(words)))
    return Markup("".join(f"<mark>{part}</mark>" if index % 2 else part for index, part in enumerate(parts)))
