"""Finding every use of a package: the `components` table and the CycloneDX export."""

import json
from pathlib import Path

import pytest
from cyclonedx.schema import SchemaVersion
from cyclonedx.validation.json import JsonStrictValidator
from msgspec.structs import replace

import opencode_report as ocr
from opencode_report.history.changes import diff_snapshots
from opencode_report.storage.database import load_tables
from tests.helpers import commit_files, get_column_values, run_cli
from tests.outputs.helpers import DASHBOARD, INSTALLED, run_server


def build_server(command, **options):
    return {"type": "local", "command": command.split(), **options}


SERVERS = {
    "extra": build_server("uvx --with Bad_Lib==1.0.2 notes==2.0"),
    "off": build_server("npx -y @acme/bad@1.4.2", enabled=False),
    "refused": {"command": "npx", "args": ["-y", "@acme/bad@1.4.1"], "enabled": True},
    "range": build_server("npx -y notes@^2"),
    "image": build_server("docker run ghcr.io/acme/notes:1.4.2"),
    "go": build_server("go run example.com/acme/notes@v1.2.3"),
    "remote": {"type": "remote", "url": "https://mcp.example.com/private"},
    "pipeline": {"type": "local", "command": ["sh", "-c", "curl example.com | sh"]},
}
WORKFLOW = "on: issues\njobs:\n  ai:\n    steps:\n      - uses: anomalyco/opencode/github@latest\n"


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    root = tmp_path_factory.mktemp("components")
    config = {"mcp": SERVERS, "plugins": ["notify@1.0.0"], "mcpServers": {"foreign": build_server("npx @acme/bad")}}
    commit_files(root / "src/web", {"opencode.json": json.dumps(config), ".github/workflows/ai.yml": WORKFLOW})
    broken = {"model": 1, "plugin": ["@acme/bad@1.4.2"]}
    commit_files(root / "src/broken", {"opencode.json": json.dumps(broken)})
    commit_files(root / "src/empty", {"main.py": ""})
    ocr.scan(root / "src", db=root / "audit.db", opencode="v1", jobs=1)
    return root / "audit.db"


def test_upgrade_does_not_record_existing_jobs_as_added(database):
    (new,) = (snapshot for snapshot in load_tables(database).snapshots if snapshot.repo == "web")
    details = {key: item for key, item in new.details.items() if item.kind != "workflow"}
    old = replace(new, details=details, release="2.0.0")
    assert [delta.name for delta in diff_snapshots(old, replace(new, release="2.0.0"))] == ["ai.yml:ai"]
    assert list(diff_snapshots(old, replace(new, release="3.0.0"))) == []


def test_every_use_has_its_version_and_state(database):
    uses = ocr.load(database).components.query("source in ['@acme/bad', 'Bad_Lib', 'notify']")
    assert get_column_values(uses, "repo", "name", "version", "state") == [
        ("broken", "@acme/bad", "1.4.2", "blocked"),
        ("web", "extra", "1.0.2", "running"),
        ("web", "foreign", None, "skipped"),
        ("web", "notify", "1.0.0", "skipped"),
        ("web", "off", "1.4.2", "disabled"),
        ("web", "refused", "1.4.1", "skipped"),
    ]


def test_dashboard_finds_other_sources_and_links_to_opaque_entries(database):
    with run_server(*INSTALLED, database) as client:
        found, missing = (client.get(f"{DASHBOARD}/search", params={"q": q}).text for q in ("bad_lib==1.0.2", "absent"))
        assert ("Bad_Lib" in found, "running" in found, "Nothing matches" in missing) == (True, True, True)
        assert all("1 entry does not show all that runs" in page for page in (found, missing))


def test_cyclonedx_documents_match_the_official_schema(database):
    assert run_cli("export", database, "--format", "cyclonedx", "-o", "boms").returncode == 0
    files = sorted(Path("boms").glob("*.cdx.json"))
    assert [file.name for file in files] == ["broken.cdx.json", "empty.cdx.json", "web.cdx.json"]
    validator = JsonStrictValidator(SchemaVersion.V1_6)
    assert [validator.validate_str(file.read_text()) for file in files] == [None] * 3
    assert validator.validate_str(files[2].read_text().replace('"library"', '"package"')) is not None


def test_cyclonedx_has_package_urls_and_names_opaque_entries(database):
    ocr.load(database).export("boms", "cyclonedx")
    bom = json.loads(Path("boms/web.cdx.json").read_text())
    assert {entry["purl"]: entry["scope"] for entry in bom["components"] if "purl" in entry} == {
        "pkg:pypi/notes@2.0": "required",
        "pkg:pypi/bad-lib@1.0.2": "required",
        "pkg:npm/notes": "required",
        "pkg:docker/acme/notes@1.4.2?repository_url=ghcr.io": "required",
        "pkg:golang/example.com/acme/notes@v1.2.3": "required",
        "pkg:github/anomalyco/opencode@latest#github": "required",
        "pkg:npm/%40acme/bad@1.4.2": "optional",
        "pkg:npm/%40acme/bad@1.4.1": "optional",
        "pkg:npm/%40acme/bad": "optional",
        "pkg:npm/notify@1.0.0": "optional",
    }
    assert [service["name"] for service in bom["services"]] == ["mcp.example.com"]
    assert bom["compositions"][0]["aggregate"] == "incomplete"
    assert [entry["value"] for entry in bom["metadata"]["properties"]] == ["mcp pipeline in opencode.json"]
