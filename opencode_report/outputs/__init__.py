"""What people and other programs get: terminal, CI formats, charts, HTML, Datasette and files."""
