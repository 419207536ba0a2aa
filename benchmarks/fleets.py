"""Generated inputs: an ordinary fleet, and single repositories that are extreme in one way each."""

import random
import subprocess
from collections.abc import Iterable
from pathlib import Path

Files = dict[str, str]
_WEEK = 7 * 24 * 3600
_SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstv" for vowel in "aeiou"]
_WORDS = ["".join(random.Random(n).choices(_SYLLABLES, k=1 + n % 4)) for n in range(5000)]


def generate_prose(seed: object, lines: int = 80) -> str:
    rng = random.Random(str(seed))
    return "".join(" ".join(rng.choices(_WORDS, k=rng.randint(3, 16))) + ".\n" for _ in range(lines))


def make_skill(name: str, body: str) -> str:
    return f"---\nname: {name}\ndescription: {generate_prose(name, 1)}---\n{body}"


def create_repository(directory: Path, commits: Iterable[tuple[int, Files]]) -> None:
    stream = []
    for timestamp, files in commits:
        stream.append(f"commit refs/heads/main\ncommitter Bench <bench@example.com> {timestamp} +0000\ndata 0\n")
        stream += [f"M 100644 inline {path}\ndata {len(text.encode())}\n{text}\n" for path, text in files.items()]
    subprocess.run(["git", "init", "-q", "-b", "main", directory], check=True)
    subprocess.run(["git", "-C", directory, "fast-import", "--quiet"], input="".join(stream).encode(), check=True)
    subprocess.run(["git", "-C", directory, "reset", "-q", "--hard"], check=True)


def generate_typical_files(number: int) -> Files:
    """Return the files of one repository. Sizes are skewed as in real fleets: most are small, a few very large."""
    rng = random.Random(number)
    files = {f"src/m{n // 40}/p{n // 5}/f{n}.py": "" for n in range(min(int(rng.lognormvariate(6.1, 1.4)), 20_000))}
    files |= {f"src/m{n}/package.json": "{}" for n in range(len(files) // 200)}
    files["CODEOWNERS"] = f"* @acme/team-{number % 12}\n"
    files[rng.choice(["AGENTS.md"] * 7 + ["CLAUDE.md", "README.md", "README.md"])] = generate_prose(number)
    for _ in range(int(rng.expovariate(1 / 16))):
        name = f"skill-{rng.randrange(400)}"
        body = (
            generate_prose(name) + generate_prose((number, name), rng.choice([0, 0, 3]))
            if rng.random() < 0.3
            else generate_prose((number, name))
        )
        files[f"{rng.choice(['.opencode', '.claude', '.agents'])}/skills/{name}/SKILL.md"] = make_skill(name, body)
    for kind in ("agents", "commands"):
        for n in range(int(rng.expovariate(1 / 5))):
            files[f".opencode/{kind}/item-{n}.md"] = (
                f"---\ndescription: Item {n}.\n---\n{generate_prose((number, kind, n), 40)}"
            )
    return files


def create_fleet(root: Path, size: int, now: int, weeks: int = 0) -> None:
    """Create `size` repositories. With `weeks`, each also gets a weekly commit that edits one skill."""
    for number in range(size):
        edits = [
            {".claude/skills/notes/SKILL.md": make_skill("notes", generate_prose((number, week)))}
            for week in range(weeks)
        ]
        commits = [
            (now - (weeks + 1 - n) * _WEEK, files) for n, files in enumerate([generate_typical_files(number), *edits])
        ]
        create_repository(root / f"team-{number % 12}" / f"repo-{number}", commits)


def create_catalog(directory: Path, now: int) -> None:
    """Create a catalogue of 100 skills, with 500 commits that each change one of them."""
    edits = [
        {f"skills/skill-{n % 100}/SKILL.md": make_skill(f"skill-{n % 100}", generate_prose(n))} for n in range(500)
    ]
    create_repository(directory, [(now - (500 - n) * 3600, files) for n, files in enumerate(edits)])


EXTREMES = {
    "120,000 files": lambda: (
        {f"a{n // 4000}/b{n // 8}/f{n}.c": "" for n in range(120_000)} | {"AGENTS.md": generate_prose(0)}
    ),
    "5,000 skills": lambda: {
        f".opencode/skills/s{n}/SKILL.md": make_skill(f"s{n}", generate_prose(n)) for n in range(5000)
    },
    "1,000 skills, and 1,000 packages with a skill each": lambda: {
        f"{directory}/{name}/SKILL.md": make_skill(name, generate_prose(name, 5))
        for n in range(1000)
        for directory, name in ((".opencode/skills", f"s{n}"), (f"packages/p{n}/.claude/skills", f"own-{n}"))
    },
    "2,000 packages with an AGENTS.md": lambda: {
        f"packages/p{n}/{name}": generate_prose(n, 20) for n in range(2000) for name in ("package.json", "AGENTS.md")
    },
}


def create_variants(root: Path, now: int) -> None:
    """Create 2,000 texts under one name: half are edits of one skill, and half have nothing in common."""
    for repo in range(20):
        bodies = {
            n: generate_prose("ship") + generate_prose((repo, n), 2) if n % 2 else generate_prose((repo, n))
            for n in range(100)
        }
        create_repository(
            root / f"repo-{repo}",
            [(now, {f"p{n}/.claude/skills/ship/SKILL.md": make_skill("ship", body) for n, body in bodies.items()})],
        )
