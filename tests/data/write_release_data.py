"""Writes this release's database and baselines into tests/data. Run `python -m tests.data.write_release_data`."""

import gzip
import json
import os
import tempfile
from pathlib import Path

import opencode_report as ocr
from opencode_report.enums import RuleFamily
from opencode_report.rules.registry import RULES
from opencode_report.storage.migrations import FORMAT
from tests.helpers import build_markdown, build_skill, commit_files, write_example

SETTINGS = """\
catalog = "."
require.skills = ["a"]
forbid.actions = ["bash=git push"]
allow.mcp = []

[[suppress]]
rule = "not-allowed"
reason = "Under review."
expires = 2999-12-31
"""
CONFIG = {"permission": {"bash": "ask"}, "mcp": {"docs": {"type": "local", "command": ["npx", "docs-mcp"]}}}
FIRST_COMMIT = {"CLAUDE.md": "Be brief.\n", ".claude/skills/a/SKILL.md": build_skill("a")}
SECOND_COMMIT = {
    "AGENTS.md": "Be brief.\n",
    "opencode.json": json.dumps(CONFIG),
    ".opencode/agents/qa.md": build_markdown("description: Tests."),
    ".opencode/commands/ship.md": build_markdown("description: Close ticket #12", "Ship it."),
    ".github/workflows/review.yml": "on: push\njobs:\n  review:\n    steps:\n      - run: opencode run Review\n",
}


def build_database(directory):
    """Return a database with two scans of one small repository."""
    catalog = commit_files(directory / "catalog", {"settings.toml": SETTINGS, "skills/a/SKILL.md": build_skill("a")})
    repo = commit_files(directory / "api", FIRST_COMMIT, origin="https://git.example.com/acme/api")
    options = {"config": catalog / "settings.toml", "db": directory / "audit.db"}
    ocr.scan(repo, **options)
    ocr.scan(commit_files(repo, SECOND_COMMIT), **options)
    return options["db"].read_bytes()


def build_example(rule, directory):
    """Return the example on which `rule` fires, with the file that `--write-baseline` writes for it."""
    is_fleet = rule.family == RuleFamily.FLEET
    sources, config = write_example(directory / "repo", rule.fires, is_fleet)
    ocr.check(sources, config=config, notes=True, jobs=1).write_baseline(directory / "baseline.json")
    baseline = json.loads((directory / "baseline.json").read_bytes())
    return {"id": rule.id, "files": rule.fires, "is_fleet": is_fleet, "baseline": baseline}


def main():
    with tempfile.TemporaryDirectory() as name:
        os.environ |= {"OPENCODE_REPORT_CACHE": f"{name}/cache", "GIT_CONFIG_GLOBAL": os.devnull}
        rules = (rule for rule in RULES.values() if rule.id != "unreadable-repo")  # No baseline holds it.
        examples = [build_example(rule, Path(name, rule.id)) for rule in rules]
        files = {
            f"format-{FORMAT}.db.gz": build_database(Path(name)),
            f"baselines-{ocr.__version__.partition('.dev')[0]}.json.gz": json.dumps(examples).encode(),
        }
    for file_name, data in files.items():
        Path(__file__).with_name(file_name).write_bytes(gzip.compress(data, mtime=0))


if __name__ == "__main__":
    main()
