"""The games that ship with Movekeeper. Each registers through an entry point."""
