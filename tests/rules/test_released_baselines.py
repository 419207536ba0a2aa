"""A baseline that an earlier release wrote keeps covering the same findings, however they are worded now."""

import gzip
import json
from pathlib import Path

import pytest

import opencode_report as ocr
from tests.helpers import write_example, write_files

LAYOUTS, EXAMPLES, WHOLE_BASELINES = (
    json.loads(gzip.decompress((Path(__file__).parents[1] / f"data/baselines-{release}.json.gz").read_bytes()))
    for release in ("1.0.0", "2.0.0", "3.0.0")
)


def list_locations(findings):
    return {(finding["rule"], file["path"]) for finding in findings for file in finding["files"]}


@pytest.mark.parametrize("layout", LAYOUTS, ids=lambda layout: layout["findings"][0]["rule"])
def test_baseline_1_0_0_covers_same_findings(layout, tmp_path):
    repo = write_files(tmp_path / "repo", layout["files"])
    settings = repo / "opencode-report.toml"
    baseline = write_files(tmp_path, {"baseline.json": json.dumps({"findings": layout["findings"]})}) / "baseline.json"
    config = settings if settings.exists() else None
    result = ocr.check(repo, opencode=layout["opencode"], config=config, baseline=baseline, notes=True)
    answer = json.loads(result.format("json"))
    assert list_locations(answer["findings"]) & list_locations(layout["findings"]) == set()
    assert answer["summary"]["in_baseline"] > 0


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["id"])
def test_fingerprints_equal_those_of_2_0_0(example, tmp_path):
    """Release 2.0.0 wrote these findings for the example of each of its 75 rules, and for many error codes."""
    sources, config = write_example(tmp_path / "repo", example["files"], example["is_fleet"])
    baseline = write_files(tmp_path, {"baseline.json": json.dumps({"findings": example["findings"]})}) / "baseline.json"
    options = {"config": config, "notes": True, "jobs": 1}
    expected = {finding["fingerprint"] for finding in example["findings"]}
    assert expected
    assert expected <= set(ocr.check(sources, **options).findings.fingerprint)
    assert expected.isdisjoint(ocr.check(sources, baseline=baseline, **options).findings.fingerprint)


@pytest.mark.parametrize("example", WHOLE_BASELINES, ids=lambda example: example["id"])
def test_baseline_3_0_0_covers_the_example_of_each_rule(example, tmp_path):
    sources, config = write_example(tmp_path / "repo", example["files"], example["is_fleet"])
    baseline = write_files(tmp_path, {"baseline.json": json.dumps(example["baseline"])}) / "baseline.json"
    answer = json.loads(ocr.check(sources, config=config, baseline=baseline, notes=True, jobs=1).format("json"))
    assert example["id"] in {finding["rule"] for finding in example["baseline"]["findings"]}
    assert list_locations(answer["findings"]) & list_locations(example["baseline"]["findings"]) == set()
    assert answer["summary"]["in_baseline"] > 0
