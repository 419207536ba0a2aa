"""Models of what each coding tool loads when it starts in a directory."""
