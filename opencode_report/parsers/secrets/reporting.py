"""Selects the candidates that are almost certainly secrets. Each is an error, so uncertain ones are dropped."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Iterable, Iterator

from opencode_report.faults import Fault
from opencode_report.messages import Message, public
from opencode_report.parsers.secrets.candidates import Candidate, Evidence
from opencode_report.parsers.secrets.randomness import is_mostly_words, is_random
from opencode_report.parsers.text import LineCounter
from opencode_report.utils.lazy_regex import compile_lazily

_MIN_LENGTH = 16
_MIN_PRIVATE_KEY_LENGTH = 64
_MIN_SIGNATURE_LENGTH = 20
_MIN_DISTINCT_BYTES = 6  # different ones
_WEB_TOKEN = compile_lazily(rb"[\w-]+\.(eyJ[\w-]+)\.?([\w-]*)")
_SAMPLE_CLAIM = compile_lazily(rb"(?i)1234567890|(?:john|jane).?doe|example\.|-demo\"")
_PLACEHOLDER = compile_lazily(
    rb"(?i)xxxx|example|sample|your|placeholder|redacted|dummy|fake|changeme|leaked|[_-]here|\.\.\.|\*\*\*"
)
_SEQUENCE = compile_lazily(rb"(?i)12345|abcde|abc123|a1b2c3|1a2b3c|qwerty|deadbeef|0000000")
_CODE = compile_lazily(rb"[A-Za-z_]\w*(?:(?:\??\.|::|->)[A-Za-z_]\w*)+|[A-Za-z_][\w.]*[(\[].*[)\]][,;]?")
_IDENTIFIER = compile_lazily(rb"[A-Za-z_-]{,30}[0-9]{,3}")
_ELLIPSES = (b"...", "…".encode())
_PUBLIC_NAME = compile_lazily(rb"(?i)(?:public|publishable|anon|site|idempotency|cache|page|next)[_-]?\w*$")
_PUBLIC_VALUE = compile_lazily(rb"pk[_.-]|phc_|sk_test_|0x[0-9a-fA-F]{40}$")
# A provider's prefix before too few characters for one of its keys, or a web token's header without its claims.
_INCOMPLETE_TOKEN = compile_lazily(rb"sk-[a-z]+-\w{,12}|eyJhbGciOi\w{,40}")
_EXAMPLE_REMARK = compile_lazily(rb"(?i)(?:#|//|<!--)\s*(?:\xe2\x9d\x8c|(?:bad|wrong|never|don't|do not|example)\b)")
_PINNED_REFERENCE = compile_lazily(rb"[\w./-]+@[0-9a-f]{40}")  # as in `acme/auth-action@COMMIT`
_CALL_COMPARISON = compile_lazily(rb"\) *[=!]=")  # The name is an argument, as in `md5("password") == "…"`.
_SAMPLE_LOGIN = compile_lazily(rb"(?i)[a-z_-]+:[a-z_-]*(?:pass(?:word)?|secret|token)")
_NEARBY_BYTES = 80
_OPENPGP_FINGERPRINT = compile_lazily(rb"(?:0x)?(?:[0-9A-Fa-f]{40}|[0-9A-Fa-f]{16})")
_OPENPGP_CONTEXT = compile_lazily(rb"(?i)\b(?:gpg2?|gnupg|(?:open)?pgp|apt-key|keyserver|recv-keys?)(?:\b|_)")
_SECRET_LABEL = compile_lazily(rb"(?i)api|access|secret|private|token|pass|pwd|auth")
_CONTEXT_BYTES = 400
_FIRST_WORD = compile_lazily(rb"[^,;()\[\]{}<>]{%d,}" % _MIN_LENGTH)


def find_exposed_secrets(data: bytes, candidates: Iterable[Candidate]) -> Iterator[Fault]:
    lines = LineCounter(data)
    for secret in _deduplicate_overlaps(candidate for candidate in candidates if _is_reportable(candidate, data)):
        cause = Message("{kind} is written in plain text", kind=public(secret.pattern.description))
        yield Fault(_compute_code(secret), cause, lines.get_line(secret.start), "secret")


def _deduplicate_overlaps(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Keep the first of overlapping `candidates`, unless its pattern is broad and a later one's is not."""
    chosen: list[Candidate] = []
    for candidate in candidates:
        if not chosen or candidate.start >= chosen[-1].end:
            chosen.append(candidate)
        elif chosen[-1].pattern.is_broad and not candidate.pattern.is_broad:
            chosen[-1] = candidate
    return chosen


def _is_reportable(candidate: Candidate, data: bytes) -> bool:
    value = candidate.value
    if candidate.evidence == Evidence.SHAPE or data.startswith(_ELLIPSES, candidate.end):
        return False
    if candidate.evidence == Evidence.KEY_BLOCK:
        return len(value) >= _MIN_PRIVATE_KEY_LENGTH and is_random(value)
    if len(value) < _MIN_LENGTH or _is_placeholder(value) or _INCOMPLETE_TOKEN.fullmatch(value):
        return False
    if (web_token := _WEB_TOKEN.match(value)) and _is_sample_web_token(*web_token.groups()):
        return False
    if candidate.evidence == Evidence.PREFIX:
        return not is_mostly_words(value)
    return is_random(value) and not _is_false_positive(candidate, data)


def _is_placeholder(value: bytes) -> bool:
    return bool(_PLACEHOLDER.search(value) or _SEQUENCE.search(value)) or len(set(value)) < _MIN_DISTINCT_BYTES


def _is_sample_web_token(payload: bytes, signature: bytes) -> bool:
    """Return True for a tutorial's token: one with a short or missing `signature`, or with sample claims."""
    claims = base64.urlsafe_b64decode(payload[: len(payload) // 4 * 4])
    return len(signature) < _MIN_SIGNATURE_LENGTH or bool(_SAMPLE_CLAIM.search(claims))


def _is_false_positive(candidate: Candidate, data: bytes) -> bool:
    """Return True if `candidate`, matched only by its name, is code, a public value or an example."""
    value = candidate.value
    if _IDENTIFIER.fullmatch(value) or data.startswith(b"(", candidate.end) or _PUBLIC_VALUE.match(value):
        return True
    if _CODE.fullmatch(value) and not any(len(part) >= _MIN_LENGTH and is_random(part) for part in value.split(b".")):
        return True
    if _is_public_key_id(candidate, data) or _PINNED_REFERENCE.fullmatch(value) or _is_sample_login(value):
        return True
    if candidate.evidence == Evidence.NEARBY_NAME and _CALL_COMPARISON.search(candidate.label):
        return True
    before = data[max(0, candidate.context_start - _NEARBY_BYTES) : candidate.context_start + 1]
    rest_of_line = data[candidate.end : candidate.end + _NEARBY_BYTES].partition(b"\n")[0]
    return bool(_PUBLIC_NAME.search(before) or _EXAMPLE_REMARK.search(rest_of_line))


def _is_sample_login(value: bytes) -> bool:
    """Return whether `value` is the base64 of a sample login, such as `myuser:mypassword`."""
    try:
        login = base64.b64decode(value, validate=True)
    except ValueError:
        return False
    return bool(_SAMPLE_LOGIN.fullmatch(login))


def _is_public_key_id(candidate: Candidate, data: bytes) -> bool:
    """Return whether the value is an OpenPGP key id or fingerprint that is named only as a key, near a PGP term."""
    context = data[max(0, candidate.start - _CONTEXT_BYTES) : candidate.end + _CONTEXT_BYTES]
    is_key_id = _OPENPGP_FINGERPRINT.fullmatch(candidate.value) and _OPENPGP_CONTEXT.search(context)
    line_start = data.rfind(b"\n", 0, candidate.context_start) + 1
    return bool(is_key_id) and not _SECRET_LABEL.search(data, line_start, candidate.start)


def _compute_code(candidate: Candidate) -> str:
    """Return a short hash that identifies the secret in baselines. It is too short to reveal a long random value."""
    first_word = _FIRST_WORD.match(candidate.value) if candidate.evidence != Evidence.URL else None
    return hashlib.sha256(first_word[0] if first_word else candidate.value).hexdigest()[:8]
