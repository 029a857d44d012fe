"""The rules language: reading a game file, checking it, and playing by it.

`file` reads the text, `building` turns it into a game, and `machine` runs that game's `steps`.
"""
