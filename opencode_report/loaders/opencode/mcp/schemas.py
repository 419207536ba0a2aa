"""Each version's schema for an MCP entry. "Native" is V2's form, which belongs under `mcp.servers`."""

from __future__ import annotations

from typing import Any

from opencode_report.loaders.opencode.schemas import STRING_MAP
from opencode_report.parsers.validation import (
    BOOLEAN,
    POSITIVE_INT,
    STRING,
    STRING_LIST,
    Schema,
    define_enum,
    define_record,
    define_union,
)


def _build_server_shape(oauth: Schema, **shared: Schema) -> Schema:
    def select_shape(value: dict[str, Any]) -> Schema:
        if value.get("type") == "local":
            return define_record("command", command=STRING_LIST, cwd=STRING, environment=STRING_MAP, **shared)
        if value.get("type") == "remote":
            return define_record(
                "url", url=STRING, headers=STRING_MAP, oauth=define_union(define_enum(False), oauth), **shared
            )
        return define_record("type", type=define_enum("local", "remote"))

    return define_record()._replace(select_variant=select_shape)


_OAUTH = define_record(
    clientId=STRING, clientSecret=STRING, scope=STRING, callbackPort=POSITIVE_INT, redirectUri=STRING
)
_NATIVE_OAUTH = define_record(
    client_id=STRING, client_secret=STRING, scope=STRING, callback_port=POSITIVE_INT, redirect_uri=STRING
)
_TIMEOUTS = define_record(startup=POSITIVE_INT, catalog=POSITIVE_INT, execution=POSITIVE_INT)

V1_SERVER = _build_server_shape(_OAUTH, enabled=BOOLEAN, timeout=POSITIVE_INT)
V1_NATIVE_SERVER = _build_server_shape(_NATIVE_OAUTH, disabled=BOOLEAN, codemode=BOOLEAN, timeout=_TIMEOUTS)
V2_SERVER = _build_server_shape(_OAUTH, enabled=BOOLEAN, codemode=BOOLEAN, timeout=POSITIVE_INT)
V2_NATIVE_SERVER = _build_server_shape(
    _NATIVE_OAUTH, disabled=BOOLEAN, codemode=BOOLEAN, timeout=define_union(POSITIVE_INT, _TIMEOUTS)
)


def is_server_group(value: Any) -> bool:
    """Return True if `value`, at `mcp.servers` or `mcp.timeout`, is V2's section and not a server with that name."""
    return isinstance(value, dict) and all(isinstance(value.get(key, {}), dict) for key in ("type", "enabled"))
