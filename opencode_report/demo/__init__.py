"""A small invented fleet, built as real git repositories with a few months of history."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import Any

import yaml

from opencode_report.sources.cache import ensure_built_directory, ensure_cache_directory
from opencode_report.utils.hashing import compute_fingerprint
from opencode_report.vfs.git import Git
from opencode_report.vfs.repository import LINK_PREFIX

_PACKAGE_DIRECTORY = Path(__file__).parent
_WEEKS = 16


def demo_fleet() -> Path:
    """Return the directory of the demo's repositories, to pass to `scan()`. It is cached, and needs no network."""
    return _ensure_demo_directory() / "fleet"


def demo_settings() -> Path:
    """Return the demo's settings file, to pass as `config`. Its catalogue is beside it."""
    return _ensure_demo_directory() / "settings.toml"


def _ensure_demo_directory() -> Path:
    names = ("fleet.yaml", "settings.toml", "managed.json")
    text, settings, managed = ((_PACKAGE_DIRECTORY / name).read_text("utf-8") for name in names)

    def build(root: Path) -> None:
        demo = yaml.load(text, yaml.CSafeLoader)
        for name, commits in demo["repositories"].items():
            _make_repository(root / "fleet" / name, commits)
        _make_repository(root / "agent-catalog", demo["catalog"])
        (root / "settings.toml").write_text(settings, "utf-8")
        (root / "managed.json").write_text(managed, "utf-8")

    return ensure_built_directory(
        ensure_cache_directory("demo"), compute_fingerprint(text, settings, managed, _compute_past_monday(0)), build
    )


def _make_repository(directory: Path, commits: dict[int, dict[str, Any]]) -> None:
    directory.mkdir(parents=True)
    git = Git(directory)
    git.run("init", "-q", "--template=", "--initial-branch=main")
    git.run("config", "remote.origin.url", f"https://git.example.com/acme/{directory.name}.git")
    git.run("fast-import", "--quiet", stdin="".join(_generate_fast_import(commits)))
    git.run("read-tree", "-u", "--reset", "HEAD")


def get_demo_start() -> date:
    """Return the day on which the demo's history begins."""
    return _compute_past_monday(_WEEKS).date()


def _compute_past_monday(weeks: int) -> datetime:
    """Return the Monday `weeks` weeks before the latest one, so that the history always ends near today."""
    today = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0)
    return today - timedelta(days=today.weekday(), weeks=weeks)


def _flatten_text(content: str | list[Any]) -> str:
    return content if isinstance(content, str) else "".join(map(_flatten_text, content))


def _generate_fast_import(commits: dict[int, dict[str, Any]]) -> Iterator[str]:
    for weeks, files in commits.items():
        timestamp = int(_compute_past_monday(weeks).timestamp()) - 3600
        yield f"commit refs/heads/main\ncommitter Demo <demo@example.com> {timestamp} +0000\ndata 7\nUpdate\n"
        for path, content in files.items():
            if content is None:
                yield f"D {path}\n"
            else:
                text = _flatten_text(content)
                mode = "120000" if text.startswith(LINK_PREFIX) else "100644"
                text = text.removeprefix(LINK_PREFIX)
                yield f"M {mode} inline {path}\ndata {len(text.encode())}\n{text}\n"
