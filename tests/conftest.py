import os
import shutil

import pytest
from hypothesis import settings

import opencode_report as ocr
from tests.helpers import run_cli

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def clean_environment(tmp_path_factory):
    """Isolate the tests from the developer's OpenCode, git and forge settings."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if (
                name.upper().startswith(("OPENCODE_", "XDG_", "GIT_", "GH_", "GITHUB_", "GITLAB_", "CI_"))
                or "PROXY" in name.upper()
            ):
                patch.delenv(name)
        patch.setenv("OPENCODE_REPORT_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
        patch.setenv("GIT_CONFIG_NOSYSTEM", "1")
        patch.setenv("MPLBACKEND", "agg")
        patch.setenv("COLUMNS", "110")
        yield


@pytest.fixture(autouse=True)
def in_scratch_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def demo_directory(tmp_path_factory, clean_environment):
    directory = tmp_path_factory.mktemp("demo")
    result = run_cli("audit", "--demo", "-o", directory)
    assert result.returncode == 0, result.stderr
    return directory


@pytest.fixture
def demo(demo_directory):
    return ocr.load(demo_directory / "audit.db")


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the browser tests need chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        yield playwright.chromium.launch(executable_path=program, args=quiet)


@pytest.fixture
def visit(browser):
    """Yield a page opener. A console error, a dialog or a request to an external host fails the test."""
    errors, contexts = [], []

    def open_page(url, **options):
        contexts.append(context := browser.new_context(**options))
        page = context.new_page()
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("dialog", lambda dialog: (errors.append(dialog.message), dialog.dismiss()))
        is_outside = lambda url: not url.startswith(("file:", "data:", "http://127.0.0.1"))  # noqa: E731
        page.route(is_outside, lambda route: (errors.append(route.request.url), route.abort()))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []
