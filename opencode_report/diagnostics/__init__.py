"""What rules report and fixers return, with fingerprints, suppressions and baselines."""
