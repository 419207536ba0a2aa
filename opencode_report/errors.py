"""The three kinds of error, by what they affect: the whole run, one repository, or one file."""

from __future__ import annotations

import errno
from enum import StrEnum
from typing import cast


class UsageError(Exception):
    """The request is invalid and the run stops. The message names the cause and the fix."""


class RepositoryError(Exception):
    """One repository cannot be read. The error is recorded as a row, and the scan continues."""

    def __str__(self) -> str:
        """Return the first argument unconverted, so that a `Message` keeps its public form."""
        return cast(str, self.args[0])


class ReadFailure(StrEnum):
    """Why a file was not read. Baselines store the values, so none may change, even if its limit does."""

    FILE_SIZE = "it is larger than the limit of 4 MiB"
    SPECIAL_FILE = "it is not a regular file"
    LINKED_REVISITS = "its symlinks repeat more than the limit of 10,000 paths"
    DIRECTORY_DEPTH = "its folders nest deeper than the limit of 200"
    GLOB_STEPS = "it searches more than the limit of 200,000 paths"
    GLOB_WILDCARDS = "one name in it is past the limit of 4 wildcards"
    GLOB_ALTERNATIVES = "it has more than the limit of 256 alternatives"
    YAML_NESTING = "its front matter nests deeper than the limit of 64"
    YAML_LENGTH = "its front matter is longer than the limit of 131,072 characters"
    YAML_ALIASES = "its YAML aliases expand past the limit of 10,000 values"
    YAML_AMBIGUOUS = "YAML parsers disagree about it"
    JSON_NESTING = "it nests deeper than the limit of 64"
    REFERENCE_COUNT = "it has more than the limit of 500 `{file:}` references"
    REFERENCE_SIZE = "its `{file:}` references pass the limit of 16 MiB"
    IMPORT_COUNT = "its imports go past the limit of 500 files"
    MENTION_COUNT = "it has more than the limit of 5,000 `@` mentions"
    IMPORTER_SIZE = "it has imports, and more than the limit of 524,288 characters"
    MARKDOWN_REFERENCES = "it has too many references"
    IGNORE_FILE = "it is past a limit on ignore files"
    PIPELINE_FILES = "it includes too many files"
    CI_STEPS = "the CI jobs are too large"
    PERMISSION_DENIED = "permission denied"
    NOT_PERMITTED = "operation not permitted"
    NOT_FOUND = "no such file or directory"
    NAME_LENGTH = "file name too long"
    IO_ERROR = "input/output error"
    OTHER = "other"


_FAILURES_BY_ERRNO: dict[int | None, ReadFailure] = {
    errno.EACCES: ReadFailure.PERMISSION_DENIED,
    errno.EPERM: ReadFailure.NOT_PERMITTED,
    errno.ENOENT: ReadFailure.NOT_FOUND,
    errno.ENAMETOOLONG: ReadFailure.NAME_LENGTH,
    errno.EIO: ReadFailure.IO_ERROR,
}


class UnreadableError(Exception):
    """One file cannot be read, or exceeds a limit. The error is reported as a finding, and the scan continues."""

    def __init__(self, message: str, code: str = ReadFailure.OTHER) -> None:
        super().__init__(message)
        self.code = code

    @classmethod
    def from_os_error(cls, error: OSError) -> UnreadableError:
        return cls(str(error.strerror).lower(), _FAILURES_BY_ERRNO.get(error.errno, ReadFailure.OTHER))
