"""The moves, a file to a family."""
