"""How many starts solve the ring, by the number of units."""

from boundaries.data import ring
from lessons.networks.solved import solved

wins = {str(units): solved(*ring(), units) for units in (1, 2, 3, 4)}
