"""`explain`: what a tool loads in one directory of this machine, and why."""
