"""What is lost, gained or changed between two load results."""
