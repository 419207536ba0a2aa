"""A remote scan fetches the CI files, and the files that they call."""

import opencode_report as ocr
from tests.helpers import commit_files, get_column_values


def test_remote_scan_lists_ci_jobs(server, tmp_path):
    files = {
        ".github/workflows/ai.yml": "on: issues\njobs:\n  ai:\n    steps:\n      - uses: ./ai\n",
        "ai/action.yml": "runs:\n  steps:\n    - run: npm i -g opencode-ai && sh ai/run.sh\n",
        "ai/run.sh": "opencode run -m acme/big\n",
    }
    commit_files(tmp_path / "hosted/acme/api", files)
    fleet = ocr.scan(f"{server.url}/acme/api", jobs=1)
    assert get_column_values(fleet.extensions, "name", "models") == [("ai.yml:ai", '["acme/big"]')]
    assert "unreadable-file" not in set(fleet.findings["rule"])
