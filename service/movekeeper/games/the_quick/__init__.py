"""The Quick, by Ville Takanen, Petri Leinonen and Teemu Rantanen."""

from movekeeper.games.the_quick.game import TheQuick

GAME = TheQuick()

__all__ = ["GAME"]
