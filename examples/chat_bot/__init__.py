"""A chat bot that serves a whole table with one GM's token. docs/python-client.md explains it."""
