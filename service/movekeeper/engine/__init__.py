"""What any game is made of: state, facts, steps, prompts and dice.

It is pure and names no game. Dice, ids and the clock are passed in.
"""
