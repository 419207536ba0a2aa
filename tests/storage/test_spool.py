"""A scan of several repositories keeps their texts on disk, and every output still gets them."""

import gc
import pickle
import sqlite3
import tracemalloc
from contextlib import closing

from msgspec.structs import replace

import opencode_report as ocr
from opencode_report.storage import database
from tests.helpers import build_skill, get_column_values, write_files


def test_spooled_texts_reach_every_output(tmp_path):
    files = {"a/AGENTS.md": "Première.\n", "b/AGENTS.md": "Second.\n"}
    fleet = ocr.scan(write_files(tmp_path, files) / "a", tmp_path / "b", db=tmp_path / "audit.db", jobs=1)
    assert get_column_values(fleet.instructions, "text") == list(files.values())
    assert get_column_values(pickle.loads(pickle.dumps(fleet)).instructions, "text") == list(files.values())
    fleet.publish(tmp_path / "site", with_text=True)
    for path in (tmp_path / "audit.db", tmp_path / "site/audit.db"):
        with closing(sqlite3.connect(path)) as db:
            assert [text for (text,) in db.execute("select text from instructions")] == list(files.values())


def test_spooled_texts_are_not_kept_in_memory(tmp_path):
    body = "A line of a long skill.\n" * 10_000
    repos = [
        write_files(tmp_path / f"r{n}", {".claude/skills/a/SKILL.md": build_skill("a", f"{n}\n{body}")})
        for n in range(20)
    ]
    ocr.scan(repos[:2], jobs=1)  # Imports are not what this measures.
    tracemalloc.start()
    try:
        fleet = ocr.scan(repos, jobs=1)
        gc.collect()
        allocated, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert allocated < fleet.skills["size"].sum() / 4


def test_spooled_snapshots_equal_in_memory_snapshots(tmp_path):
    first, second = (
        write_files(tmp_path / name, {".claude/skills/a/SKILL.md": build_skill("a", name)}) for name in "ab"
    )
    ocr.scan(first, second, db=tmp_path / "spooled.db", jobs=1)
    ocr.scan(first, db=tmp_path / "kept.db", jobs=1)
    spooled, kept = (database.load_tables(tmp_path / name).snapshots[0] for name in ("spooled.db", "kept.db"))
    assert kept.items and kept.permissions and kept.location
    assert replace(spooled, date=kept.date) == kept
