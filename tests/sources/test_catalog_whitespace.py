"""Line endings, a byte order mark and trailing whitespace count neither in the catalogue nor in a copy."""

import pytest

import opencode_report as ocr
from tests.helpers import build_skill, commit_files, get_column_values, write_files

TRANSFORMS = {
    "blank line": lambda text: text + "\n \n",
    "mixed line endings": lambda text: text.replace("\n", "\r\n", 2),
    "byte order mark": lambda text: "\ufeff" + text,
}


@pytest.mark.parametrize("transform", TRANSFORMS.values(), ids=TRANSFORMS)
def test_copy_state_ignores_insignificant_bytes_in_catalog(tmp_path, transform):
    old, new = build_skill("a", "Old."), build_skill("a", "New.")
    for text in (transform(old), new + "\n", transform(new)):
        commit_files(tmp_path / "catalog", {"skills/a/SKILL.md": text})
    for name, text in {"old": old, "new": new, "own": build_skill("a", "Own.")}.items():
        commit_files(tmp_path / "fleet" / name, {".opencode/skills/a/SKILL.md": text})
    write_files(tmp_path, {"settings.toml": 'catalog = "catalog"\n'})
    rollout = ocr.scan("fleet", config="settings.toml", jobs=1).rollout
    expected = [("new", "current", 0), ("old", "outdated", 1), ("own", "modified", None)]
    assert get_column_values(rollout, "repo", "state", "behind") == expected
