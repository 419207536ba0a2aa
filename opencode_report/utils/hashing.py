"""Short stable digests for findings, cache keys and local paths."""

from __future__ import annotations

import hashlib


def compute_fingerprint(*parts: object) -> str:
    """Return a short stable digest of `parts`. It lets a database match a local path without storing it."""
    return hashlib.sha256("\0".join(map(str, parts)).encode("utf-8", "replace")).hexdigest()[:20]


def compute_content_hash(raw: bytes, masked: bytes) -> str:
    """Return a hash that is equal for equal `raw` texts.

    If `masked` differs, the result is the hash of `masked`, a dot, and the hash of `raw`. The second part would
    allow brute-forcing a short password, so it is keyed before it is stored.
    """
    digest = hash_bytes(raw)
    return digest if masked == raw else join_digests(hash_bytes(masked), digest)


def join_digests(masked_digest: str, real_digest: str) -> str:
    """Return `MASKED.REAL`, or only `REAL` if nothing is masked. Pass it to `protect_digest` before storing it."""
    return real_digest if masked_digest == real_digest else f"{masked_digest}.{real_digest}"


def get_masked_part(digest: str) -> str:
    return digest.partition(".")[0]


def get_real_part(digest: str) -> str:
    return digest.rpartition(".")[2]


def hash_bytes(data: bytes) -> str:
    return hashlib.sha1(data, usedforsecurity=False).hexdigest()[:16]
