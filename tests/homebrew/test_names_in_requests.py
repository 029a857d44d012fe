"""A request may name a score, an outcome or an option as the game shows it."""

from movekeeper.testing import Table

FILE = """
format: 1
game:
  name: Щит
  dice: 2d6
  bands: {Успех: 7+, Провал: 6-}
  counters: {HP щита: {}, HP брони: {}}
moves:
  Удар:
    trigger: Ты бьёшь.
    roll: dice
    outcomes:
      Успех:
        - choose: Что?
          options:
            Sailor\u2019s luck: [{change: {HP брони: +1}}]
            Ничего: []
      Провал: []
"""


def test_a_delta_a_ruling_and_a_pick_go_by_their_labels(_on_sqlite):
    table = Table(_on_sqlite.client, "homebrew", homebrew=FILE)
    ann = table.characters["Ann"]
    (move,) = table.gm.get("game")["moves"]

    table.gm.patch(f"characters/{ann}", deltas=[{"counter": "hp ЩИТА", "by": 2}])
    waiting = table.gm.move(move["key"], ann, dice=[])["play"]
    ruled = table.gm.post(f"plays/{waiting['id']}/outcome", outcome="успех", reason="Так")
    table.players["Ann"].answer(ruled["prompts"][0], "sailor's luck")

    scores = {each["label"]: each["value"] for each in table.sheet("Ann")["scores"]}
    assert scores == {"HP щита": 2, "HP брони": 1}
