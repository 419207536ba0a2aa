"""The catalogue: how it is read, how copies are judged, and what `fix` does with them."""

import json
import os
from pathlib import Path

import pytest

import opencode_report as ocr
from opencode_report.errors import UsageError
from opencode_report.vfs.git import Git
from tests.helpers import build_markdown, build_skill, commit_files, get_column_values, run_cli, run_git, write_files
from tests.servers import ForgeServer

OLD, NEW = (build_skill("release", body) for body in ("Tag it.", "Tag it, and sign the tag."))
AGENT = build_markdown("description: Reviews.\nmode: subagent", "Review it.")
HERE = ".agents/skills/release"
FIRST = {"SKILL.md": OLD, "scripts/tag.sh": "git tag\n", "notes.txt": "Old notes.\n"}
SECOND = {"SKILL.md": NEW, "scripts/tag.sh": "git tag\n", "notes.txt": None}
THIRD = {"SKILL.md": NEW, "scripts/tag.sh": "git tag -s\n", "scripts/check.sh": "git tag -v\n"}


def prefix_paths(directory, files):
    return {f"{directory}/{path}": text for path, text in files.items()}


@pytest.fixture(autouse=True)
def catalog(in_scratch_directory):
    directory = Path("catalog").absolute()
    commit_files(
        directory, prefix_paths("skills/release", FIRST) | {"agents/reviewer.md": AGENT, "agents/README.md": "About.\n"}
    )
    commit_files(directory, prefix_paths("skills/release", SECOND), "2024-02-01")
    write_files(directory, prefix_paths("skills/release", THIRD))
    (directory / "skills/release/scripts/check.sh").chmod(0o755)
    write_files(Path(), {"s.toml": 'catalog = "catalog"\n'})
    return commit_files(directory, {}, "2024-03-01")


def create_repo(files, name="repo"):
    return commit_files(Path(name).absolute(), {"AGENTS.md": "Be brief.\n"} | files)


def get_release_rows(source, *columns):
    return get_column_values(ocr.scan(source, config="s.toml", jobs=1).rollout.query("name == 'release'"), *columns)


def run_fix(directory, *options):
    done = run_cli("fix", directory, "--config", "s.toml", "--write", *options)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr


@pytest.mark.parametrize(
    ("files", "state", "behind", "date"),
    [
        ({}, "missing", None, None),
        (THIRD, "current", 0, "2024-03-01"),
        (THIRD | {".DS_Store": "x"}, "current", 0, "2024-03-01"),
        ({path: text.replace("\n", "\r\n") for path, text in THIRD.items()}, "current", 0, "2024-03-01"),
        (THIRD | {"SKILL.md": "\ufeff" + NEW.rstrip()}, "current", 0, "2024-03-01"),
        (SECOND, "outdated", 1, "2024-02-01"),
        (FIRST, "outdated", 2, "2024-01-01"),
        (THIRD | {"SKILL.md": OLD}, "modified", None, None),
        (THIRD | {"scripts/tag.sh": "git tag -f\n"}, "modified", None, None),
        (THIRD | {"scripts/more.sh": ""}, "modified", None, None),
        ({"SKILL.md": NEW}, "modified", None, None),
    ],
)
def test_copy_state_covers_whole_directory(files, state, behind, date):
    directory = create_repo(prefix_paths(HERE, files))
    assert get_release_rows(directory, "state", "behind", "version_date") == [(state, behind, date)]
    expected = [f"{state}-copy"] if state in ("outdated", "modified") else []
    assert get_column_values(ocr.check(directory, config="s.toml").findings, "rule") == expected


def test_each_repository_has_one_row_for_each_item_and_the_worst_copy_counts():
    files = (
        prefix_paths(HERE, THIRD)
        | prefix_paths("app/.opencode/skills/release", FIRST)
        | {".claude/skills": "-> ../.agents/skills"}
    )
    found = ocr.scan(
        [create_repo(files), create_repo({".opencode/agents/reviewer.md": AGENT}, "other")], config="s.toml", jobs=2
    )
    assert get_column_values(found.rollout, "repo", "name", "state", "copies") == [
        ("other", "release", "missing", 0),
        ("other", "reviewer", "current", 1),
        ("repo", "release", "outdated", 2),
        ("repo", "reviewer", "missing", 0),
    ]


def test_config_entry_is_copy_only_with_prompt():
    for entry, state in (({"model": "acme/coder"}, "missing"), ({"prompt": "Approve it."}, "modified")):
        directory = create_repo({"opencode.json": json.dumps({"agent": {"reviewer": entry}})})
        assert get_column_values(ocr.scan(directory, config="s.toml").rollout.query("kind == 'agent'"), "state") == [
            state
        ]


def test_versions_on_merged_branches_count_and_a_revert_makes_an_old_one_current(catalog):
    run_git(catalog, "checkout", "-q", "-b", "side")
    commit_files(catalog, {"skills/release/draft.md": "A draft.\n"}, "2024-04-01")
    commit_files(catalog, {"skills/release/draft.md": None}, "2024-04-02")
    run_git(catalog, "checkout", "-q", "main")
    run_git(catalog, "merge", "-q", "--no-ff", "-m", "Merge", "side", date="2024-04-03")
    assert get_release_rows(create_repo(prefix_paths(HERE, THIRD)), "state") == ["current"]
    assert get_release_rows(create_repo(prefix_paths(HERE, {"draft.md": "A draft.\n"})), "state") == ["outdated"]


def test_catalog_supports_subdirectory_and_skill_groups():
    commit_files(Path("company"), {"ai/skills/ops/release/SKILL.md": OLD})
    commit_files(Path("company"), {"ai/skills/ops/release/SKILL.md": None, "ai/skills/release/SKILL.md": NEW})
    write_files(Path(), {"s.toml": 'catalog = "company/ai"\n'})
    assert get_release_rows(create_repo(prefix_paths(HERE, {"SKILL.md": OLD})), "state") == ["outdated"]


def test_from_urls_a_new_version_of_the_catalogue_is_not_hidden_by_the_cache(tmp_path, catalog):
    create_repo(prefix_paths(HERE, THIRD))
    with ForgeServer(tmp_path) as forge:
        write_files(Path(), {"s.toml": f'catalog = "{forge.url}/catalog"\n'})
        assert get_release_rows(f"{forge.url}/repo", "state") == ["current"]
        commit_files(catalog, {"skills/release/scripts/tag.sh": "git tag -as\n"}, "2024-04-01")
        assert get_release_rows(f"{forge.url}/repo", "state", "differs") == [("outdated", '["scripts/tag.sh"]')]
        assert "+git tag -as" in run_cli("fix", f"{forge.url}/repo", "--config", "s.toml").stdout


def test_git_process_count_is_independent_of_history_length(catalog, monkeypatch):
    directory, started, start = create_repo({}), [], Git.start
    monkeypatch.setattr(Git, "start", lambda git, *words: started.append(git.directory) or start(git, *words))
    get_release_rows(directory, "state")
    few = started.count(catalog)
    for number in range(20):
        commit_files(catalog, {f"commands/c{number}.md": "Do it.\n"})
    started.clear()
    get_release_rows(directory, "state")
    assert started.count(catalog) == few < 10


def test_catalog_overrides_majority_text():
    directories = [
        create_repo(prefix_paths(HERE, FIRST), "a"),
        create_repo(prefix_paths(HERE, FIRST), "b"),
        create_repo(prefix_paths(HERE, THIRD), "c"),
    ]
    found = ocr.scan(directories, config="s.toml", jobs=1).findings
    assert get_column_values(found, "repo", "rule") == [("a", "outdated-copy"), ("b", "outdated-copy")]


@pytest.mark.parametrize(
    ("location", "words"),
    [
        ("nowhere", "not a directory"),
        ("plain", "git init"),
        ("repo", "no `skills/NAME/SKILL.md`"),
        ("shallow", "git fetch --unshallow"),
        ("linked", "`more.md` of the skill `a` is a symlink"),
        ("twice", "two skills called `a`"),
        ("ftp://user:hunter2@example.com/x", "at its URL. Its scheme"),
    ],
)
def test_unusable_catalog_aborts_scan(catalog, location, words):
    write_files(Path(), {"s.toml": f'catalog = "{location}"\n', "plain/skills/a/SKILL.md": build_skill("a")})
    commit_files(Path("linked"), {"skills/a/SKILL.md": build_skill("a"), "skills/a/more.md": "-> SKILL.md"})
    commit_files(Path("twice"), {"skills/a/SKILL.md": build_skill("a"), "skills/ops/a/SKILL.md": build_skill("a")})
    run_git(Path(), "clone", "-q", "--depth=1", catalog.as_uri(), "shallow")
    with pytest.raises(UsageError, match=words) as caught:
        ocr.check(create_repo({}), config="s.toml")
    assert "hunter2" not in str(caught.value)


def test_repository_settings_cannot_set_catalog():
    done = run_cli("check", cwd=create_repo({"opencode-report.toml": 'catalog = "../catalog"\n'}))
    assert (done.returncode, "--config" in done.stderr) == (2, True)


def test_fix_updates_every_file_of_an_outdated_copy():
    directory = create_repo(prefix_paths(HERE, FIRST) | prefix_paths(".claude/skills/release", FIRST))
    run_fix(directory, "--rule", "outdated-copy")
    assert get_release_rows(directory, "state", "copies") == [("current", 2)]
    assert not (directory / HERE / "notes.txt").exists()
    assert os.access(directory / HERE / "scripts/check.sh", os.X_OK)


def test_update_with_catalog_banner_is_safe(catalog):
    texts = [build_skill("release", f"<!-- Do not edit this copy. -->\nStep {number}.") for number in (1, 2)]
    for text in texts:
        commit_files(catalog, {"skills/release/SKILL.md": text})
    directory = create_repo(prefix_paths(HERE, THIRD | {"SKILL.md": texts[0].replace("\n", "\r\n")}))
    run_fix(directory)
    assert (directory / HERE / "SKILL.md").read_bytes() == texts[1].replace("\n", "\r\n").encode()


def test_fix_replaces_a_modified_copy_only_with_unsafe():
    directory = create_repo(prefix_paths(HERE, THIRD | {"SKILL.md": build_skill("release", "Our own way.")}))
    run_fix(directory)
    assert get_release_rows(directory, "state") == ["modified"]
    run_fix(directory, "--unsafe")
    assert get_release_rows(directory, "state") == ["current"]


@pytest.mark.parametrize(
    ("files", "tool_directory"), [({}, ".agents"), ({".claude/skills/a/SKILL.md": build_skill("a")}, ".claude")]
)
def test_fix_installs_required_item_in_existing_directory(files, tool_directory):
    write_files(Path(), {"s.toml": 'catalog = "catalog"\n[require]\nskills = ["release"]\nagents = ["rev*"]\n'})
    run_fix(directory := create_repo(files))
    assert get_column_values(ocr.scan(directory, config="s.toml").rollout, "path", "state", "required") == sorted(
        [
            (f"{tool_directory}/skills/release/SKILL.md", "current", True),
            (".opencode/agents/reviewer.md", "current", True),
        ]
    )


def test_lock_file_copy_is_reported_and_not_fixed():
    lock = json.dumps({"skills": {"release": {"source": "acme/catalog", "sourceType": "github"}}})
    directory = create_repo(prefix_paths(HERE, FIRST) | {"skills-lock.json": lock})
    (finding,) = get_column_values(ocr.check(directory, config="s.toml").findings, "rule", "fixable", "fix")
    assert finding[:2] == ("outdated-copy", None)
    assert "skills-lock.json" in finding[2]
    run_fix(directory, "--unsafe")
    assert run_git(directory, "status", "--porcelain") == ""


def test_fix_skips_required_skill_in_lock_file():
    write_files(Path(), {"s.toml": 'catalog = "catalog"\n[require]\nskills = ["release"]\n'})
    directory = create_repo({"skills-lock.json": json.dumps({"skills": {"release": {"source": "acme/catalog"}}})})
    assert "another tool installs it" in " ".join(run_fix(directory, "--unsafe").split())
    assert run_git(directory, "status", "--porcelain") == ""


def test_suggested_fix_command_includes_config():
    result = ocr.check(create_repo(prefix_paths(HERE, FIRST)), config="s.toml")
    assert "`opencode-report fix --write --config s.toml` repairs this." in repr(result)
    assert "`opencode-report fix --write --config FILE` does this." in result.format("github")
