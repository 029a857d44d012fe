"""What each slash command does. Discord shows their docstrings as its help."""
