import os
import re
from importlib import import_module
from pkgutil import walk_packages

import pytest

import opencode_report
from opencode_report.utils.lazy_regex import compile_lazily


def test_pattern_is_compiled_on_first_use_with_its_flags():
    invalid = compile_lazily("(")
    with pytest.raises(re.error):
        invalid.search("")
    assert compile_lazily(rb"a+", re.IGNORECASE).findall(b"aA b") == [b"aA"]


@pytest.fixture(scope="module")
def patterns():
    """The source of each lazy pattern at module level. Reading it compiles the pattern."""
    names = [found.name for found in walk_packages(opencode_report.__path__, "opencode_report.")]
    values = [value for name in names if "__main__" not in name for value in vars(import_module(name)).values()]
    return [os.fsdecode(value.pattern) for value in values if isinstance(value, type(compile_lazily("")))]


def iter_possessive_groups(pattern):
    """Yield the opening of each group in `pattern` that has a possessive quantifier."""
    openings = []
    for token in re.findall(r"\\.|\[\^?\]?(?:\\.|[^\]])*\]|\((?:\?>)?|\)(?:[*+?]\+)?", pattern):
        if token[0] == "(":
            openings.append(token)
        elif token[0] == ")" and (opening := openings.pop()) and token != ")":
            yield opening


def test_every_module_level_pattern_compiles(patterns):
    assert len(patterns) > 100


def test_every_possessive_group_is_atomic(patterns):
    """Python 3.11.0 to 3.11.4 match `(?:ab)*+` wrongly, and Debian 12 has 3.11.2. They match `(?>ab)*+` correctly."""
    assert list(iter_possessive_groups("(?:ab)*+(c)")) == ["("]
    assert {opening for pattern in patterns for opening in iter_possessive_groups(pattern)} == {"(?>"}
