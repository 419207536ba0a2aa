"""Families of copies."""

import pytest

import opencode_report as ocr
from opencode_report.drift import clustering
from tests.helpers import build_skill, get_column_values, write_files

STEPS = [f"Step {n}: run `tool check-{n}` and read what part {n} of the pipeline reports back." for n in range(20)]
BODY = "\n".join(STEPS)


def scan_skills(tmp_path, **repos):
    for repo, skills in repos.items():
        write_files(tmp_path / repo, {f".opencode/skills/{name}/SKILL.md": text for name, text in skills.items()})
    return ocr.scan([tmp_path / repo for repo in repos], jobs=1)


def test_drift_reports_variants_majority_and_similarity(tmp_path):
    common = build_skill("ship", BODY)
    fleet = scan_skills(
        tmp_path,
        a={"ship": common},
        b={"ship": common.replace("\n", "\r\n")},
        c={"ship": common.replace("Step 3", "Stage 3")},
    )
    assert get_column_values(fleet.drift, "repo", "family", "variant", "is_majority") == [
        ("a", "ship", 1, True),
        ("b", "ship", 1, True),
        ("c", "ship", 2, False),
    ]
    assert 0.95 < fleet.drift.similarity[2] < 1
    assert [line[:8] for line in fleet.diff(fleet.drift.iloc[2]).lines if line[0] in "+-"] == ["-Step 3:", "+Stage 3"]


def test_majority_requires_more_than_half_of_repositories(tmp_path):
    texts = [BODY, BODY, *(f"{BODY}\nAlso check part {number}." for number in range(3))]
    fleet = scan_skills(
        tmp_path, **{f"r{number}": {"ship": build_skill("ship", text)} for number, text in enumerate(texts)}
    )
    assert get_column_values(fleet.drift.query("variant == 1"), "repo", "is_majority") == [("r0", False), ("r1", False)]
    assert "drifted-copy" not in set(fleet.findings.rule)


def test_families_are_grouped_by_content(tmp_path):
    fleet = scan_skills(
        tmp_path,
        original={"ship": build_skill("ship", BODY)},
        renamed={"deploy": build_skill("deploy", BODY)},
        reflowed={"ship": build_skill("ship", " ".join(STEPS))},
        translated={
            "ship": build_skill("ship", "\n".join(f"第{n}步 运行 `tool check-{n}` 并阅读报告。" for n in range(20)))
        },
        unrelated={
            "ship": build_skill("ship", "Book a container on the next vessel, and file the customs papers. " * 5)
        },
    )
    assert get_column_values(fleet.drift, "repo") == ["original", "reflowed", "renamed", "translated"]
    assert fleet.drift.family.nunique() == 1
    assert get_column_values(fleet.findings.query("rule == 'name-clash'"), "repo") == ["unrelated"]


def test_skills_from_one_template_form_separate_families(tmp_path):
    both = {name: build_skill(name, BODY) for name in ("start", "stop")}
    assert get_column_values(scan_skills(tmp_path, a=both, b=both).drift, "family") == [
        "start",
        "start",
        "stop",
        "stop",
    ]


@pytest.mark.parametrize("min_variants_for_bound", [0, 1000])
def test_drift_finds_reflowed_copy_among_unrelated_texts(tmp_path, monkeypatch, min_variants_for_bound):
    monkeypatch.setattr(clustering, "_MIN_VARIANTS_FOR_BOUND", min_variants_for_bound)
    unrelated = {
        f"other{n}": {"ship": build_skill("ship", " ".join(f"word{n}x{word}" for word in range(200)))}
        for n in range(20)
    }
    common = {"ship": build_skill("ship", BODY.replace("`", ""))}
    reflowed = {"ship": build_skill("ship", " ".join(STEPS).replace("`", ""))}
    fleet = scan_skills(tmp_path, a=common, b=common, reflowed=reflowed, **unrelated)
    assert get_column_values(fleet.drift, "repo") == ["a", "b", "reflowed"]
