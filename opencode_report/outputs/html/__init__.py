"""The HTML report: `site.py` lists its pages, `pages.py` writes them, and the templates only loop and format."""
