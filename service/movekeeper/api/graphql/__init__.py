"""GraphQL, built from the table of operations."""
