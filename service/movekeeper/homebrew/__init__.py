"""Moves, and whole games, written as data. Pure, like the engine, and it names no game."""

from movekeeper.homebrew.format import json_schema

__all__ = ["json_schema"]
