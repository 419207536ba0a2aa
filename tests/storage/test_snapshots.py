"""The stored form of a snapshot, which existing databases depend on."""

import json

import msgspec

from opencode_report.storage.snapshots import Snapshot

STORED = {
    "repo": "acme/api",
    "date": "2026-01-05T00:00:00.000Z",
    "items": {"skill:a/SKILL.md:a": ["skill", "a", "a/SKILL.md", "digest", "directory digest", "loaded", None]},
    "details": {"model:.:model": ["model", "model", "opencode.json", "acme/small", "", None, "acme/small"]},
    "tools": ["claude"],
    "reach": {"claude": [["CLAUDE.md", "digest", "full"]]},
    "is_blocked": True,
    "findings": {"fingerprint": ["dropped", "error", "b/SKILL.md"]},
    "unreadable": ["c"],
    "commits": ["abc"],
    "sources": ["source"],
    "is_removed": True,
} | {
    key: key
    for key in ("view", "judgement", "release", "location", "origin", "forge_id", "checkout_id", "place", "viewer")
}


def test_snapshot_round_trip_keeps_every_stored_key():
    snapshot = msgspec.json.decode(json.dumps(STORED), type=Snapshot)
    assert (snapshot.scope_digest, snapshot.rules_digest) == ("view", "judgement")
    assert json.loads(msgspec.json.encode(snapshot)) == STORED
    assert {field.encode_name for field in msgspec.structs.fields(Snapshot)} == {*STORED, "permissions", "auto_view"}
