"""Times opencode-report as whole processes. docs/reference/limits.md has the method and the results.

run.py generate FLEET [SIZE]   make a fleet to measure on
run.py versus FLEET            `check` and `audit` beside agnix
run.py each FLEET              `check` in each repository, with and without fix verification
run.py once FLEET              one `audit`, for a fleet that is too large to repeat
run.py wide FLEET              the commands that read a database, and the dashboard
run.py features FLEET          `fix`, `diff`, `--may`, `--tool`, a catalogue and a query
run.py python FLEET            the same features as Python calls, each in a new process
run.py extremes                generated inputs that are extreme in one way each
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path

import fleets
import psutil

ROUNDS = int(os.environ.get("ROUNDS", "5"))
BIN = Path(sys.executable).parent
EXECUTABLE = str(BIN / "opencode-report")
ENV = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
QUERY = """[[query]]
id = "no-skills"
severity = "warning"
sql = "select repo, '.' as path, 'It has no skills.' as message from repos where skills = 0"
"""


class Bench:
    """Each run gets an empty output directory and an empty cache of ours. Files stay in the page cache."""

    def __init__(self, scratch: Path) -> None:
        self.scratch, self.out = scratch, scratch / "out"
        self.env = ENV | {"OPENCODE_REPORT_CACHE": str(self.out / "cache")}

    def start(self, *command: object, cwd: Path | None = None) -> subprocess.Popen:
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(list(map(str, command)), env=self.env, cwd=cwd or self.scratch, **quiet)

    def measure_seconds(self, *command: object, cwd: Path | None = None) -> float:
        shutil.rmtree(self.out, ignore_errors=True)
        started = time.perf_counter()
        if (status := self.start(*command, cwd=cwd).wait()) not in (0, 1):
            sys.exit(f"{command} ended with {status}")
        return time.perf_counter() - started

    def measure_megabytes(self, *command: object, interval: float = 0.005) -> float:
        """Return the peak memory of the whole process tree. Sampling slows it, so this is a separate run."""
        shutil.rmtree(self.out, ignore_errors=True)
        process, peak = self.start(*command), 0
        while process.poll() is None:
            with suppress(psutil.Error):
                root = psutil.Process(process.pid)
                peak = max(peak, sum(member.memory_info().rss for member in [root, *root.children(recursive=True)]))
            time.sleep(interval)
        return peak / 1e6

    def print_row(self, label: str, *command: object) -> None:
        memory = self.measure_megabytes(*command)
        print(
            f"| {label} | {statistics.median(self.measure_seconds(*command) for _ in range(ROUNDS)):.2f} s "
            f"| {memory:,.0f} MB |"
        )


def list_repositories(fleet: Path) -> list[Path]:
    return sorted(git.parent for pattern in ("*/.git", "*/*/.git") for git in fleet.glob(pattern))


def compare_with_agnix(bench: Bench, fleet: Path) -> None:
    """Time agnix, `check` and `audit` in turns, so that a change in the machine's speed affects all alike."""
    agnix = shutil.which("agnix", path=f"{BIN}{os.pathsep}{os.environ['PATH']}") or sys.exit("pip install agnix first.")
    (bench.scratch / "agnix.toml").write_text('tools = ["opencode"]\n')
    (bench.scratch / "repos").write_text("\0".join(map(str, list_repositories(fleet))))
    lint = f'xargs -0 -P{os.cpu_count()} -n1 "$0" -c agnix.toml --format json < repos'
    commands = {
        "agnix": ["sh", "-c", f"{lint}; case $? in 0|123) ;; *) exit 2;; esac", agnix],  # 123: it found errors
        "check": [EXECUTABLE, "check", fleet, "--format", "json"],
        "audit": [EXECUTABLE, "audit", fleet, "-o", bench.out],
    }
    memory = {name: bench.measure_megabytes(*command) for name, command in commands.items()}  # also the warm-up
    rounds = [{name: bench.measure_seconds(*command) for name, command in commands.items()} for _ in range(ROUNDS)]
    medians = {name: statistics.median(times[name] for times in rounds) for name in commands}
    print(f"{len(list_repositories(fleet))} repositories, {os.cpu_count()} cores, median of {ROUNDS}")
    for name, seconds in medians.items():
        spread = f"{min(t[name] for t in rounds):.2f} to {max(t[name] for t in rounds):.2f}"
        print(
            f"| {name} | {seconds:.2f} s ({spread}) | {medians['agnix'] / seconds:.1f} times | {memory[name]:,.0f} MB |"
        )


def measure_verification(bench: Bench, fleet: Path) -> None:
    """Time `check` in each repository. With a baseline of all its findings, it verifies no fix."""
    check, baseline = [EXECUTABLE, "check", "--format", "json"], bench.scratch / "baseline.json"
    times, ratios = [], []
    for repo in list_repositories(fleet):
        baseline.unlink(missing_ok=True)
        bench.measure_seconds(*check, repo, "--write-baseline", baseline)
        rounds = [
            [bench.measure_seconds(*check, repo, *options) for options in ([], ["--baseline", baseline])]
            for _ in range(ROUNDS)
        ]
        verified, unverified = map(statistics.median, zip(*rounds, strict=True))
        times.append(verified)
        ratios.append((verified / unverified, str(repo.relative_to(fleet))))
    print_distribution("check", times)
    for ratio, name in sorted(ratios, reverse=True)[:5]:
        print(f"| {name} | {ratio:.1f} times its unverified time |")


def print_distribution(label: str, times: list[float]) -> None:
    median, p90 = statistics.median(times), sorted(times)[len(times) * 9 // 10]
    print(f"| `{label}` | median {median:.2f} s | 90% under {p90:.2f} s | slowest {max(times):.2f} s |")


def measure_audit_once(bench: Bench, fleet: Path) -> None:
    """Measure one `audit`. Memory is sampled so rarely that the same run can be timed."""
    started = time.perf_counter()
    memory = bench.measure_megabytes(EXECUTABLE, "audit", fleet, "-o", bench.out, interval=0.1)
    seconds, user_time = time.perf_counter() - started, os.times().children_user
    if not (bench.out / "index.html").exists():
        sys.exit("The audit failed.")
    print(
        f"| {len(list_repositories(fleet)):,} | {seconds:.1f} s | {user_time:.1f} s of user time | {memory:,.0f} MB |"
    )


def measure_database_commands(bench: Bench, fleet: Path) -> None:
    db = bench.scratch / "audit.db"
    bench.measure_seconds(EXECUTABLE, "scan", fleet, "--db", db)
    every_frame = "[getattr(f, name) for name in vars(type(f)) if name[0] != '_']"
    bench.print_row(
        "`load()` and every DataFrame",
        sys.executable,
        "-c",
        f"import opencode_report as o; f = o.load({str(db)!r}); {every_frame}",
    )
    may = f"import opencode_report as o; o.load({str(db)!r}).may('bash', 'git push')"
    bench.print_row("`load()` and `may()`", sys.executable, "-c", may)
    bench.print_row("`report`", EXECUTABLE, "report", db, "-o", bench.out)
    bench.print_row("`publish`", EXECUTABLE, "publish", db, "-o", bench.out)
    for name in ("csv", "json", "parquet"):
        bench.print_row(f"`export --format {name}`", EXECUTABLE, "export", db, "-o", bench.out, "--format", name)
    measure_dashboard(bench, db)


def measure_features(bench: Bench, fleet: Path) -> None:
    """Measure each feature as a command. `diff` needs clones with history."""
    bench.print_row("`--help`", EXECUTABLE, "--help")
    for arguments in (
        ["explain"],
        ["explain", "--may", "bash=git push"],
        ["explain", "--tool", "claude"],
        ["check"],
        ["fix"],
        ["diff", "HEAD~1"],
    ):
        measure_per_repository(bench, fleet, " ".join(arguments), EXECUTABLE, *arguments)
    catalog, query = write_settings_files(bench)
    bench.print_row("`check`, whole fleet", EXECUTABLE, "check", fleet)
    bench.print_row("`fix`, whole fleet", EXECUTABLE, "fix", fleet)
    bench.print_row("`check` with a catalogue of 500 commits", EXECUTABLE, "check", fleet, "--config", catalog)
    bench.print_row("`check` with a `[[query]]`", EXECUTABLE, "check", fleet, "--config", query)


def measure_python_api(bench: Bench, fleet: Path) -> None:
    def build_command(call: str) -> list[str]:
        return [sys.executable, "-c", f"import opencode_report as ocr; ocr.{call}"]

    for call in ("explain(may='bash=git push')", "explain(tool='claude')", "check()", "fix()", "diff('HEAD~1')"):
        measure_per_repository(bench, fleet, call, *build_command(call))
    catalog, query = write_settings_files(bench)
    for name, config in (("fix", None), ("check", None), ("check", catalog.name), ("check", query.name)):
        bench.print_row(
            f"`{name}(fleet, config={config!r})`", *build_command(f"{name}({str(fleet)!r}, config={config!r})")
        )


def measure_per_repository(bench: Bench, fleet: Path, label: str, *command: object) -> None:
    repos = filter(has_parent_commit, list_repositories(fleet))
    print_distribution(label, [bench.measure_seconds(*command, cwd=repo) for repo in repos])


def write_settings_files(bench: Bench) -> tuple[Path, Path]:
    """Write and return two settings files: one with a catalogue, and one with a query."""
    fleets.catalog(bench.scratch / "catalog", int(time.time()))
    (catalog := bench.scratch / "catalog.toml").write_text('catalog = "catalog"\n')
    (query := bench.scratch / "query.toml").write_text(QUERY)
    return catalog, query


def has_parent_commit(repo: Path) -> bool:
    return subprocess.run(["git", "-C", repo, "rev-parse", "HEAD~1"], capture_output=True).returncode == 0


def measure_dashboard(bench: Bench, db: Path) -> None:
    server = subprocess.Popen(
        [EXECUTABLE, "serve", db, "--port", "0"], stdout=subprocess.PIPE, text=True, env=bench.env
    )
    try:
        origin = server.stdout.readline().split()[-1].removesuffix("/-/opencode-report")
        get = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        get(f"{origin}/-/versions.json").read()
        for path in (
            "/-/opencode-report",
            "/-/opencode-report/rows/findings",
            "/-/opencode-report/rows/permissions",
            "/-/opencode-report/rows/reach",
            "/-/opencode-report/rows/not_loaded",
            "/-/opencode-report/search?q=the",
            "/audit/repos",
            "/audit/findings",
            "/audit/skills",
            "/audit/skills?_search=test",
        ):
            times = []
            for _ in range(ROUNDS + 1):
                started = time.perf_counter()
                get(origin + path).read()
                times.append(1000 * (time.perf_counter() - started))
            print(f"| `{path}` | first {times[0]:.0f} ms | then {statistics.median(times[1:]):.0f} ms |")
    finally:
        server.terminate()


def measure_extremes(bench: Bench) -> None:
    now = int(time.time())
    for number, (label, files) in enumerate(fleets.EXTREMES.items()):
        fleets.repository(repo := bench.scratch / f"extreme-{number}", [(now, files())])
        bench.print_row(f"`audit`, one repository with {label}", EXECUTABLE, "audit", repo, "-o", bench.out)
    fleets.variants(drifted := bench.scratch / "variants", now)
    bench.print_row("`audit`, 2,000 variants of one name", EXECUTABLE, "audit", drifted, "-o", bench.out)
    fleets.fleet(aged := bench.scratch / "aged", 86, now, weeks=52)
    since = date.today() - timedelta(weeks=52)
    bench.print_row(
        "`audit --since`, 86 repositories that changed in each of 52 weeks",
        EXECUTABLE,
        "audit",
        aged,
        "--since",
        since,
        "-o",
        bench.out,
    )


def main(mode: str = "", fleet: str = "", size: str = "86") -> None:
    fleet_modes = {
        "versus": compare_with_agnix,
        "each": measure_verification,
        "once": measure_audit_once,
        "wide": measure_database_commands,
        "features": measure_features,
        "python": measure_python_api,
    }
    with tempfile.TemporaryDirectory() as scratch:
        bench, directory = Bench(Path(scratch)), Path(fleet).resolve()
        if mode == "extremes":
            measure_extremes(bench)
        elif mode == "generate" and fleet:
            fleets.fleet(directory, int(size), int(time.time()))
        elif mode in fleet_modes and fleet:
            fleet_modes[mode](bench, directory)
        else:
            sys.exit(__doc__)


if __name__ == "__main__":
    main(*sys.argv[1:])
