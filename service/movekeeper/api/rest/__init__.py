"""REST, built from the table of operations."""
