"""Finds the changes that would break somebody who relies on an earlier commit."""
