"""Turns matplotlib's SVG into a small picture for light pages, and its twin for dark ones."""

import re
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from matplotlib.path import Path

from boundaries import colours

DARK = {
    colours.BLUE: "#6aaeff",
    colours.RED: "#ff8087",
    colours.GREEN: "#55cc96",
    colours.VIOLET: "#c5a3ff",
    colours.INK: "#e9edf5",
    colours.GREY: "#a6b0c2",
    colours.FAINT: "#434b5c",
    colours.PAPER: "#171b24",
}
# At this scale a figure's text is as large as the page's.
PIXELS_PER_POINT = 1.42
# Text takes the reader's own font, which costs no bytes, and a halo to stand clear of lines.
STYLE = (
    "*{stroke-linejoin:round}"
    f"text{{font-family:system-ui,sans-serif;paint-order:stroke;stroke:{colours.PAPER};"
    "stroke-width:2.5px;stroke-opacity:.6}"
)
COLOUR = re.compile(r"(?<=fill:)#\w{6}|(?<=stroke:)#\w{6}")


@dataclass(frozen=True)
class Picture:
    light: str
    dark: str
    width: int
    height: int


def straighten(run: re.Match[str]) -> str:
    """A run of line segments, without the corners that are too slight to see."""
    points = np.array(run[0].replace("L", "").split(), dtype=float).reshape(-1, 2)
    line = Path(points)
    line.should_simplify, line.simplify_threshold = True, 0.05
    return "".join(
        f"L {x:f} {y:f} " for x, y in np.array(line.cleaned(simplify=True).vertices)[:-1]
    )


def shorten(path: re.Match[str]) -> str:
    """Path data to a tenth of a point."""
    data = re.sub(r"(?:L \S+ \S+ ){8,}", straighten, path[1])
    data = re.sub(r"-?\d+\.\d+", lambda n: f"{round(float(n[0]), 1):g}", data)
    return ' d="{}"'.format(re.sub(r" ?([A-Za-z]) ?", r"\1", data))


@lru_cache(maxsize=1024)
def picture(svg: str) -> Picture:
    """Raises ValueError for what would be illegible on a dark page."""
    svg = re.sub(r"<metadata>.*?</metadata>", "", svg[svg.index("<svg") :], flags=re.DOTALL)
    svg = re.sub(r"\s*\n\s*", " ", svg).replace("> <", "><")
    svg = re.sub(r' d="([^"]*)"', shorten, svg)
    svg = re.sub(r'<g id="[^"]*"', "<g", svg)
    svg = re.sub(r' style="([^"]*)"', lambda s: ' style="{}"'.format(s[1].replace(" ", "")), svg)
    svg = re.sub(r'font-family:[^;"]*;?', "", svg)
    svg = re.sub(r"(<style[^>]*>)[^<]*", lambda style: style[1] + STYLE, svg, count=1)
    # SVG leaves black unsaid.
    svg = svg.replace("<svg ", f'<svg style="fill:{colours.INK}" ', 1).replace(
        "#000000", colours.INK
    )
    if "<image" in svg:
        raise ValueError("a bitmap has no dark twin; shade with draw_field or contourf")
    if foreign := sorted(set(COLOUR.findall(svg)) - DARK.keys()):
        raise ValueError(f"the colour {foreign[0]} has no dark twin; use those of boundaries.plot")
    width, height = (round(float(n) * PIXELS_PER_POINT) for n in re.findall(r'"([\d.]+)pt"', svg))
    return Picture(svg, COLOUR.sub(lambda colour: DARK[colour[0]], svg), width, height)
