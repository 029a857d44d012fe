"""Data that earlier releases stored. Every later release must open it and play on.

Never change or remove a folder here. When a stored format changes, add one:
`python -m tests.kept.keep FOLDER_NAME`.
"""
