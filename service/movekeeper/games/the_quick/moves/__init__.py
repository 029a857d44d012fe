"""The ten moves, in the order of the move sheet."""

from movekeeper.games.the_quick.moves import basic, beyond, echoes, powers, veil

MOVES = (
    basic.TRY,
    powers.TAP_A_POWER,
    basic.DIG_DEEPER,
    basic.CROSS_THE_LINE,
    basic.TAKE_THE_LOW_ROAD,
    echoes.GROUNDING,
    echoes.SEVERING,
    beyond.CALL_THE_OLD_GODS,
    veil.RIP_THE_VEIL,
    beyond.WALK_WITHOUT_RHYTHM,
)
