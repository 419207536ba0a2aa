"""The servers and plugins that `explain` lists must be those of the real OpenCode."""

from pathlib import PurePath

import pytest

import opencode_report as ocr
from tests.conformance import cases, record_extensions

CASES = cases.read_cases(record_extensions.FILE)


@pytest.mark.parametrize("version", cases.VERSIONS)
@pytest.mark.parametrize("name", CASES)
def test_extensions_agree_with_opencode(name, version, tmp_path):
    cases.build_tree(CASES[name], tmp_path)
    explanation = ocr.explain(tmp_path / "repo", opencode=version, home=tmp_path / "home")
    # V2 imports a plugin that is written for V1, so it is listed, and then refuses it.
    refused = {PurePath(p["path"]).stem for p in explanation["problems"] if "written for V1" in p["cause"]}
    actual = {
        "servers": {e["name"]: e["enabled"] for e in explanation["extensions"] if e["kind"] == "mcp"},
        "plugins": sorted(
            {PurePath(e["name"]).stem for e in explanation["extensions"] if e["kind"] == "plugin"} - refused
        ),
    }
    # V2 does not list a server that a selector or a policy removes, which `explain` lists as disabled.
    listed = CASES[name][version].get("servers", {})
    actual["servers"] = {server: is_on for server, is_on in actual["servers"].items() if is_on or server in listed}
    assert (actual if explanation["starts"] else {"starts": False}) == CASES[name][version]
