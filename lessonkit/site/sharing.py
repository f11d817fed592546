"""The picture that another site shows with a link to a page. Such sites don't take SVG."""

import textwrap
from base64 import b64encode
from html import escape
from pathlib import Path

import matplotlib
from resvg_py import svg_to_bytes

from boundaries.colours import GREY, INK, PAPER, VIOLET
from lessonkit.scripts import cache
from lessonkit.scripts.svg import Picture

FONT = "DejaVu Sans"  # matplotlib has it, so every machine draws the same
CARD = f"""\
<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630" font-family="{FONT}">
<rect width="1200" height="630" fill="{PAPER}"/>
<rect x="64" y="72" width="72" height="8" rx="4" fill="{VIOLET}"/>
<text y="130" font-size="56" font-weight="bold" fill="{INK}">{{title}}</text>
<text x="64" y="562" font-size="30" fill="{GREY}">{{course}}</text>
<svg x="570" width="630" height="630">
<image width="630" height="630" href="data:image/svg+xml;base64,{{cover}}"/>
</svg>
</svg>"""


def sharing_card(title: str, course: str, cover: Picture | None) -> bytes:
    """A PNG, with the title beside the cover."""
    lines = textwrap.wrap(title, 13, max_lines=5, placeholder="…")
    svg = CARD.format(
        title="".join(f'<tspan x="64" dy="68">{escape(line)}</tspan>' for line in lines),
        course=escape(course) if course != title else "",
        cover=b64encode(cover.light.encode()).decode() if cover else "",
    )

    def draw() -> bytes:
        folder = Path(matplotlib.get_data_path(), "fonts/ttf")
        fonts = [str(folder / name) for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf")]
        return bytes(svg_to_bytes(svg, dpi=96, font_files=fonts, skip_system_fonts=True))

    return cache.remembered(cache.key("card", svg), draw)
