"""`[[override]]`, and suppressions by team and with an expiry."""

from datetime import UTC, datetime, timedelta

import pytest

import opencode_report as ocr
from tests.helpers import commit_files, get_column_values, write_files

MODEL = {"opencode.json": '{"model": "other/model"}', "AGENTS.md": "Run the tests.\n"}
STANDARD = '[allow]\nmodels = ["acme/*"]\n'
ALLOW_ANY = '[override.allow]\nmodels = ["*"]\n'
SUPPRESS = STANDARD + '[[suppress]]\nrule = "not-allowed"\nreason = "Migrating."\n'


@pytest.fixture
def scan(tmp_path):
    """Return a function that scans `api` (team research) and `web` (team shop, tier 1) with the given settings."""
    commit_files(tmp_path / "src/api", MODEL | {"CODEOWNERS": "* @acme/Research\n"})
    commit_files(tmp_path / "src/web", MODEL | {"CODEOWNERS": "* @acme/research\n"}, origin="https://example.com/a/web")
    write_files(tmp_path, {"teams.csv": "repo,team,tier\na/web,shop,1\n"})

    def run(text):
        config = write_files(tmp_path, {"standard.toml": text}) / "standard.toml"
        return ocr.scan(tmp_path / "src", tmp_path / "teams.csv", config=config, jobs=1)

    return run


def list_failing(fleet, rule="not-allowed"):
    return get_column_values(fleet.findings[(fleet.findings.rule == rule) & ~fleet.findings.suppressed], "repo")


@pytest.mark.parametrize(
    ("selector", "expected"),
    [
        ('team = "research"', ["a/web"]),
        ('team = "shop"', ["api"]),
        ('team = ["shop", "res*"]', []),
        ('repo = "a/*"', ["api"]),
        ("tier = 1", ["api"]),
        ('tier = "1"\nteam = "research"', ["a/web", "api"]),
    ],
)
def test_override_selects_by_team_repo_or_column(scan, selector, expected):
    assert list_failing(scan(f"{STANDARD}[[override]]\n{selector}\n{ALLOW_ANY}")) == expected


def test_last_matching_override_wins_key_by_key(scan):
    first = f'[[override]]\nrepo = "*"\ntoken_budget = 1\n{ALLOW_ANY}'
    second = '[[override]]\nteam = "shop"\nopencode = "v2"\n[override.allow]\nmodels = []\n'
    third = '[[override]]\nteam = "shop"\n[override.allow]\nmcp = []\n'
    fleet = scan(STANDARD + first + second + third)
    assert (list_failing(fleet), list_failing(fleet, "over-budget")) == (["a/web"], ["a/web", "api"])
    assert get_column_values(fleet.repos, "repo", "opencode", "token_budget") == [
        ("a/web", "OpenCode V2 (2.2.5)", 1),
        ("api", "OpenCode V1 (1.19.5)", 1),
    ]


def test_override_sets_severity_of_query(scan):
    query = "[[query]]\nid = \"any\"\nsql = \"select repo, '.' as path, 'Found.' as message from repos\"\n"
    fleet = scan(f'[rules]\nany = "off"\n{query}[[override]]\ntier = "1"\n[override.rules]\nany = "error"\n')
    assert get_column_values(fleet.findings.query("rule == 'any'"), "repo", "severity") == [("a/web", "error")]


def test_option_wins_over_override_in_check_and_explain(scan, tmp_path):
    scan('sources = ["teams.csv"]\n[[override]]\ntier = "1"\nopencode = "v2"\n')
    repo, config = tmp_path / "src/web", tmp_path / "standard.toml"
    for option, expected in ((None, "v2"), ("v1", "v1")):
        assert ocr.explain(repo, config=config, opencode=option)["opencode"] == expected
        assert f'"opencode": "{expected}"' in ocr.check(repo, config=config, opencode=option).format("json")


def test_suppression_selects_by_team(scan):
    assert list_failing(scan(SUPPRESS + 'team = "shop"\n')) == ["api"]


def test_expired_suppression_counts_again_and_says_so(scan):
    today = datetime.now(UTC).date()
    yesterday = today - timedelta(days=1)
    assert list_failing(scan(f"{SUPPRESS}expires = {today}\n")) == []
    expired = f'{SUPPRESS}expires = "{yesterday}"\n'
    findings = scan(expired).findings.query("rule == 'not-allowed'")
    assert set(get_column_values(findings, "suppressed", "suppression_expires")) == {(False, str(yesterday))}
    assert findings.message.str.endswith(f"Its suppression expired on {yesterday}.").all()
    assert list_failing(scan(expired + SUPPRESS.removeprefix(STANDARD) + 'team = "shop"\n')) == ["api"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('opencode = "v3"', "v3.*auto"),
        ('repo = "api"', "Unknown key 'repo'"),
        ('[override]\nteam = "a"', r"Start each with `\[\[override\]\]`"),
        ('[[override]]\nopencode = "v2"', "number 1: It selects no repository"),
        ('[[override]]\nteam = "a"', "It changes nothing"),
        ('[[override]]\nteam = "a"\nfail_on = "never"', "fail_on"),
        ('[[override]]\nteam = "a"\ntoken_budget = 0', "token_budget"),
        ('[[override]]\nteam = "a"\n[override.alow]\nmodels = []', "alow.*allow"),
        ('[[override]]\nteam = "a"\n[override.allow]\nmodel = []', "allow.model.*allow.models"),
        ('[[override]]\nteam = "a"\n[override.rules]\nnot-alowed = "off"', "not-alowed.*not-allowed"),
        ('[[override]]\nteam = []\nopencode = "v2"', "`team` must be a pattern"),
        ('[[override]]\nteem = "a"\nopencode = "v2"', "teem.*team.*`sources`"),
        (SUPPRESS + 'expires = "30/06/2027"', "YYYY-MM-DD, got `30/06/2027`"),
        (SUPPRESS + "expires = 2027-06-30T10:00:00", "YYYY-MM-DD"),
    ],
)
def test_invalid_settings_raise_usage_error(scan, text, expected):
    with pytest.raises(ocr.UsageError, match=expected):
        scan(text)
