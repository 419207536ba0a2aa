"""`dead-reference` reports only what is certain, and gives the same answer for a checkout, a URL and `explain`."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, build_skill, commit_files, run_git

SKILL, COMMAND = ".opencode/skills/ship/SKILL.md", ".opencode/commands/ship.md"
PROJECT = {
    "AGENTS.md": "Use tabs.\n",
    "package.json": '{"scripts": {"test": "vitest", "db:seed": "node seed.js"}}',
    "web/package.json": '{"scripts": {"storybook": "storybook"}}',
    "Makefile": "include tools/docs.mk\nFLAGS := -O2\nall check: app\n\tcc app.c\n%.o: %.c\n\tcc $<\n",
    "tools/docs.mk": "docs:\n\tmkdocs build\n",
    "docs/setup guide.md": "Steps.\n",
    "docs/deep/style.md": "Tabs.\n",
    ".gitignore": "generated/\n",
}


def find_dead_references(source):
    findings = ocr.scan(source).findings
    files = findings[findings.rule == "dead-reference"].files
    return [(file["path"], file["line"], file["message"], file["fix"]) for cell in files for file in as_list(cell)]


def as_list(cell):
    return json.loads(cell) if isinstance(cell, str) else cell


@pytest.mark.parametrize(
    ("path", "text", "words"),
    [
        ("AGENTS.md", "Run `npm run tests`.", "such as `test`"),
        ("AGENTS.md", "```sh\ncd web && pnpm run bundle\n```", "script `bundle`"),
        ("AGENTS.md", "Run `pnpm db:reset` first.", "script `db:reset`"),
        ("AGENTS.md", "Run `yarn run lint`.", "script `lint`"),
        ("AGENTS.md", "```\nmake release\n```", "target `release`"),
        ("AGENTS.md", "Read [the plan](docs/plan.md#goals).", "`docs/plan.md`"),
        ("AGENTS.md", "Read [the style](deep/style.md).", "Use `docs/deep/style.md`"),
        ("AGENTS.md", "Run `yarn db:reset` first.", "script `db:reset`"),
        ("AGENTS.md", 'Read [the plan](docs/plan.md "Plan").', "`docs/plan.md`"),
        ("AGENTS.md", "Read [the plan][1].\r\n\r\n[1]: docs/plan.md\r\n", "`docs/plan.md`"),
        ("AGENTS.md", "Follow @docs/build.js.", "`@docs/build.js`"),
        ("AGENTS.md", "Follow @docs/plan.md.", "`@docs/plan.md`"),
        (COMMAND, build_markdown("description: Ships.", "Follow @./ship.md now."), "Use `.opencode/commands/ship.md`"),
        (SKILL, build_skill("ship", "Run `python scripts/tag.py`."), "`scripts/tag.py`"),
        (SKILL, build_skill("ship", "Read [it](references/a.md), that is `references/a.md`."), "`references/a.md`"),
        (SKILL, build_skill("ship", "Run `npm run publish-docs`."), "script `publish-docs`"),
        ("opencode.json", '{"command": {"ship": {"template": "Follow @docs/plan.md"}}}', "`@docs/plan.md`"),
    ],
)
def test_dead_reference_is_reported_once(tmp_path, path, text, words):
    repo = commit_files(tmp_path / "repo", PROJECT | {path: text})
    ((where, _, message, fix),) = find_dead_references(repo)
    assert where == path and words in message + fix
    problems = ocr.explain(repo, home=tmp_path)["problems"]
    assert [problem["fix"] for problem in problems if problem["effect"] == "dead-reference"] == [fix]


def test_dead_reference_ignores_scoped_package(tmp_path):
    assert (
        find_dead_references(
            commit_files(tmp_path / "repo", PROJECT | {"AGENTS.md": "Use @solana/web3.js for wallets."})
        )
        == []
    )


@pytest.mark.parametrize(
    "files",
    [
        {"AGENTS.md": "Run `npm run test`, `pnpm db:seed`, `npm run storybook`, `make check` and `make docs`."},
        {"AGENTS.md": "Please make sure that it works.\n```\n# make notes first\nmake FLAGS=-g\nmake app.o\n```"},
        {"AGENTS.md": "There is no `make migrate`. Run a linter, e.g. `npm run lint`, and `npm run e2e` if present."},
        {"AGENTS.md": "Run `npm run <name>`, `npm run lint --if-present`, `bun run vitest` or `bun run index.ts`."},
        {"AGENTS.md": "```sh\ncd ../backend\nmake serve\n```"},
        {"AGENTS.md": "Run `make test-api`.", "Makefile": "all:\ntest-%:\n\tpytest $*\n"},
        {"AGENTS.md": "Run `make lint`.", "Makefile": "include $(SHARED)/common.mk\nall:\n"},
        {"AGENTS.md": "Run `npm run lint`.", "web/package.json": "{broken"},
        {"AGENTS.md": "See [a](docs/setup%20guide.md), [b](https://example.com/x.md), [c](#top) and [d](url)."},
        {"AGENTS.md": "See [a](path/to/x.md), [b](generated/api.md), [c](../other/x.md) and [d](node_modules/a/b.md)."},
        {"AGENTS.md": "Write `[a](gone.md)`.\n```md\n[a](gone.md)\n```\n<!--\n[a](gone.md)\n-->"},
        {"AGENTS.md": "Ask me@example.com or @acme/web about @types/node and `@docs/gone.md`."},
        {"docs/deep/AGENTS.md": "See [a](style.md) and [b](docs/deep/style.md)."},
        {SKILL: build_skill("ship", "Run `npm run build`. Create `scripts/new.py`. Put it in `assets/logo.txt`.")},
        {SKILL: build_skill("ship", "Run `scripts/tag.py`."), ".opencode/skills/ship/scripts/tag.py": ""},
        {
            ".claude/skills/ship": "-> ../../kit/a/ship",
            "kit/a/ship/SKILL.md": build_skill("ship", "[a](../../../Makefile.md)"),
        }
        | {"Makefile.md": ""},
    ],
)
def test_anything_doubtful_passes(tmp_path, files):
    assert find_dead_references(commit_files(tmp_path / "repo", PROJECT | files)) == []


def test_url_scan_gives_same_findings_without_fetching_source(tmp_path, monkeypatch):
    text = "Run `npm run gone` and `make gone`. "
    text += "Read [a](src/app.js), [b](src/gone.js), [c](lib/x.md), [d](generated/x.md)."
    repo = commit_files(tmp_path / "repo", PROJECT | {"AGENTS.md": text, "src/app.js": "secret();\n"})
    run_git(repo, "submodule", "add", str(commit_files(tmp_path / "lib", {"README.md": ""})), "lib")
    commit_files(repo, {})
    run_git(repo, "config", "uploadpack.allowFilter", "true")
    run_git(repo, "config", "uploadpack.allowAnySHA1InWant", "true")
    monkeypatch.setenv("OPENCODE_REPORT_CACHE", str(tmp_path / "cache"))

    assert find_dead_references(repo.as_uri()) == find_dead_references(repo)
    assert len(find_dead_references(repo)) == 3
    (clone,) = (path.parent for path in (tmp_path / "cache").rglob("HEAD"))
    fetched = run_git(clone, "cat-file", "--batch-all-objects", "--batch-check=%(objectname)")
    assert run_git(repo, "rev-parse", "HEAD:Makefile") in fetched
    assert run_git(repo, "rev-parse", "HEAD:src/app.js") not in fetched
