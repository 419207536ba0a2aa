"""Datasette: the plugin with its dashboard, the catalog that drives it, and `serve`."""
