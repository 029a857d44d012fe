"""Data that earlier releases stored. Every later release must open it and play on.

Never change or remove a folder here. Before a stored type changes, add one that the last release
writes: with that release's Python, run `python -m tests.kept.keep FOLDER_NAME`.
"""
