"""How many starts solve XOR, by the number of units."""

from boundaries.data import xor
from lessons.networks.solved import solved

wins = {str(units): solved(*xor(), units) for units in (1, 2, 3, 4)}
