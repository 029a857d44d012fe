"""Each kind of step: how it is checked when a file is read, and what it does in play."""
