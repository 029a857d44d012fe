"""Turning other programs' files into a game file.

An importer, listed in `formats`, reads `sources` and gives a `Draft`: the game as plain data, and
a `report`. `writer` makes the text of that, and `runtime.importing` compiles it before anybody
gets it.
"""
