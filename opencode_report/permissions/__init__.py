"""Permission rule lists: match a call, compare two lists, intersect them. This package knows no file."""
