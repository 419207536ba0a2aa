"""A change chooses neither its version nor its team."""

import json

import pytest

import opencode_report as ocr
from tests.helpers import build_markdown, get_column_values, write_files

TOML = "opencode-report.toml"
AGENT = ".opencode/agents/a.md"
ALLOW = '[allow]\nmodels = ["acme/*"]\n'
MODEL = {"opencode.json": '{"model": "other/model"}'}
EXEMPTIONS = [
    '[[override]]\nteam = "research"\nallow.models = ["*"]\n',
    '[[suppress]]\nteam = "research"\nreason = "Experiments."\n',
]


def build_rules(*effects):
    return [{"action": "shell", "resource": "*", "effect": effect} for effect in effects]


def test_gate_keeps_version_of_base(propose):
    fault = {AGENT: build_markdown("description: A.\ncolor: blue")}  # It stops only V1.
    repo = propose({}, fault | {"opencode.json": json.dumps({"permissions": build_rules("ask")})})
    assert ocr.check(repo).passed
    assert not ocr.check(base="main").passed


@pytest.mark.parametrize("exemption", EXEMPTIONS)
@pytest.mark.parametrize(("old", "new", "passed"), [("shop", "research", False), ("research", "shop", True)])
def test_team_comes_from_codeowners_of_base(propose, exemption, old, new, passed):
    propose({TOML: ALLOW + exemption, "CODEOWNERS": f"* @acme/{old}\n"}, MODEL | {"CODEOWNERS": f"* @acme/{new}\n"})
    assert ocr.check(base="main").passed == passed


def test_override_in_change_is_not_used(propose):
    propose({TOML: ALLOW, "CODEOWNERS": "* @acme/research\n"}, MODEL | {TOML: ALLOW + EXEMPTIONS[0]})
    assert get_column_values(ocr.check(base="main").findings, "rule") == ["not-allowed"]


@pytest.mark.parametrize(("old", "new", "passed"), [("shop", "research", False), ("research", "shop", True)])
def test_repository_list_comes_from_base(propose, old, new, passed):
    base = {"standard.toml": f'sources = ["teams.csv"]\n{ALLOW}{EXEMPTIONS[0]}', "teams.csv": f"repo,team\napi,{old}\n"}
    propose(base, MODEL | {"teams.csv": f"repo,team\napi,{new}\n"})
    assert ocr.check(base="main", config="standard.toml").passed == passed


def test_list_outside_repository_selects_stricter_override(propose, tmp_path):
    standard = 'sources = ["teams.csv"]\n[[override]]\ntier = "1"\nallow.models = []\n'
    write_files(tmp_path, {"standard.toml": standard, "teams.csv": "repo,tier\napi,1\n"})
    propose({}, MODEL)
    assert not ocr.check(base="main", config=tmp_path / "standard.toml").passed


def test_diff_shows_widening_in_v2_repository(propose):
    old, new = (json.dumps({"permissions": build_rules(*effects)}) for effects in (["ask"], ["ask", "allow"]))
    propose({"opencode.json": old}, {"opencode.json": new})
    assert ("permission", "widened") in get_column_values(ocr.diff("main").changes, "kind", "change")


@pytest.mark.parametrize(("settings", "is_shown"), [("", True), ('opencode = "v1"', False)])
def test_diff_shows_widening_on_other_version_unless_one_is_declared(propose, settings, is_shown):
    restricted = "description: A.\npermission:\n  bash: deny"
    widened = f"{restricted}\npermissions: {json.dumps(build_rules('allow'))}"
    propose({TOML: settings, AGENT: build_markdown(restricted)}, {AGENT: build_markdown(widened)})
    text = ocr.diff("main").format("markdown")
    assert ("from `deny` to `allow`, for the agent `a`" in text, "on OpenCode V2" in text) == (is_shown, is_shown)
