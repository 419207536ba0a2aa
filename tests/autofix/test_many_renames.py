"""With many skills to rename, references are found through an index. It must find what a plain search finds."""

from tests.autofix.helpers import apply_fixes
from tests.helpers import build_markdown


def test_every_reference_follows_its_skill(tmp_path):
    numbers = range(30)
    files = {
        f".opencode/skills/new{n}/SKILL.md": build_markdown(f"name: Old{n}\ndescription: Does {n}.") for n in numbers
    }
    files["AGENTS.md"] = "".join(f"Use the `Old{n}` skill, and not bOld{n}.\n" for n in numbers)
    after = apply_fixes(tmp_path, files, unsafe=True)
    assert after["AGENTS.md"] == "".join(f"Use the `new{n}` skill, and not bOld{n}.\n" for n in numbers)
