"""A game file as it is written: its text, its shape, and the keys that its names get."""
