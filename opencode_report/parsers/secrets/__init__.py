"""Secret detection. Masking favours recall, as a miss is a leak. Reporting favours precision, as it fails CI."""
