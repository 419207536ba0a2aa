"""Digests that tell whether a secret changed, without letting their reader test guesses of it.

A digest of content with a masked part is `MASKED.REAL` in memory. It is stored as `MASKED.KEY_ID:HMAC`, where the HMAC
of `REAL` has a key that no database or export holds.
"""

from __future__ import annotations

import hmac
import os
import re
import secrets
from contextlib import suppress
from functools import cache, partial

from opencode_report.errors import UsageError
from opencode_report.utils.cache_root import CACHE_VARIABLE, get_cache_root
from opencode_report.utils.hashing import get_masked_part
from opencode_report.utils.lazy_regex import compile_lazily

KEY_VARIABLE = "OPENCODE_REPORT_HASH_KEY"
_MIN_KEY_LENGTH = 32
_DIGEST = compile_lazily(r"(?:(?P<masked>[0-9a-f]*)\.)?(?:(?P<key_id>[0-9a-f]{8}):)?(?P<real>[0-9a-f]{16,64})")


def protect_digest(digest: str) -> str:
    """Return `digest` in the form that may be stored. Only one of the form `MASKED.REAL` changes."""
    match = _DIGEST.fullmatch(digest) if "." in digest else None
    return f"{match['masked']}.{':'.join(_get_keyed_part(match))}" if match else digest


def is_same_content(old_digest: str, new_digest: str) -> bool:
    """Compare the real contents behind two digests, or only the masked contents if their keys differ."""
    old, new = _DIGEST.fullmatch(old_digest), _DIGEST.fullmatch(new_digest)
    if not (old and new):
        return old_digest == new_digest
    if old["key_id"] == new["key_id"]:
        return old["real"] == new["real"]
    (old_key_id, old_hmac), (new_key_id, new_hmac) = _get_keyed_part(old), _get_keyed_part(new)
    if old_key_id == new_key_id:
        return old_hmac == new_hmac
    return get_masked_part(old_digest) in ("", get_masked_part(new_digest))


def _get_keyed_part(digest: re.Match[str]) -> tuple[str, str]:
    """Return the key id and the HMAC of `digest`, computed with the current key if it has none."""
    if digest["key_id"]:
        return digest["key_id"], digest["real"]
    key = _load_key(os.environ.get(KEY_VARIABLE), os.environ.get(CACHE_VARIABLE))
    key_id, keyed = (hmac.digest(key, text.encode(), "sha256").hex() for text in ("key id", digest["real"]))
    return key_id[:8], keyed[:16]


@cache
def _load_key(configured_key: str | None, _cache_setting: str | None) -> bytes:
    """Return `configured_key`, or else the key in the cache directory, which is created at the first call."""
    if configured_key:
        if len(configured_key) < _MIN_KEY_LENGTH:
            raise UsageError(f"{KEY_VARIABLE} must have at least {_MIN_KEY_LENGTH} characters.")
        return configured_key.encode()
    new_key = secrets.token_hex(_MIN_KEY_LENGTH).encode()
    with suppress(OSError):  # Without a writable cache, the key lasts for this process.
        path = get_cache_root() / "hash-key"
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError), open(path, "xb", opener=partial(os.open, mode=0o600)) as file:
            file.write(new_key)
        return path.read_bytes() or new_key
    return new_key
