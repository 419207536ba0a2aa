"""Runs untrusted SQL on the audit's tables, in a process with limits on time and memory."""
