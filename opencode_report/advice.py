"""The advice for what the loaders report.

Findings, `explain` and the tables `what_if` and `unread` all show it, so it is stated once, below all of them. The
advice for what a rule finds by itself is in that rule.
"""

from __future__ import annotations

from opencode_report.enums import Kind, UnreadReason
from opencode_report.errors import ReadFailure
from opencode_report.faults import Fault
from opencode_report.loaders.opencode.unread_files import UnreadFile
from opencode_report.messages import Message, public

_WRITE_YAML = "Write the front matter as YAML between two `---` lines."

# By a fault's `read_failure`, `variant` or `code`. `_format_advice` has the advice that names a value.
ADVICE = {
    # Any file
    "unreadable": "Make it a readable file within the limits on size and nesting, or remove it.",
    ReadFailure.YAML_AMBIGUOUS: "Write that line as a plain `key: value`, "
    "with the whole value in quotes and no tab before it.",
    ReadFailure.MARKDOWN_REFERENCES: "Split it into several files.",
    ReadFailure.IGNORE_FILE: "Replace its lists of paths with a few short patterns.",
    "broken-link": "Point the symlink at a file in the repository, or remove it.",
    "link": "Copy the target into the repository, and make the symlink a relative one.",
    "reference": "",  # Nothing is wrong, but a scan cannot follow it.
    "encoding": "Save it as UTF-8.",
    "secret": "Revoke the secret and remove it from the file. In a config, read the new one with `{env:NAME}`.",
    "invisible": "Delete those characters, and find out who added them.",
    # Configs
    "file": "Remove it. If it was a symlink, clone with `core.symlinks` on.",
    "folder": "Make it a file, or remove it.",
    "switch": "Set it to `true` or `false`, in lower case.",
    "syntax": "Correct that line. Comments and trailing commas are allowed; single quotes and bare keys are not.",
    "no-json": "Write `{}`, or remove the file.",
    "file-reference": "Correct the path, which starts in the config's own directory, or add the file.",
    "local-file": "Create the file on your machine, and describe that step in the README.",  # It often holds a key.
    "type:root": "Make the file one JSON object.",
    "type:tools": "Replace `tools` with a `permission` map.",
    "type:permissions": "Rename the key to `permission`. Both versions read that.",
    "type:instructions": 'List the files instead: `"instructions": ["../AGENTS.md", "CLAUDE.md"]`.',
    "type:placeholder": "Fill in the placeholder, or move this template out of OpenCode's directories.",
    "entry:url": "Commit a copy, so that changes to it get reviewed.",
    "entry:outside": "Commit the files that it names, so that every clone has them.",
    "entry:prose": "Move the text into AGENTS.md, and remove the entry.",
    "entry:start-directory": "Move the skills into `.opencode/skills`, which works from every subdirectory.",
    "entry:missing": "Correct the path, or remove the entry.",
    "entry:directory-link": "End the entry with `*.md`.",
    "entry:too-broad": "Use a narrower pattern.",
    # Front matter
    "cr": "Save it with LF or CRLF line endings.",
    "formatter": "Put the keys back between two `---` lines, one per line. "
    "Enable the formatter's front matter support.",
    "no-fence": "Add `---` as the first line.",
    "fence": _WRITE_YAML,
    "javascript": _WRITE_YAML,
    "text-above": "Make `---` the very first line. Move whatever is above it to below the closing `---`.",
    "unclosed": "Add a `---` line after the last key.",
    "duplicate-key": "Remove one of the two.",
    "no-break-space": "Replace it with an ordinary space.",
    "indentation": "Correct that line's indentation, or move it to where it belongs.",
    "yaml": "Correct the YAML on that line. Check its indentation and quotes.",
    "star": "Put the pattern in quotes.",
    "colon": "Write the value as a `>-` block, or correct the indentation.",
    "quotes": "Put the whole value in quotes.",
    "hash": "Put the description in quotes.",
    "not-a-map": "Write `key: value` lines.",
    # Agents and skills
    "spelling:v1": "Write `permission`, as a map from tool to `allow`, `ask` or `deny`. Both versions read that.",
    "spelling:entry": "Move the entry under `agents`.",
    "spelling:mixed": "Use only V1's keys for this agent. Both versions read those.",
    "disabled": "Write `disable: true`.",
    "empty": "Write a prompt, or remove the file.",
    "empty:skill": "Write the skill, or remove the file.",
    "no-name": "Add `name` to the front matter, with the directory's name as its value.",
    "no-name-or-description": "Give it front matter with the directory's name as `name`, "
    "and a `description` of when to use it.",
    # MCP servers and plugins
    "mcp": "Rewrite the entry in OpenCode's form.",
    "mcp:incomplete": 'Give the entry `"type": "local"` and a `command` list, or `"type": "remote"` and a `url`.',
    "mcp:switch": "Repeat the server's whole entry here, with `enabled`.",
    "tool": "Register the tool from a plugin.",
    "plugin:key": "List it under `plugin`, which both versions read.",
    "plugin:v1": "Give it a default export with an `id` and a `setup` function, using V2's plugin API.",
    "plugin:home": "Begin the path with `{env:HOME}/`, or move the plugin to `~/.config/opencode/plugins`.",
    "plugin:no-index": "Add that file, or remove the entry.",
    "plugin:missing": "Correct the path, or remove the entry.",
    "plugin:file": "Move it into `.opencode/plugins` as a `.ts` or `.js` file, and remove the entry. "
    "If it is written for V1, also port it to V2's plugin API.",
    # Claude Code, Codex and Copilot CLI
    "bom": "Save it as UTF-8 without a byte order mark.",
    "no-front-matter": "Start the file with `name` and `description` between two `---` lines.",
    "fence:either": "Put a `---` line above and below the front matter.",
    "field:missing": "Add a `description` that says when to use it.",
    "reserved": "Rename the skill and its directory.",
    "linked-file": "Replace it with a symlink to the skill's whole directory.",
    "depth": "Move its directory directly into `skills`.",
    "depth:claude": "Give it a directory of its own directly in `.claude/skills`, "
    "or add a symlink to its directory there.",
    "size:skill": "Move most of its text into other files in its directory.",
    "sum": "Shorten it or the AGENTS.md files above it, by moving detail into skills.",
}
_FIELD_TYPE_ADVICE = {"text": "Put its value in quotes.", "a boolean": "Write `true` or `false`, without quotes."}
_UNREAD_ADVICE = {
    Kind.INSTRUCTION: "List the path under `instructions` in opencode.json.",
    Kind.SKILL: "Move the skill into `.opencode/skills`, or list its directory under `skills` in opencode.json.",
    Kind.AGENT: "Copy the file to `.opencode/agents`, and rewrite its front matter with OpenCode's keys.",
    Kind.COMMAND: "Copy the file to `.opencode/commands`.",
    Kind.CONFIG: "Define the servers under `mcp` in opencode.json.",
}


def get_advice(fault: Fault) -> str:
    """Return the sentence that says how to correct `fault`, or "" if there is nothing to correct."""
    name = fault.read_failure if fault.read_failure in ADVICE else fault.variant or fault.code
    return fault.advice or (public(ADVICE[name]) if name in ADVICE else _format_advice(name, fault))


def _format_advice(name: str, fault: Fault) -> Message:
    facts = {"subject": fault.subject, "expected": fault.expected}
    match name:
        case "field:type" if fault.expected in _FIELD_TYPE_ADVICE:
            return public(_FIELD_TYPE_ADVICE[fault.expected])
        case "field:type":
            return Message("Remove {subject}, or make it {expected}.", **facts)
        case "type":
            return Message("Change the value of {subject}, or remove the key.", **facts)
        case "type:missing":
            return Message("Add {subject}, which must be {expected}.", **facts)
        case "entry:wrong-path":
            return Message("Use `{path}`.", path=fault.replacement)
        case "symlink-cycle":
            return Message("Remove {subject}.", **facts)
        case "mcp:nested":
            return Message("Remove `{subject}`, and put its entries directly under `mcp`.", **facts)
        case "plugin:wrong-path":
            return Message("Write `{expected}`.", **facts)
        case "undiscovered":
            return Message("Unless another file imports it, add `{expected}` and export it from there.", **facts)
        case "size":
            return Message("Shorten it by {subject}, by moving detail into skills.", **facts)
        case "field:length":
            return Message("Shorten it to {expected}.", **facts)
        case "field:name":
            return Message("Set {subject} to {expected}, starting with a letter.", **facts)
    return Message("")


def get_unread_advice(file: UnreadFile) -> str | None:
    """Return the sentence that says how to make OpenCode read `file`, or None if it is not meant to."""
    subject = public(file.subject)
    match file.cause:
        case UnreadReason.OTHER_TOOL | UnreadReason.OUTSIDE_SKILLS | UnreadReason.MCP_FILE:
            return public(_UNREAD_ADVICE[file.kind])
        case UnreadReason.MISPLACED:
            return Message("Move it to `{path}`.", path=subject)
        case UnreadReason.PLACE_TAKEN if file.kind == Kind.INSTRUCTION:
            return Message(
                "Merge it into `{path}`, or list its path under `instructions` in opencode.json.", path=subject
            )
        case UnreadReason.PLACE_TAKEN:
            return Message("Merge it into `{path}`.", path=subject)
        case UnreadReason.RULES_FOLDER:
            return Message("List `{pattern}` under `instructions` in opencode.json.", pattern=subject)
        case UnreadReason.SKIPPED_SKILL:
            return Message("Move the skill's directory directly into the skills directory.")
        case UnreadReason.ABOVE_ROOT:
            return Message("Move it into the repository, or into `~/.config/opencode` to use it everywhere.")
        case UnreadReason.SWITCHED_OFF:
            return Message("Unset `{variable}`.", variable=subject)
    return None
