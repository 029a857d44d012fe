"""Finds the changes that would break somebody who relies on an earlier commit."""

LAST_RELEASE = "4842c6c"
