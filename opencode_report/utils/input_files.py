"""Reads the files that the user names: settings, the managed config, repository lists and baselines."""

from pathlib import Path

from opencode_report.errors import UsageError


def read_input_file(path: Path, max_bytes: int, label: str = "", advice: str = "") -> bytes:
    """Return the content of `path`. Raise `UsageError` with `label` and `advice` if it cannot be read."""
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except (OSError, ValueError) as error:  # A NUL in `path` gives `ValueError`.
        cause = error.strerror if isinstance(error, OSError) else error
        raise UsageError(f"Cannot read {label or path}: {cause}. {advice}".rstrip()) from None
    if len(data) > max_bytes:
        raise UsageError(f"Cannot read {label or path}: it is larger than the limit of {max_bytes // 2**20} MiB.")
    return data
