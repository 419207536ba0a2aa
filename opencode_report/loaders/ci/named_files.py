"""The scripts, prompts and configs of the repository that a CI job names."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from opencode_report import limits
from opencode_report.loaders.ci.usage import Usage
from opencode_report.loaders.files import read_content, read_text
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.vfs.tree import FILE, Node

_PATH = compile_lazily(r"(?P<reader>(?:\bcat|--file|-f|<) +)?(?<![\w./-])(?P<path>[\w./-]{1,200}\.\w{1,5})(?![\w/])")
_WORKSPACE = compile_lazily(r"\$\{?(?:GITHUB_WORKSPACE|CI_PROJECT_DIR)\}?/|\$\{\{ *github\.workspace *\}\}/|\\[nt\"]")
_SCRIPT = compile_lazily(r"\.(?:sh|bash|py|[cm]?[jt]s)$")
_SHELL_SUFFIXES = (".sh", ".bash")
# `opencode-report`, `opencode.json` and the directory `.opencode` do not run it.
_MENTION = compile_lazily(rb"opencode(?<!\.opencode)(?!-report|_report|\.json)")
# Splitting a long script is slow, so a job that shows no other use needs this evidence first.
_CALL = compile_lazily(r"opencode(?:2?[\"']? +(?:run|github|serve|web|acp|-)|-ai|/cli|\.ai/(?:v2/)?install)")
# Other files, such as a manifest or a changelog that the job commits, change too often to count as part of it.
_INPUT_PATH = compile_lazily(rf"(?i)^\.git(?:hub|lab)/|prompt|[^.]opencode|{_SCRIPT.pattern}")


def may_run_opencode(file: Node) -> bool:
    """Return True if the CI file `file` mentions OpenCode, or names a shell script that calls it."""
    return file.memoize(_has_mention) or any(script.memoize(_has_call) for script in list_shell_scripts(file))


def list_shell_scripts(file: Node) -> list[Node]:
    scripts = map(file.tree.root.join, file.memoize(_find_shell_scripts))
    return [script for script in scripts if script.kind == FILE]


def _has_mention(file: Node) -> bool:
    return bool(_MENTION.search((read_content(file) or b"").replace(b"\0", b"").lower()))  # UTF-16 has NULs.


def _has_call(script: Node) -> bool:
    return bool(_CALL.search(read_text(script)))


def _find_shell_scripts(file: Node) -> list[str]:
    lines = (line for line in read_text(file).splitlines() if ".sh" in line or ".bash" in line)
    paths = (match["path"] for match in _PATH.finditer(_WORKSPACE.sub(" ", "\n".join(lines))))
    return [path for path in dict.fromkeys(paths) if path.endswith(_SHELL_SUFFIXES)]


def add_named_files(definition: dict[str, Any], root: Node, usage: Usage, variables: Mapping[str, str]) -> None:
    """Add the prompts and configs that `definition` names to it, and record the scripts that it names in `usage`."""
    text = _WORKSPACE.sub(" ", json.dumps({key: value for key, value in definition.items() if key != "workflow"}))
    text += f" {' '.join(variables.values())}"
    usage.counter.consume_steps(len(text) // 10)
    matches = _PATH.finditer(text if usage or any(suffix in text for suffix in _SHELL_SUFFIXES) else "")
    paths = [
        m["path"].removeprefix("./") for m in matches if m["reader"] or _INPUT_PATH.search(m["path"].removeprefix("./"))
    ]
    nodes = (root.join(path) for path in dict.fromkeys(paths))
    files = [node for node in nodes if node.kind == FILE and not root.tree.is_ignored(node.path)]
    files = [file for file in files if file.path not in definition.get("called files", ())]
    for file in files[: limits.CI_FILES]:
        if file.name.endswith(_SHELL_SUFFIXES) and (usage or file.memoize(_has_call)):
            usage.add_script(read_text(file), variables)
    if usage:
        usage.has_unknown_settings |= len(files) > limits.CI_FILES
        usage.script_paths = [file.path for file in files if _SCRIPT.search(file.name)]
        texts = (file for file in files[: limits.CI_FILES] if not _SCRIPT.search(file.name))
        definition["files"] = {file.display_path: read_text(file) for file in texts}
        usage.counter.consume_steps(sum(map(len, definition["files"].values())) // 2)
