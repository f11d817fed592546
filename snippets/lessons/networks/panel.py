"""Draw a network's boundary over its units' lines."""

from functools import partial

from matplotlib.axes import Axes

from boundaries import score
from boundaries.plot import VIOLET, draw_boundary, draw_field
from lessons.networks.network import Network, scorer


def draw_network(ax: Axes, net: Network) -> None:
    draw_field(ax, scorer(net))
    for w, b in zip(net.W.T, net.c, strict=True):
        line = partial(score, w=w, b=b)
        draw_boundary(ax, line, colour=VIOLET, dashed=True)
    draw_boundary(ax, scorer(net))
