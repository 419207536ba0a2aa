"""Static analysis of the code that a command line, package specifier or URL runs."""
