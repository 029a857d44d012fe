"""Game files of any length. Every one has the move `strike`, and then as many others as asked."""

_HEAD = """format: 1
game:
  name: Long
  dice: 2d6
  bands: {Full: 10+, Partial: 7-9, Miss: 6-}
  either: {Hit: [Full, Partial]}
  stats: [Might, Wits, Grace]
  counters:
    HP: {max: 20, start: 20}
    Glory: {max: 999999}
    Luck: {min: -999999, max: 999999}
moves:
  Strike:
    trigger: You swing at somebody.
    roll: Might
    outcomes:
      Full: [You land it., {change: {Glory: +2}}]
      Partial: ["You land it, and are left open.", {change: {Glory: +1}}]
      Miss: {effect: gm-move}
"""
_MOVE = """  Trick {n}:
    trigger: You try trick number {n}.{padding}
    roll: [Wits, Grace]
    inputs: {{push: false}}
    outcomes:
      Full:
        - "{{me}} pulls off trick {n}."
        - change: {{Glory: "max(1, Wits + {n} % 7)"}}
      Partial:
        - choose: What does trick {n} cost {{roller}}?
          options:
            Blood: {{change: {{HP: "-1 - push"}}}}
            Luck: {{change: {{Luck: -{n}}}}}
      Miss:
        - if: HP < {n} % 20
          then: [{{forward: -1}}, Trick {n} goes badly.]
        - effect: gm-move
"""


def long_file(moves, padding=0):
    """`padding` lengthens each trigger by about so many characters."""
    more = ' It is told of as "the déjà vu".' * (padding // 32)
    return _HEAD + "".join(_MOVE.format(n=n, padding=more) for n in range(1, moves))
