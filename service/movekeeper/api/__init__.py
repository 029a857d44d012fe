"""The public API. Each operation is declared once; REST and GraphQL are built from that."""
