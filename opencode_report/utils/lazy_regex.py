"""Regular expressions that are compiled on first use, because most runs need few of them."""

from __future__ import annotations

import re
from typing import Any, AnyStr, cast


class _LazyPattern:
    def __init__(self, pattern: AnyStr, flags: int) -> None:
        self._arguments: tuple[Any, int] = pattern, flags

    def __getattr__(self, name: str) -> Any:
        value = getattr(re.compile(*self._arguments), name)
        setattr(self, name, value)  # Later lookups of `name` do not reach this method.
        return value


def compile_lazily(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """Return a proxy for `re.compile(pattern, flags)`. The functions of `re` reject it, and no `match.re` is it."""
    return cast(re.Pattern[AnyStr], _LazyPattern(pattern, flags))
