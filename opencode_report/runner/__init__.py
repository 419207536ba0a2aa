"""Running a scan: many repositories, on many cores, into one set of tables."""
