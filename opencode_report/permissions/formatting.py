"""Formats rules for messages. Patterns are private, and are truncated before an argument that may be a credential."""

from __future__ import annotations

import re
from itertools import takewhile

from opencode_report.enums import Decision
from opencode_report.messages import Message, public
from opencode_report.parsers.secrets.masking import mask_secrets
from opencode_report.permissions.matching import ANY, PermissionRule
from opencode_report.permissions.tools import COMMON_TOOLS, OTHER_NAMES
from opencode_report.utils.lazy_regex import compile_lazily
from opencode_report.utils.text_format import truncate_text

_PLAIN_WORD = compile_lazily(r"[a-z*?-]{1,12}|[|&;]+")
_EXAMPLE_WORD = compile_lazily(
    r"-\w|--[a-z-]{1,20}|-lc|(?:-*\w{1,20}=)?(?:[1.x]|example|default)?|env|command|\w{0,2}sh"
)
_MAX_WORD_COUNT = 3
_MAX_PATTERN_LENGTH = 60


def format_pattern(pattern: str) -> str:
    """Return `pattern` with secrets masked. A command or a URL is truncated after its first plain words."""
    if not re.search(r"\s|://", pattern):
        return truncate_text(mask_secrets(pattern), _MAX_PATTERN_LENGTH)
    words = pattern.split()
    kept = list(takewhile(_PLAIN_WORD.fullmatch, words[:_MAX_WORD_COUNT]))
    return pattern if words[len(kept) :] in ([], [ANY]) else " ".join([*kept, "…"])


def format_tool(name: str) -> str:
    """Return `name` as a message argument, which is public only for a built-in tool."""
    return public(name) if name in (ANY, *COMMON_TOOLS, *OTHER_NAMES) else format_pattern(name)


def format_permission(tool: str, resource: str) -> Message:
    """Return `bash`, or `bash "git push *"`. Fingerprints contain the result, so it must not change."""
    if resource == ANY:
        return Message("{tool}", tool=format_tool(tool))
    return Message('{tool} "{pattern}"', tool=format_tool(tool), pattern=format_pattern(resource))


def format_rule(rule: PermissionRule) -> Message:
    """Return `rule` in backticks, close to how it is written: `edit: deny`, `"git *": ask` or `write: false`."""
    effect = public(str(rule.effect == Decision.ALLOW).lower()) if rule.is_switch else rule.effect
    if rule.resource != ANY or (len(rule.local_key) == 3 and rule.local_key[0] == "permission"):
        pattern = public(ANY) if rule.resource == ANY else format_pattern(rule.resource)
        return Message('`"{pattern}": {effect}`', pattern=pattern, effect=effect)
    quote = public("" if re.fullmatch(r"[\w-]{1,60}", rule.written_name) else '"')
    return Message("`{quote}{name}{quote}: {effect}`", quote=quote, name=format_tool(rule.written_name), effect=effect)


def format_example(example: str, query: str) -> str:
    """Return `example`, a call that matches `query`, without the words from a rule that may be credentials."""
    words = [word.strip("'") for word in example.split()]
    if len(words) > 1:
        known = {*query.replace(ANY, "example").split(), *query.replace(ANY, " ").split()}
        for word in (word for word in words if word not in known and not _EXAMPLE_WORD.fullmatch(word)):
            example = re.sub(rf"(?<![^\s']){re.escape(word)}(?![^\s'])", "…", example)
    return mask_secrets(example)
