"""Expressions such as `max(0, dealt - target.Armor)`: checked when a file is read, and compiled
to closures. Python's parser gives the tree. Nothing is ever given to `eval`."""
