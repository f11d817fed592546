"""The picture that stands for a page, on the home page and wherever the page is shared."""

import re
from functools import lru_cache
from xml.dom import minidom

from lessonkit.markup.page import Page
from lessonkit.runtime.problem import Problem
from lessonkit.scripts.svg import Picture, picture
from lessonkit.source.parts import Block, blocks_in

# matplotlib's names for the groups in its SVG.
WRITING = re.compile(r"(text|legend|matplotlib\.axis)_\d+")
CONTOURS = 'id="QuadContourSet_'
BOLDER = 1.7


def square_on(axes: minidom.Element, fills_it: bool) -> tuple[float, float, float]:
    """Its left, top and side. A plane can lose its edges, but a chart needs them all."""
    x, y, width, height = (float(axes.getAttribute(name)) for name in ("x", "y", "width", "height"))
    side = min(width, height) if fills_it else 1.15 * max(width, height)
    return x + (width - side) / 2, y + (height - side) / 2, side


@lru_cache(maxsize=256)
def as_cover(svg: str) -> Picture:
    """A square around a figure's axes, with no text, and with lines that bear shrinking."""
    svg = re.sub(r"\s+", " ", svg)
    svg = re.sub(r'( [xy]="-?\d+\.\d)\d+', r"\1", svg)  # a tenth of a point is fine enough
    svg = re.sub(r"(?<=stroke-width: )[\d.]+", lambda width: f"{float(width[0]) * BOLDER:g}", svg)
    (root,) = minidom.parseString(svg).getElementsByTagName("svg")
    for group in root.getElementsByTagName("g"):
        if WRITING.fullmatch(group.getAttribute("id")):
            group.childNodes.clear()
    for axes in root.getElementsByTagName("rect")[:1]:  # which clips what is drawn
        left, top, side = square_on(axes, fills_it=CONTOURS in svg)
        root.setAttribute("viewBox", f"{left:g} {top:g} {side:g} {side:g}")
        root.setAttribute("width", f"{side:g}pt")
        root.setAttribute("height", f"{side:g}pt")
    return picture(root.toxml())


def drawn_by(page: Page, figure: Block) -> list[str]:
    return page.tools.run(page.tools.find(figure.argument, figure.place)).pictures


def chosen_picture(page: Page, figures: list[Block]) -> str | None:
    """The one that the author marked with `cover:`, if any."""
    marks = [(figure, number) for figure in figures for number in figure.option("cover")]
    if not marks:
        return None
    (figure, number), *others = marks
    if others:
        raise Problem(others[0][0].place, f"this page already has a cover, at {figure.place}")
    numbered = {str(n): svg for n, svg in enumerate(drawn_by(page, figure), 1)}
    if number not in numbered:
        choices = " or ".join(f"`cover: {n}`" for n in numbered)
        raise Problem(figure.place, f"say which of this figure's pictures to use: {choices}")
    return numbered[number]


def cover_of(page: Page) -> Picture | None:
    """The author's choice, or else the page's own first picture with a boundary, or its first."""
    figures = [block for block in blocks_in(page.document.parts) if block.name == "figure"]
    own = [figure for figure in figures if "/" not in figure.argument]
    pictures = [svg for figure in own or figures for svg in drawn_by(page, figure)]
    with_boundary = [svg for svg in pictures if CONTOURS in svg]
    svg = chosen_picture(page, figures) or next(iter(with_boundary or pictures), None)
    return as_cover(svg) if svg else None
