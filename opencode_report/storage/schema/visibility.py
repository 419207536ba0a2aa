"""The allowlist for `publish`. A column that is not listed here is private."""

from enum import StrEnum


class Visibility(StrEnum):
    """What `publish` writes for a column, unless `--with-text` is given."""

    PUBLIC = "yes"
    REDACTED = "redacted"  # the public form of its message
    RENUMBERED = "renumbered"  # a surrogate that preserves equality within one published database
    PRIVATE = "no"


_FILE = "repo team path status scope folder link_target tracked git_ignored"
_DEFINITION = f"{_FILE} name line inline path_name declared_name overrides_builtin size tokens"
_TOTALS = "repo team commit starts root_state coverage errors warnings skills agents commands startup_tokens"
_TOTALS += " opencode standard"

_COLUMNS = {
    Visibility.PUBLIC: {
        "repos": f"{_TOTALS} notes instructions model small_model other_version tools files packages token_budget url "
        "files_url line_suffix nested_in nested_path labels",
        "findings": "repo team rule severity severity_rank family path line fixable related file_count suppressed "
        "suppression_expires",
        "instructions": f"{_FILE} name loads_on_read listed points_to size tokens last_changed commits_since",
        "skills": f"{_DEFINITION} advertised origin lock_file slash_command",
        "agents": f"{_DEFINITION} mode model edit_permission shell_permission value_sources",
        "permissions": "repo team agent shell edit mode built_in is_default path folder opencode "
        "shell_access shell_via edit_via subagent_depth",
        "commands": f"{_DEFINITION} agent model subtask arguments",
        "configs": f"{_FILE} keys mcp_servers plugins model small_model",
        "config_values": "repo team path line",
        "extensions": "repo team kind name path source source_kind version pinned enabled other_sources opaque line "
        "scope folder models agents triggers write_permissions auto_approve",
        "components": "repo team source source_kind ecosystem version pinned state opaque kind name path line folder",
        "unread": "repo team path tool read_by should_be kind cause",
        "shadowing": "repo team kind name winner loser relation effect folder certain differs tool_variants "
        "winner_read_by loser_read_by",
        "coverage": "repo team folder state is_package files own_files nearest",
        "drift": "repo team family kind name path variant is_majority similarity",
        "rollout": "repo team kind name state required path copies behind version_commit version_date differs "
        "lock_file",
        "compliance": "repo team status rule position overridden expires",
        "what_if": "repo team profile kind name change path line folder",
        "reach": "repo team kind name path v1 v2 claude codex copilot link_target",
        "history": f"{_TOTALS} date backfilled",
        "events": "repo team date kind name change path severity before after agents",
        "rules": "rule family severity priority title why fix",
        "scan": "date opencode release label other compared_with search_boundary file_types token_budget version "
        "has_text fix_options",
    },
    Visibility.REDACTED: {
        "repos": "error opencode_evidence",
        "compliance": "requirement reason",
        "findings": "message fix files",
        **dict.fromkeys(("instructions", "skills", "agents", "commands", "configs"), "reason"),
        "unread": "reason fix",
        "what_if": "before after reason fix",
        "reach": "reasons",
    },
    Visibility.RENUMBERED: {
        "findings": "fingerprint",
        "skills": "content_hash folder_hash",
        **dict.fromkeys(("instructions", "agents", "commands", "extensions"), "content_hash"),
    },
}


def list_columns(table: str, visibility: Visibility) -> list[str]:
    """Return the columns of `table` that are declared with `visibility`, which must not be `PRIVATE`."""
    return _COLUMNS[visibility].get(table, "").split()


def get_visibility(table: str, column: str) -> Visibility:
    return next((declared for declared in _COLUMNS if column in list_columns(table, declared)), Visibility.PRIVATE)
