"""A game session of each game, played over HTTP on the public client."""

from movekeeper.demo.blightburg import play_blightburg
from movekeeper.demo.dungeon_world import play_dungeon_world
from movekeeper.demo.forged_in_the_dark import play_forged_in_the_dark
from movekeeper.demo.ironsworn import play_ironsworn
from movekeeper.demo.the_quick import play_the_quick

# By the key of the game, in the order in which they are played.
SCENES = {
    "blightburg": play_blightburg,
    "the-quick": play_the_quick,
    "dungeon-world": play_dungeon_world,
    "ironsworn": play_ironsworn,
    "forged-in-the-dark": play_forged_in_the_dark,
}
