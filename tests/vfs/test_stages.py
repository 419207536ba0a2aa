"""An edited tree reuses a memoized result exactly as long as what was read to compute it is unchanged."""

from contextlib import suppress
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from opencode_report.diagnostics.fix import FixRequest
from opencode_report.loaders.files import read_content
from opencode_report.runner.inspection import Inspector, Provenance
from opencode_report.runner.job import Job, Purpose
from opencode_report.settings import Settings
from opencode_report.vfs.edited import EditedTree
from opencode_report.vfs.edits import Create, Delete, EditError, Move, Replace, Symlink
from opencode_report.vfs.repository import MemoryTree

FILES = {
    "AGENTS.md": "See [setup](docs/setup.md), [usage](docs/usage.md), [API](manual/api.md), [build](out/a.md).\n"
    "Edit `guide/usage.md`, `sub/api.md` and `scripts/run.sh`.\n",
    "CLAUDE.md": "-> AGENTS.md",
    "docs/setup.md": "Run `npm run test:unit`.\n",
    "manual": "-> guide",
    "guide/api.md": "Run `make docs`.\n",
    "package.json": '{"scripts": {"test:unit": "vitest"}}',
    "Makefile": "build:\n",
    ".gitignore": "dist\n",
    ".opencode/commands/ship.md": "Run `npm run test:unit` and `make docs`, and read @docs/usage.md\n",
    ".opencode/skills/a/SKILL.md": "---\nname: a\ndescription: A.\n---\nRun `scripts/run.sh` and `scripts/stop.sh`.\n",
    ".opencode/skills/a/scripts/run.sh": "true\n",
    ".opencode/skills/b/skill.md": "---\nname: a\ndescription: B.\n---\nRead [it](../a/scripts/run.sh).\n",
    ".opencode/agents/plan.md": "---\ndescription: P # Q\npermission:\n  bash: deny\n  '*': allow\n---\nPlan.\n",
    ".opencode/agents/linked.md": "-> plan.md",
    ".claude/skills/a": "-> ../../.opencode/skills/a",
    "secret.txt": "token: ghp_" + "q7Zr2Lk9Vd4Xw8Tb3Nf6Hs5Jm1Pc0Yg7Ua2E" + "\n",
    "alias": "-> manual",
    "broken": "-> later",
}
READS = {
    "content": lambda tree: tree.get_node("docs/setup.md").read(),
    "kind": lambda tree: tree.get_node("docs/usage.md").kind,
    "listing": lambda tree: sorted(tree.get_node("docs").list_entries()),
    "paths": lambda tree: sorted(tree.iter_paths()),
    "name": lambda tree: tree.stages.read_by_name("new.md", lambda: [p for p in tree.iter_paths() if "/new.md" in p]),
    "symlink": lambda tree: tree.get_node("manual/api.md").kind,
}


def list_recomputed(tree):
    """Return the keys of `READS` that `tree` has no result for. Each is read through a nested stage."""
    recomputed = set()
    for key, read in READS.items():

        def compute(key=key, read=read):
            recomputed.add(key)
            return tree.stages.memoize((key, "inner"), lambda: read(tree))

        assert tree.stages.memoize(key, compute) == read(tree)
    return recomputed


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (Replace("AGENTS.md", 0, 3, b"Read"), set()),
        (Replace("docs/setup.md", 0, 3, b"Skip"), {"content"}),
        (Create("other/new.md", b""), {"name", "paths", "symlink"}),
        (Create("docs/new.md", b""), {"listing", "name", "paths", "symlink"}),
        (Create("docs/usage.md", b""), {"kind", "listing", "paths", "symlink"}),
        (Move("guide", "handbook"), {"paths", "symlink"}),
        (Symlink("link", "docs"), set(READS)),
        (Delete("manual"), set(READS)),
        (Replace(".gitignore", 0, 4, b"docs"), set(READS)),
    ],
)
def test_edit_recomputes_only_dependent_stages(edit, expected):
    tree = MemoryTree(FILES)
    assert list_recomputed(tree) == set(READS)
    assert list_recomputed(EditedTree(tree).with_edits([edit])) == expected
    assert list_recomputed(EditedTree(tree).with_edits([edit])) == set()
    assert list_recomputed(tree) == set()


def test_nested_edited_tree_reuses_no_result_of_the_unedited_tree():
    tree = MemoryTree(FILES)
    list_recomputed(tree)
    assert "kind" in list_recomputed(EditedTree(EditedTree(tree).with_edits([Create("docs/usage.md", b"")])))


PATH_LIST = [
    *FILES,
    *("docs", "guide", "docs/usage.md", "out/a.md", "sub/AGENTS.md", "sub/usage.md", "sub/package.json"),
    *(".opencode/skills/a", ".opencode/skills/c", ".opencode/skills/b/SKILL.md", "opencode.json"),
    *(".opencode/skills/a/scripts/stop.sh", ".opencode/agents/review.md", "guide/new.md", "manual/new.md"),
    *("manual/api.md", ".claude/skills/a/SKILL.md", "later", "alias/api.md"),
]
PATHS = st.sampled_from(PATH_LIST)
READERS = {
    "kind": lambda node: (node.kind, node.is_link, node.real.path),
    "content": read_content,
    "listing": lambda node: dict(node.list_entries()),
}


def read_every_path(tree):
    """Return what each of `READERS` gives for each path. The stage starts at the parent, so it reads no ancestor."""
    return {
        (path, name): tree.stages.memoize((path, name), partial(read_through_parent, read, tree.get_node(path)))
        for path in PATH_LIST
        for name, read in READERS.items()
    }


def read_through_parent(read, node):
    return read(node.directory.get_child(node.name))


def test_memoized_reads_equal_fresh_reads_after_any_edit():
    base, applied_count = MemoryTree(FILES), 0
    read_every_path(base)
    for path in PATH_LIST:
        for edits in (
            [Create(path, b"new")],
            [Replace(path, 0, 1, b"new")],
            [Delete(path)],
            [Move(path, "later")],
            *([Symlink(path, target)] for target in ("docs", "guide")),
            *([Delete(path), Symlink(path, target)] for target in ("docs", "AGENTS.md")),
        ):
            with suppress(EditError):
                tree = EditedTree(base).with_edits(edits)
                assert read_every_path(tree) == read_every_path(EditedTree(MemoryTree(FILES), tree.changes)), edits
                applied_count += 1
    assert applied_count > len(PATH_LIST)


CONTENTS = st.sampled_from([b"", b"out\n", b"docs:\n", b'{"scripts": {}}', *(text.encode() for text in FILES.values())])
EDITS = st.one_of(
    st.builds(Create, PATHS, CONTENTS),
    st.builds(Replace, PATHS, st.just(0), st.just(10_000), CONTENTS),
    st.builds(Move, PATHS, PATHS),
    st.builds(Delete, PATHS),
    st.builds(Symlink, PATHS, PATHS),
)


@given(st.lists(st.tuples(EDITS, st.booleans()), min_size=4, max_size=10))
def test_incremental_analysis_equals_full_analysis(trials):
    inspector = Inspector(Job(Settings(), date="", purpose=Purpose.FINDINGS))
    accepted = EditedTree(MemoryTree(FILES))
    assert inspector.scan_past_tree(accepted.base, [], Provenance("repo")).findings
    for edit, is_accepted in trials:
        with suppress(EditError):
            tree = accepted.with_edits([edit])
            without_cache = EditedTree(MemoryTree(FILES), tree.changes)
            actual, expected = (
                inspector.scan_past_tree(subject, [], Provenance("repo")) for subject in (tree, without_cache)
            )
            assert actual == expected
            accepted = tree if is_accepted else accepted


def test_fix_fails_if_the_full_analysis_disagrees(monkeypatch):
    files = {".opencode/skills/a/SKILL.md": "---\ndescription: A.\n---\nDeploy.\n", "AGENTS.md": "Hi.\n"}
    inspector = Inspector(Job(Settings(), date="", purpose=Purpose.FINDINGS, fix=FixRequest(unsafe=True)))
    assert inspector.scan_tree(MemoryTree(files), [], Provenance("repo")).repair.has_changes
    monkeypatch.setattr(EditedTree, "without_stages", lambda tree: EditedTree(tree.base))
    with pytest.raises(RuntimeError, match="differs from the incremental one"):
        inspector.scan_tree(MemoryTree(files), [], Provenance("repo"))
