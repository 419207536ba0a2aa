"""Records snapshots of repositories, and derives events and trends from them."""
