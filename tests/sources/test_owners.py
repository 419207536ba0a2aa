"""The team, from CODEOWNERS."""

from pathlib import Path

import pytest

import opencode_report as ocr
from tests.helpers import commit_files, get_column_values


@pytest.mark.parametrize(
    ("owners", "team"),
    [
        ("* @acme/web\n/* @acme/release\n", "web"),
        ("* @acme/web\n[Security]\n* @acme/security\n", "web"),
        ("^[Docs] @acme/docs\n*\n[Code][2] @acme/old\n*\n[Legal] @acme/legal\n*\n[CODE]\n* @acme/web\n", "web"),
        ("* @acme/web/maintainers\n", "web/maintainers"),
        ("[Dd]ocs/ @acme/docs\n/generated\n/built\n/a @acme/web\n/b @acme/web\n", "web"),
        ("* @@maintainer @ada\n", "ada"),
    ],
)
def test_team_follows_codeowners_precedence(owners, team):
    assert get_column_values(ocr.scan(commit_files(Path("repo"), {"CODEOWNERS": owners})).repos, "team") == [team]
