"""Tables and queries, one subject a file. Knows no rules."""
