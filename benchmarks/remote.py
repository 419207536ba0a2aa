"""Scans a fleet through git's own server on loopback, and compares that with reading its checkouts.

python -m benchmarks.remote FLEET
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import opencode_report as ocr
from opencode_report.storage.in_memory import PER_REPO
from tests.servers import ForgeServer


def main(fleet: Path, scratch: Path) -> None:
    os.environ["OPENCODE_REPORT_CACHE"] = str(scratch / "cache")
    with ForgeServer(fleet) as forge:
        urls = [f"{forge.url}/{git.parent.relative_to(fleet).as_posix()}" for git in sorted(fleet.glob("*/*/.git"))]
        (scratch / "list.txt").write_text("\n".join(urls))
        for run in ("cold", "repeat"):
            forge.bytes_sent, start = 0, time.perf_counter()
            command = [
                sys.executable,
                "-m",
                "opencode_report",
                "scan",
                scratch / "list.txt",
                "--db",
                scratch / f"{run}.db",
            ]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            print(
                f"{run}: {len(urls)} repositories, {time.perf_counter() - start:.1f} s, {forge.bytes_sent / 1e6:.2f} MB"
            )
        forge.bytes_sent = 0
        for number, url in enumerate(urls):
            subprocess.run(
                ["git", "clone", "-q", "--bare", "--depth=1", url, scratch / f"shallow-{number}"], check=True
            )
        print(f"shallow clones: {forge.bytes_sent / 1e6:.2f} MB")
    checkouts = ocr.scan(fleet)
    for run in ("cold", "repeat"):
        fetched = ocr.load(scratch / f"{run}.db")
        differing = [
            table
            for table in PER_REPO
            if not _drop_varying_columns(checkouts, table).equals(_drop_varying_columns(fetched, table))
        ]
        print(f"{run}: tables that differ from the checkouts', apart from URLs and dates: {differing or 'none'}")


def _drop_varying_columns(fleet: ocr.Inventory, table: str):
    return getattr(fleet, table).drop(columns=["url", "files_url", "date"], errors="ignore")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as directory:
        main(Path(sys.argv[1]).resolve(), Path(directory))
