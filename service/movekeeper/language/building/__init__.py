"""From a file that has the right shape to rules that can be played, with every name checked."""
