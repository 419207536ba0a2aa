"""`report()`: the HTML report of a database."""

from pathlib import Path

from opencode_report.outputs.html.pages import write_report


def report(db: str | Path, folder: str | Path = "reports", *, single_file: bool = False) -> Path:
    """Write the HTML report of a database into a directory, and return the page to open.

    The pages are those of `Inventory.to_html`, but the database is never loaded as a whole.
    """
    return write_report(Path(db).expanduser(), Path(folder).expanduser(), single_file)
