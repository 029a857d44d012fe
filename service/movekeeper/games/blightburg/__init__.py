"""Blightburg, a game by Mikko Karttunen."""

from movekeeper.games.blightburg.game import Blightburg

GAME = Blightburg()

__all__ = ["GAME"]
