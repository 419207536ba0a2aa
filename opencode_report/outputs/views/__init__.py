"""The lists, figures, addresses and HTML escaping that the report, the dashboard and notebooks share."""
