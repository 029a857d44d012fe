"""Trying a game file out with no server: a random player, what it can reach, and the odds."""
