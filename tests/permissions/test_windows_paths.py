"""Path checks with Windows drives, simulated through `ntpath`."""

import ntpath
from pathlib import PureWindowsPath
from types import SimpleNamespace

import pytest

from opencode_report.enums import Decision
from opencode_report.permissions import policy
from opencode_report.permissions.matching import PermissionRule


@pytest.mark.parametrize("dialect", [policy.V1_DIALECT, policy.V2_DIALECT])
@pytest.mark.parametrize(("path", "expected"), [("~/key.pem", "deny"), ("key.pem", "ask"), ("d:/repo/key.pem", "ask")])
def test_decide_handles_home_on_another_drive(monkeypatch, dialect, path, expected):
    monkeypatch.setattr(policy, "os", SimpleNamespace(path=ntpath, sep="\\"))
    monkeypatch.setattr(policy, "PurePath", PureWindowsPath)
    rules = [PermissionRule("read", "key.pem", Decision.ASK), PermissionRule("read", "C:/Users/*", Decision.DENY)]
    workspace = policy.Workspace("D:/repo", "D:/repo", "C:/Users/me")
    assert policy.Policy(rules, dialect).decide(policy.ToolCall("read", path), workspace).effect == expected
