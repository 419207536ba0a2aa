"""The tables about whole repositories, and about the scan itself."""

from typing import Annotated as Col

from opencode_report.enums import ComplianceStatus, Coverage, Readiness
from opencode_report.storage.schema.base import COVERAGE_DOC, FACET, TIME, Record, Row, Team


class RepoRow(Record, kw_only=True):
    """One row per repository, including those that could not be read."""

    order = "-errors"
    repo: Col[
        str, "Its name: the path in its git URL, or else its path below the source, or else its directory's name."
    ]
    team: Col[str | None, "Its team, from the repository list or else from CODEOWNERS.", FACET] = None
    starts: Col[bool | None, "Whether OpenCode starts at the root. Empty if a scan cannot know.", FACET] = None
    error: Col[str | None, "Why it could not be read, and the remedy."] = None
    root_state: Col[
        Coverage | None, f"The root's instructions: {COVERAGE_DOC} Empty if it is unreadable or excluded.", FACET
    ] = None
    coverage: Col[float | None, "The share of its files that any instructions reach, from 0 to 1."] = None
    errors: Col[int, "The number of errors, without suppressed ones."] = 0
    warnings: Col[int, "The number of warnings, without suppressed ones."] = 0
    notes: Col[int, "The number of notes, without suppressed ones."] = 0
    instructions: Col[int, "The number of instruction files that load."] = 0
    skills: Col[int, "The number of skills that load."] = 0
    agents: Col[int, "The number of agents that load, without built-in ones."] = 0
    commands: Col[int, "The number of commands that load, without built-in ones."] = 0
    startup_tokens: Col[
        int,
        "The estimated tokens that instructions, skill descriptions and the default agent's own prompt add to each "
        "request. MCP tool definitions are not counted.",
    ] = 0
    model: Col[str | None, "The default model that its configs set at the root.", FACET] = None
    small_model: Col[str | None, "The model that its configs set for small tasks, such as titles."] = None
    other_version: Col[
        Readiness | None,
        "On moving to `scan.other`: ready, changes or losses. It is ready if it is judged under that version already.",
        FACET,
    ] = None
    tools: Col[str | None, "The other tools in use, as JSON: claude, codex and copilot.", FACET] = None
    files: Col[int, "The number of files, without git-ignored and excluded ones."] = 0
    packages: Col[int, "The number of directories below the root with a package manifest."] = 0
    opencode: Col[str, "The OpenCode version and release that it was judged under.", FACET] = ""
    opencode_evidence: Col[str | None, "Why `auto` chose V2. Empty for V1, and for a declared version."] = None
    standard: Col[
        ComplianceStatus | None,
        "Its worst status in `compliance`: fail, unknown, exempt or pass. The last two meet the standard. "
        "Empty if there is none.",
        FACET,
    ] = None
    token_budget: Col[int | None, "Its budget for `startup_tokens`, which an `[[override]]` can change."] = None
    url: Col[str | None, "Its web page."] = None
    commit: Col[str | None, "The commit that was read, or that the checkout is on."] = None
    files_url: Col[str | None, "The start of a link to one of its files on the web. Append the file's path."] = None
    line_suffix: Col[str, "The end of a link to one line. Replace `{line}` with its number."] = "?plain=1#L{line}"
    nested_in: Col[str | None, "For a submodule or another nested repository, the outermost one around it."] = None
    nested_path: Col[str | None, "Its directory, relative to the root of `nested_in`."] = None
    labels: Col[str | None, "The extra columns of the repository list, as JSON. Each is also a column."] = None


class CoverageRow(Row, kw_only=True):
    """One row per repository root, package, or directory with an instruction file."""

    folder: Col[str, "Its path from the repository's root. The root is `.`."]
    state: Col[Coverage, COVERAGE_DOC, FACET]
    is_package: Col[bool, "Whether it is below the root and has a package manifest.", FACET] = False
    files: Col[int, "The number of files at any depth below it."] = 0
    own_files: Col[int, "The number of those files that no deeper row covers."] = 0
    nearest: Col[str | None, "The nearest instruction file that applies."] = None
    team: Team = None


class ScanRow(Record, kw_only=True):
    """One row, about the latest scan."""

    order = "date"
    date: Col[str, "When it began. UTC.", TIME]
    opencode: Col[str, "The OpenCode version that was modelled: v1, v2, proposal, or auto if it varies."]
    release: Col[str, "The release of OpenCode whose behaviour was modelled."]
    label: Col[str, "The version and release, as reports print them."]
    other: Col[str, "V1 or V2: the version that `repos.other_version` is about."]
    compared_with: Col[str, "That version and its release."]
    search_boundary: Col[str | None, "The `--search-boundary` option, if it was set."] = None
    file_types: Col[str | None, "The `--file-types` option, if it was set."] = None
    fix_options: Col[
        str | None, "The options that give `fix` the settings of this scan. `FILE` stands for the settings file."
    ] = None
    token_budget: Col[int, "The default budget for `repos.startup_tokens`."]
    version: Col[str, "The version of opencode-report."]
    has_text: Col[bool, "False once `publish` has left the scanned text out."] = True
