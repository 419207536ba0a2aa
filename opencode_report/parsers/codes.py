"""The codes that feed fingerprints. Baselines store them, so no value may change, whatever the messages say.

Some values read like sentences, because release 1.0.0 used its messages as codes.
"""

from enum import StrEnum


class FaultCode(StrEnum):
    """Values of `Fault.code`."""

    NO_NAME = "no-name"
    SYMLINK_LEAVES = "link"
    NOT_FOLLOWED = "reference"
    JSON_SYNTAX = "syntax"
    MISSING_FILE = "file-reference"
    ROOT_TYPE = "type:the whole file"

    NO_OPENING_FENCE = "no-fence"
    WRONG_FENCE = "fence"
    REFORMATTED = "formatter"
    TEXT_ABOVE = "above:text"
    BLANK_ABOVE = "above:blank space"
    COMMENT_ABOVE = "above:a banner comment"

    BACKSLASH_IN_QUOTES = "quotes:a backslash in double quotes starts an escape"
    UNCLOSED_QUOTE = "quotes:a quote is never closed"
    TEXT_AFTER_QUOTE = "quotes:a value goes on after its closing quote"
    UNQUOTED_COLON = "quotes:an unquoted value holds a colon"
    UNQUOTED_BACKTICK = "quotes:an unquoted value starts with a backtick"
    UNQUOTED_INDICATOR = "quotes:an unquoted value starts with `{indicator}`"

    TAG_CHARACTERS = "invisible tag characters"
    DIRECTION_OVERRIDE = "a text direction override"
    ZERO_WIDTH_RUN = "a run of zero-width characters"


class EntryCode(StrEnum):
    """The part after `instructions:` or `skills:` in the code of a fault in such an entry."""

    URL = "is a URL"
    NO_MATCH = "matches nothing"
    OUTSIDE = "leaves the repository"
    DIRECTORY_LINK = "matches a symlink to a directory"
    NOT_FOLLOWED = "was not followed: {code}"
    UNREADABLE = "an `instructions` entry {code}"  # The `read_failure` of such a fault.


class DeviationCode(StrEnum):
    """The `parts` of a fault in an MCP entry."""

    NULL = "`{key}` is null"
    FOREIGN_KEY = "`{old}` is not read (OpenCode's key is `{new}`)"
    WRONG_TYPE = "`type` must be `{expected}`"
    COMMAND_AS_TEXT = "`command` must be a list"
    ARGUMENTS_IN_PROGRAM = "the first item of `command` holds arguments as well as the program"
    SEPARATE_ARGUMENTS = "`args` is not read (the arguments belong in `command`)"
    UNQUOTED_VALUES = "the values in `{key}` must be strings"
    QUOTED_ENABLED = "`enabled` must be `true` or `false`, without quotes"
    QUOTED_TIMEOUT = "`timeout` must be a number"
    OAUTH_TRUE = "`oauth` cannot be `true` (it is on unless it is `false`)"
    SHELL_VARIABLE = "a `$` variable in `{key}` is not expanded (OpenCode's form is `{{env:NAME}}`)"
    REMOTE_ENVIRONMENT = "a remote server gets no `environment` (credentials belong in `headers`)"
    CLASSIC_SWITCH = "`{key}` does not turn it off (OpenCode's key is `enabled`)"
    CLASSIC_TIMEOUT = "`timeout` must be one number outside `mcp.servers`"
    OAUTH_KEY = "`oauth.{old}` is not read (the key is `{new}`)"
    NATIVE_SWITCH = "`enabled` does not turn it off under `mcp.servers` (use `disabled`)"
    NATIVE_TIMEOUT = "`timeout` must be a map under `mcp.servers`"


_YAML_ERROR_CODES = frozenset(
    {
        "block sequence entries are not allowed in this context",
        "could not find expected ':'",
        "could not find expected directive name",
        "did not find URI escaped octet",
        "did not find expected '!'",
        "did not find expected ',' or ']'",
        "did not find expected ',' or '}'",
        "did not find expected <document start>",
        "did not find expected alphabetic or numeric character",
        "did not find expected comment or line break",
        "did not find expected digit or '.' character",
        "did not find expected hexdecimal number",
        "did not find expected node content",
        "did not find expected tag URI",
        "did not find expected version number",
        "did not find expected whitespace or line break",
        "did not find expected whitespace",
        "did not find the expected '>'",
        "found a control character",
        "found a merge of something that is not a map",
        "found a second document",
        "found a tab character that violates indentation",
        "found a tab character where an indentation space is expected",
        "found an incorrect leading UTF-8 octet",
        "found an incorrect trailing UTF-8 octet",
        "found an indentation indicator equal to 0",
        "found an unknown tag",
        "found character that cannot start any token",
        "found duplicate %TAG directive",
        "found duplicate %YAML directive",
        "found extremely long version number",
        "found incompatible YAML document",
        "found invalid JSON",
        "found invalid Unicode character escape code",
        "found text after the opening `---`",
        "found undefined alias",
        "found undefined tag handle",
        "found unexpected ':'",
        "found unexpected document indicator",
        "found unexpected end of stream",
        "found unexpected non-alphabetical character",
        "found unknown directive name",
        "found unknown escape character",
        "mapping keys are not allowed in this context",
        "mapping values are not allowed in this context",
    }
)


def classify_yaml_error(problem: str) -> str:
    """Return the declared code for the parser's `problem`, or `yaml:other` for text that is not listed here."""
    return f"yaml:{problem if problem in _YAML_ERROR_CODES else 'other'}"
