"""The referee: state, events, commands, prompts, dice and who sees what.

It is pure and names no game. Dice, ids and the clock are passed in.
"""
