"""Helpers that create real directories and git repositories, and run the command line."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing

from opencode_report.rules.examples import build_markdown, build_skill

__all__ = [
    "COMMAND",
    "SECRET",
    "build_markdown",
    "build_skill",
    "commit_files",
    "get_column_values",
    "query_database",
    "run_cli",
    "run_git",
    "write_example",
    "write_files",
]

COMMAND = [sys.executable, "-m", "opencode_report"]
SECRET = "sk-ant-" + "api03-Zq8Lw2Xc7Vb4Nm1Kj6Hg3Fd9Sa5Pt0Ry"  # in two parts, so that no scanner takes it for a leak


def write_files(directory, files):
    """Write `files` under `directory`. A value is text, bytes, `-> target` for a symlink, or None to delete."""
    directory.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = directory / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        if isinstance(content, str) and content.startswith("-> "):
            path.symlink_to(content[3:])
        elif content is not None:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return directory


def run_git(directory, *arguments, date="2024-01-01"):
    env = os.environ | dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), f"{date}T12:00:00Z")
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "protocol.file.allow=always"]
    command = ["git", "-C", directory, *identity, *arguments]
    return subprocess.run(command, env=env, check=True, capture_output=True, text=True).stdout.strip()


def commit_files(directory, files, date="2024-01-01", origin=None):
    """Write `files` and commit them, initializing the repository if needed."""
    write_files(directory, files)
    if not (directory / ".git").exists():
        run_git(directory, "init", "-q", "-b", "main")
    if origin:
        run_git(directory, "remote", "add", "origin", origin)
    run_git(directory, "add", "-A")
    run_git(directory, "commit", "-q", "--allow-empty", "-m", "Change", date=date)
    return directory


def run_cli(*arguments, **options):
    """Run the command line in a subprocess."""
    return subprocess.run([*COMMAND, *map(str, arguments)], capture_output=True, text=True, timeout=120, **options)


def get_column_values(frame, *columns):
    """Return sorted tuples of `columns`, or plain values for one column. A missing value is None."""
    cells = frame[list(columns)].astype(object)
    records = sorted(map(tuple, cells.where(cells.notna(), None).to_numpy().tolist()), key=repr)
    return records if len(columns) > 1 else [value for (value,) in records]


def query_database(path, sql):
    """Return the rows of `sql` on the database at `path`."""
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def write_example(directory, files, is_fleet=False):
    """Write a rule's example, and return its sources and config. A path `REPO@HEAD…:PATH` is committed to REPO."""
    for path, text in files.items():
        repository, is_committed, revision_and_path = path.partition("@HEAD")
        if is_committed:
            commit_files(write_files(directory, {}) / repository, {revision_and_path.partition(":")[2]: text})
        else:
            write_files(directory, {path: text})
    config = directory / "opencode-report.toml"
    return sorted(directory.iterdir()) if is_fleet else [directory], config if config.exists() else None
