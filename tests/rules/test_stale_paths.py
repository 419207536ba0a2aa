"""`stale-path` reports a path only on evidence from git or from the tree."""

import json

import pytest

import opencode_report as ocr
from opencode_report import limits
from opencode_report.analysis.project_files import ProjectFiles
from opencode_report.rules import path_wording
from opencode_report.vfs.edited import EditedTree
from opencode_report.vfs.edits import Create
from opencode_report.vfs.git import Git
from opencode_report.vfs.repository import MemoryTree
from tests.helpers import build_markdown, build_skill, commit_files, query_database, run_cli, run_git, write_files

SKILL, AGENT = ".opencode/skills/ship/SKILL.md", ".opencode/agents/lead.md"
CODE = "def route():\n    return 1\n"
FILES = {"src/main.py": "main()\n", "src/pages/home.py": CODE, "setup.sh": "true\n"}
DELETION = {"src/pages/home.py": None, "setup.sh": None}
RENAME = {"src/pages/home.py": None, "web/views/home.py": CODE}
TEXT = "Routes are in `src/pages/home.py`.\n"
SIGNATURE = "-----BEGIN PGP SIGNATURE-----\n \n -----END PGP SIGNATURE-----"


def build_repo(tmp_path, texts, *changes):
    repo = commit_files(tmp_path / "repo", FILES | texts)
    for change in changes:
        commit_files(repo, change)
    run_git(repo, "clean", "-fdq")
    return repo


def list_findings(source, rule="stale-path", **options):
    findings = ocr.scan(source, **options).findings
    cells = findings[findings.rule == rule].files
    return [file for cell in cells for file in (json.loads(cell) if isinstance(cell, str) else cell)]


def list_messages(source, **options):
    return [file["message"] for file in list_findings(source, **options)]


def get_short_commit(repo, revision="HEAD"):
    return run_git(repo, "rev-parse", revision)[:10]


@pytest.mark.parametrize(
    ("path", "text", "expected_path"),
    [
        ("AGENTS.md", TEXT, "src/pages/home.py"),
        ("AGENTS.md", "Pages are in `src/pages/`.", "src/pages/"),
        ("AGENTS.md", "See `src/pages/home.py:12`, and `src/pages/home.py::route`.", "src/pages/home.py"),
        ("AGENTS.md", "| `src/pages/` | Look for similar pages |", "src/pages/"),
        ("AGENTS.md", "Run `pytest -q src/pages`.", "src/pages"),
        ("AGENTS.md", "Start with `setup.sh`.", "setup.sh"),
        ("AGENTS.md", "Run `bash setup.sh --all`.", "setup.sh"),
        ("AGENTS.md", "```\nsetup.sh  # Run it first.\n```", "setup.sh"),
        ("AGENTS.md", "```sh\n./setup.sh --all\n```", "./setup.sh"),
        ("AGENTS.md", "```text\nsrc/pages/home.py   # routes\n```", "src/pages/home.py"),
        ("AGENTS.md", "If you change a route, update `src/pages/home.py`.", "src/pages/home.py"),
        ("AGENTS.md", "The cache was removed. Routes are in `src/pages/home.py`.", "src/pages/home.py"),
        ("AGENTS.md", "Reuse `src/pages/`, and do not recreate its parts.", "src/pages/"),
        ("AGENTS.md", "Edit `src/pages/<name>.py`.", "src/pages/"),
        ("AGENTS.md", "Routes are in **src/pages/home.py**.", "src/pages/home.py"),
        ("AGENTS.md", "Routes are stored in `src/pages/home.py`, so old links work.", "src/pages/home.py"),
        ("AGENTS.md", "| Generate routes | ci-cd tools | `src/pages/home.py` |", "src/pages/home.py"),
        ("AGENTS.md", "```\n└── setup.sh  # Run it first.\n```", "setup.sh"),
        ("src/AGENTS.md", "Routes are in `pages/home.py`.", "pages/home.py"),
        (AGENT, build_markdown("description: Leads.", "Read @src/pages/home.py"), "src/pages/home.py"),
        (AGENT, build_markdown("description: Leads.", "Start with `setup.sh`."), "setup.sh"),
        (SKILL, build_skill("ship", TEXT), "src/pages/home.py"),
        (AGENT, build_markdown("description: Leads.", TEXT), "src/pages/home.py"),
        ("opencode.json", json.dumps({"command": {"go": {"template": TEXT}}}), "src/pages/home.py"),
    ],
)
def test_deleted_path_is_reported_with_its_commit(tmp_path, path, text, expected_path):
    repo = build_repo(tmp_path, {path: text}, DELETION, {"README.md": ""})
    (finding,) = list_findings(repo)
    assert finding["path"] == path and not finding.get("fixable")
    assert f"`{expected_path}` was removed in commit {get_short_commit(repo, 'HEAD~1')}." in finding["message"]


@pytest.mark.parametrize(
    "files",
    [
        {"AGENTS.md": "`src/pages/home.py` was removed in May."},
        {"AGENTS.md": "`src/pages/home.py` fue eliminado."},
        {"AGENTS.md": "We migrated from `src/pages/` to a router."},
        {"AGENTS.md": "## Removed\n\n- `src/pages/home.py`"},
        {"AGENTS.md": "Never create page modules (e.g. `src/pages/home.py`)."},
        {"AGENTS.md": "Do not use it; there is no `src/pages/`."},
        {"AGENTS.md": "Create `src/pages/home.py`. Then test `src/pages/home.py`."},
        {"AGENTS.md": "Read `src/pages/home.py`, if it exists."},
        {"AGENTS.md": "Read `src/pages/home.py` or its equivalent."},
        {"AGENTS.md": "Use `src/pages/home.py` and\nits tests, which were removed."},
        {"AGENTS.md": "```sh\nls src/pages 2>/dev/null\n```"},
        {"AGENTS.md": TEXT, SKILL: build_skill("ship", "Run `touch src/pages/home.py`.")},
        {SKILL: build_skill("ship", TEXT), ".opencode/skills/ship/assets/home.py": "copy()"},
        {AGENT: build_markdown("description: Leads.", 'Ask: "Review the routes in src/pages/home.py"')},
        {"AGENTS.md": "Edit `$ROOT/src/pages/home.py`."},
        {"AGENTS.md": "See `src/never/committed.py` and `https://example.com/src/pages/home.py`."},
        {"AGENTS.md": "```sh\ncd ../backend\npytest src/pages/home.py\n```"},
        {"AGENTS.md": "```python\n# src/pages/home.py\n```\nProse about src/pages."},
        {"AGENTS.md": TEXT, ".gitignore": "pages/\n"},
        {"AGENTS.md": TEXT, "packages/web/src/pages/home.py": ""},
        {"AGENTS.md": "Write `docs/plan.md`, or see `docs/brief.md`.", "docs/templates/brief.md": ""},
        {"AGENTS.md": "Archivos: `src/ui/main.py` y `src/ui/menu.py`."},
        {"AGENTS.md": "Give each page a module (e.g. `src/pages/home.py`)."},
        {"AGENTS.md": "```\nsrc/ui/main.py  82%\n```"},
        {SKILL: build_skill("ship", "Start with `setup.sh`.")},
    ],
)
def test_path_that_need_not_exist_is_not_reported(tmp_path, files):
    assert list_messages(build_repo(tmp_path, {}, files | DELETION)) == []


@pytest.mark.parametrize(
    ("text", "destination", "expected_count"),
    [
        ("Read `docs/plans/cache.md`.", None, 1),
        ("Read `docs/plans/cache.md`. Save each plan in `docs/plans/`.", None, 0),
        ("Read `docs/plans/cache.md`, or another `docs/plans/<id>.md`.", None, 0),
        ("Read `docs/plans/state.json`.", None, 1),
        ("Plans are in `docs/plans/`.", None, 0),
        ("Plans are in `docs/plans/`.", "docs/archive/plans", 0),
        ("Save each plan in `docs/plans/`.", "design", 1),
    ],
)
def test_workflow_output_is_reported_only_if_it_moved(tmp_path, text, destination, expected_count):
    outputs = {"cache.md": "# Cache\n", "state.json": "{}\n"}
    files = {f"docs/plans/{name}": content for name, content in outputs.items()}
    moved = {f"{destination}/{name}": content for name, content in outputs.items() if destination}
    texts = {SKILL: build_skill("ship", text), "docs/index.md": ""}
    assert len(list_messages(build_repo(tmp_path, texts | files, dict.fromkeys(files) | moved))) == expected_count


@pytest.mark.parametrize(
    ("written", "file", "expected_count"),
    [
        ("docs/design/", "docs/design/cache.md", 1),
        ("src/sshd_config", "src/sshd_config", 1),
        (".github/guide.md", ".github/guide.md", 1),
        (".specify/constitution.md", ".specify/constitution.md", 1),
        (".planning/", ".planning/state.md", 0),
    ],
)
def test_deleted_document_is_reported_but_not_emptied_state_directory(tmp_path, written, file, expected_count):
    repo = build_repo(tmp_path, {"AGENTS.md": f"See `{written}`.", file: "text"}, {file: None})
    assert len(list_messages(repo)) == expected_count


@pytest.mark.parametrize(("name", "expected_count"), [("setup.sh", 0), ("src/pages/home.py", 1)])
def test_text_written_after_removal_is_reported_only_for_path_with_directory(tmp_path, name, expected_count):
    assert len(list_messages(build_repo(tmp_path, {}, DELETION, {"AGENTS.md": f"Ohne `{name}`."}))) == expected_count


@pytest.mark.parametrize(("written", "expected_count"), [("./setup.sh", 1), ("setup.sh", 0)])
def test_name_moved_into_subdirectory_is_reported_only_with_dot_prefix(tmp_path, written, expected_count):
    move = {"setup.sh": None, "scripts/setup.sh": FILES["setup.sh"]}
    assert len(list_messages(build_repo(tmp_path, {"AGENTS.md": f"Run `{written}`."}, move))) == expected_count


@pytest.mark.parametrize(("padding", "expected_count"), [(10, 1), (2000, 0)])
def test_old_text_over_size_limit_is_not_read(tmp_path, monkeypatch, padding, expected_count):
    monkeypatch.setattr(limits, "FILE_BYTES", 1000)
    text = "Start with `setup.sh`.\n"
    repo = build_repo(tmp_path, {"AGENTS.md": text + "x" * padding}, DELETION, {"AGENTS.md": text})
    assert len(list_findings(repo, jobs=1)) == expected_count


def test_bare_name_in_new_file_with_space_in_its_path_is_not_reported(tmp_path):
    files = {"my docs/AGENTS.md": "Start with `setup.sh`.", "my docs/main.py": ""}
    assert list_messages(build_repo(tmp_path, {}, DELETION, files)) == []


def test_deleted_notebook_is_reported_although_text_writes_to_its_directory(tmp_path):
    files = {"AGENTS.md": "Run `lab/fit.ipynb`.\n\nSave each notebook in `lab/`.", "lab/fit.ipynb": "{}"}
    assert "`lab/fit.ipynb` was removed" in " ".join(
        list_messages(build_repo(tmp_path, files, {"lab/fit.ipynb": None}))
    )


def test_rename_to_name_that_is_not_utf8_is_reported_as_removal(tmp_path):
    repo = build_repo(tmp_path, {"AGENTS.md": TEXT}, {"src/pages/home.py": None, "src/n\udcfe.py": CODE})
    assert list_messages(repo) == [f"`src/pages/home.py` was removed in commit {get_short_commit(repo)}."]


def test_nested_entry_of_listing_is_not_read_from_root(tmp_path):
    assert list_messages(build_repo(tmp_path, {"AGENTS.md": "```\n├── web/\n│   └── setup.sh\n```"}, DELETION)) == []


def test_path_is_read_from_root_although_nearer_directory_has_its_first_component(tmp_path):
    files = {".opencode/skills/docs/SKILL.md": build_skill("docs", "Read `docs/design.md`."), "docs/design.md": "text"}
    assert len(list_messages(build_repo(tmp_path, files, {"docs/design.md": None}))) == 1


def test_document_name_in_agent_is_not_reported(tmp_path):
    files = {AGENT: build_markdown("description: Leads.", "Follow `PLAN.md`."), "PLAN.md": "# Plan\n"}
    assert list_messages(build_repo(tmp_path, files, {"PLAN.md": None})) == []


def test_deleted_standard_directory_of_tool_is_not_reported(tmp_path):
    script = {".claude/skills/ship/run.sh": "true"}
    texts = {"AGENTS.md": "Skills are in `.claude/skills/`."}
    assert list_messages(build_repo(tmp_path, texts | script, dict.fromkeys(script))) == []


@pytest.mark.parametrize(("destination", "expected_count"), [("web/main.py", 1), ("src/core/main.py", 0)])
def test_nested_instructions_name_files_of_their_own_directory(tmp_path, destination, expected_count):
    move = {"src/main.py": None, destination: FILES["src/main.py"]}
    assert len(list_messages(build_repo(tmp_path, {"src/AGENTS.md": "Start at `main.py`."}, move))) == expected_count


@pytest.mark.parametrize(
    ("old_text", "new_text"),
    [
        (
            "See `src/pages/home.py:1`, `lib/src/pages/home.pyc`.",
            "See `web/views/home.py:1`, `lib/src/pages/home.pyc`.",
        ),
        ("See `src/pages/*.py`.", "See `web/views/*.py`."),
        ("See `./src/pages/`.", "See `./web/views/`."),
        ("See [`src/pages/home.py`](src/pages/home.py).", "See [`web/views/home.py`](web/views/home.py)."),
    ],
)
def test_fix_rewrites_renamed_path_only_with_unsafe(tmp_path, old_text, new_text):
    repo = build_repo(tmp_path, {"AGENTS.md": old_text}, RENAME)
    assert len(list_findings(repo) + list_findings(repo, "dead-reference")) == 1
    ocr.fix(repo, write=True)
    assert (repo / "AGENTS.md").read_text() == old_text
    ocr.fix(repo, write=True, unsafe=True)
    assert (repo / "AGENTS.md").read_text() == new_text


def test_chain_of_renames_leads_to_current_path(tmp_path):
    repo = build_repo(tmp_path, {"AGENTS.md": TEXT}, RENAME, {"web/views/home.py": None, "app/index.py": CODE})
    expected = f"`src/pages/home.py` was moved to `app/index.py` in commit {get_short_commit(repo, 'HEAD~1')}."
    assert list_messages(repo) == list_messages(repo, ref="main") == [expected]
    (problem,) = ocr.explain(repo, home=tmp_path)["problems"]
    assert problem["fix"].startswith("Change the path to `app/index.py`.")


def test_path_that_existed_only_on_merged_branch_is_reported(tmp_path):
    repo = build_repo(tmp_path, {})
    run_git(repo, "switch", "-qc", "topic")
    commit_files(repo, {"AGENTS.md": "See `src/cache.py`.", "src/cache.py": CODE})
    commit_files(repo, {"src/cache.py": None, "src/store.py": CODE})
    run_git(repo, "switch", "-q", "main")
    run_git(repo, "merge", "-q", "--no-ff", "-m", "Merge", "topic")
    expected = f"`src/cache.py` was moved to `src/store.py` in commit {get_short_commit(repo, 'topic')}."
    assert list_messages(repo) == [expected]


def test_later_change_on_parallel_branch_does_not_make_removal_uncommitted(tmp_path):
    repo = build_repo(tmp_path, {"AGENTS.md": TEXT}, DELETION)
    run_git(repo, "switch", "-qc", "topic", "HEAD~1")
    commit_files(repo, {"src/pages/home.py": "pass\n", "AGENTS.md": f"# Routes\n{TEXT}"})
    run_git(repo, "merge", "-q", "--no-commit", "-s", "ours", "main")
    commit_files(repo, DELETION)
    assert list_messages(repo) == [f"`src/pages/home.py` was removed in commit {get_short_commit(repo, 'main')}."]


@pytest.mark.parametrize(
    ("new_text", "expected_count"),
    [(f"# Routes\n{TEXT}", 1), (f"All code is under `api/`.\n{TEXT}", 0), (f"In the API package: {TEXT}", 0)],
)
def test_path_moved_into_subdirectory_is_reported_unless_text_was_updated(tmp_path, new_text, expected_count):
    move = {"src/pages/home.py": None, "api/src/pages/home.py": CODE}
    repo = build_repo(tmp_path, {"AGENTS.md": TEXT}, move, {"AGENTS.md": new_text})
    assert len(list_messages(repo)) == expected_count
    ocr.fix(repo, write=True, unsafe=True)
    assert (repo / "AGENTS.md").read_text().count("`api/src/pages/home.py`") == expected_count


@pytest.mark.parametrize(("is_edited", "expected_count"), [(False, 1), (True, 0)])
def test_line_in_other_language_is_reported_unless_edited_since_removal(tmp_path, is_edited, expected_count):
    edit = {"AGENTS.md": "Pliku `src/pages/home.py` już nie ma.\n"} if is_edited else {}
    repo = build_repo(tmp_path, {"AGENTS.md": "Trasy są w `src/pages/home.py`.\n"}, DELETION | edit)
    assert len(list_messages(repo)) == expected_count


@pytest.mark.parametrize("directory", ["archive", "src/.pages-disabled", ".old_src", "src/Legacy"])
@pytest.mark.parametrize("text", [TEXT, "Read [the routes](src/pages/home.py)."])
def test_fix_does_not_follow_move_into_archive(tmp_path, directory, text):
    repo = build_repo(tmp_path, {"AGENTS.md": text}, {"src/pages/home.py": None, f"{directory}/home.py": CODE})
    (problem,) = ocr.explain(repo, home=tmp_path)["problems"]
    assert problem["fix"].startswith("Name what replaced it")
    ocr.fix(repo, write=True, unsafe=True)
    assert (repo / "AGENTS.md").read_text() == text


def test_fix_follows_rename_within_archive(tmp_path):
    files = {"AGENTS.md": "See `archive/a.py`.", "archive/a.py": CODE}
    repo = build_repo(tmp_path, files, {"archive/a.py": None, "archive/b.py": CODE})
    ocr.fix(repo, write=True, unsafe=True)
    assert (repo / "AGENTS.md").read_text() == "See `archive/b.py`."


def test_log_options_in_git_config_are_overridden(tmp_path):
    repo = build_repo(tmp_path, {"AGENTS.md": TEXT}, RENAME)
    signed = run_git(repo, "cat-file", "commit", "HEAD").replace("\n\n", f"\ngpgsig {SIGNATURE}\n\n", 1)
    write_files(tmp_path, {"commit": signed, "gpg": f"#!/bin/sh\ntouch {tmp_path}/executed\n"})
    (tmp_path / "gpg").chmod(0o755)
    run_git(repo, "update-ref", "HEAD", run_git(repo, "hash-object", "-wt", "commit", tmp_path / "commit").strip())
    config = {"log.showSignature": "true", "gpg.program": tmp_path / "gpg", "i18n.logOutputEncoding": "UTF-16"}
    for key, value in config.items():
        run_git(repo, "config", key, value)
    assert len(list_messages(repo)) == 1
    assert not (tmp_path / "executed").exists()


@pytest.mark.parametrize("is_committed", [False, True])
def test_diff_and_gate_catch_change_that_moves_named_path(tmp_path, is_committed):
    repo = write_files(build_repo(tmp_path, {"AGENTS.md": TEXT}), RENAME)
    base = get_short_commit(repo)
    commit_files(repo, {}) if is_committed else run_git(repo, "add", "-A")
    assert "was moved to `web/views/home.py`" in run_cli("diff", base, cwd=repo).stdout
    assert run_cli("check", "--base", base, "--fail-on", "warning", cwd=repo).returncode == 1
    commit_files(repo, {})
    assert run_cli("check", "--base", "HEAD", "--fail-on", "warning", cwd=repo).returncode == 0


def test_scan_without_history_uses_tree_and_records_no_change(tmp_path):
    move = {"src/main.py": None, "src/core/main.py": "main()\n"}
    repo = build_repo(tmp_path, {"AGENTS.md": f"{TEXT}Start at `src/main.py`."}, DELETION | move, {"README.md": ""})
    run_git(tmp_path, "clone", "-q", "--depth=1", repo.as_uri(), "shallow")
    expected = ["`src/main.py` does not exist, and only one file has that name."]
    assert list_messages(tmp_path / "shallow") == list_messages(repo.as_uri()) == expected

    write_files(tmp_path / "shallow", {"AGENTS.md": TEXT})
    database = tmp_path / "audit.db"
    run_cli("scan", tmp_path / "shallow", "--db", database)
    run_git(tmp_path / "shallow", "fetch", "-q", "--unshallow")
    run_cli("scan", tmp_path / "shallow", "--db", database)
    assert query_database(database, "select rule from findings where severity = 'warning'") == [("stale-path",)]
    assert query_database(database, "select * from events") == []
    assert query_database(database, "select warnings from history") == [(0,), (0,)]


def test_blobless_clone_reports_removal_without_destination(tmp_path):
    repo = build_repo(tmp_path, {"AGENTS.md": TEXT}, RENAME | {"web/views/home.py": f"{CODE}# x\n"})
    run_git(repo, "config", "uploadpack.allowFilter", "true")
    run_git(tmp_path, "clone", "-q", "--filter=blob:none", repo.as_uri(), "partial")
    assert list_messages(tmp_path / "partial") == [
        f"`src/pages/home.py` was removed in commit {get_short_commit(repo)}."
    ]


def test_path_that_existed_for_one_commit_is_reported(tmp_path):
    repo = build_repo(tmp_path, {"AGENTS.md": "See `src/cache.py`."}, {"src/cache.py": CODE}, {"src/cache.py": None})
    expected = f"`src/cache.py` was removed in commit {get_short_commit(repo)}."
    for _ in range(40):
        run_git(repo, "commit", "-q", "--allow-empty", "-m", "Change")
    assert list_messages(repo) == [expected]


def test_uncommitted_removal_of_directory_is_not_attributed_to_earlier_commit(tmp_path):
    texts = {"AGENTS.md": "Pages are in `src/pages/`.", "src/pages/about.py": ""}
    repo = build_repo(tmp_path, texts, {"src/pages/about.py": None})
    run_git(repo, "rm", "-rq", "src/pages")
    assert list_messages(repo) == ["`src/pages/` was removed since the last commit."]


@pytest.mark.parametrize(("limit_name", "cost_per_commit"), [("HISTORY_COMMITS", 1), ("HISTORY_COMPARISONS", 2)])
def test_search_stops_at_limit(tmp_path, monkeypatch, limit_name, cost_per_commit):
    repo = build_repo(tmp_path, {"AGENTS.md": TEXT}, DELETION, {"README.md": ""})
    for commit_count, expected_count in ((2, 1), (1, 0)):
        monkeypatch.setattr(limits, limit_name, commit_count * cost_per_commit)
        assert len(list_findings(repo, jobs=1)) == expected_count


@pytest.mark.parametrize(
    ("text", "expected_commands"),
    [
        (TEXT, []),
        ("Prose about src/a, Node.js, and/or `origin/main`, `dist/b.js` and `main.py`.", []),
        ("See `src/a/b.py`, `src/c/`, `d/e.py` and [the guide](guide.md).", ["log"]),
    ],
)
def test_check_reads_history_once_and_only_for_missing_paths(tmp_path, monkeypatch, text, expected_commands):
    repo, calls, start = build_repo(tmp_path, {"AGENTS.md": text}), [], Git.start
    monkeypatch.setattr(Git, "start", lambda git, *arguments: calls.append(arguments) or start(git, *arguments))
    ocr.check(repo, jobs=1)
    assert [arguments[1] for arguments in calls if arguments[0] == "--literal-pathspecs"] == expected_commands


def test_fix_trial_reads_paths_only_in_edited_file(tmp_path, monkeypatch):
    config = json.dumps({"command": {"go": {"template": TEXT}}})
    files = {"AGENTS.md": TEXT, "opencode.json": config, AGENT: build_markdown("description: Leads.\ntools: Read")}
    repo, paths, find = build_repo(tmp_path, files, DELETION), [], path_wording._find_literal_paths
    monkeypatch.setattr(path_wording, "_find_literal_paths", lambda s: paths.append(s.file.path) or find(s))
    assert ocr.check(repo, jobs=1).findings.fixable.notna().any()
    assert AGENT in paths and paths.count("AGENTS.md") == paths.count("opencode.json") == 1


def test_edit_repeats_search_only_if_it_adds_path_of_that_name(monkeypatch):
    base, names, search = MemoryTree({"src/main.py": ""}), [], ProjectFiles._search_listings
    monkeypatch.setattr(ProjectFiles, "_search_listings", lambda files, name: names.append(name) or search(files, name))
    for path, expected_paths, expected_count in (
        ("notes.md", ["src/main.py"], 1),
        ("main.py", ["main.py", "src/main.py"], 2),
    ):
        for tree in (base, EditedTree(base).with_edits([Create(path, b"")])):
            paths = ProjectFiles(tree.root, tree).list_paths_ending_in("main.py")
        assert (sorted(paths), len(names)) == (expected_paths, expected_count)
