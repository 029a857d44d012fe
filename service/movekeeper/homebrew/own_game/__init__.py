"""A whole game that a homebrew file describes: its sheet, its dice and its outcomes."""
