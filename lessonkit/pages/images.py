"""The pictures that a script draws, as images for light and dark pages."""

from html import escape
from pathlib import PurePosixPath

from lessonkit.markup.page import Page
from lessonkit.runtime.problem import Place, Problem
from lessonkit.scripts import cache
from lessonkit.scripts.svg import picture
from lessonkit.source.parts import Block


def with_alt_texts(svgs: list[str], block: Block) -> list[tuple[str, str]]:
    alts = block.option("alt")
    if len(alts) != len(svgs) or not all(alts):
        raise Problem(
            block.place,
            f"{block.argument} draws {len(svgs)} picture(s) but has {sum(map(bool, alts))} alt "
            "text(s); describe each on an indented `alt:` line",
        )
    return list(zip(svgs, alts, strict=True))


def images(page: Page, svg: str, alt: str, drawn_at: Place) -> str:
    """Publish a picture for each scheme. The stylesheet shows one of them."""
    try:
        drawn = picture(svg)
    except ValueError as error:
        raise Problem(drawn_at, str(error)) from None
    html, name = "", PurePosixPath(page.url).name or "index"
    for scheme, text in (("light", drawn.light), ("dark", drawn.dark)):
        url = f"figures/{name}-{scheme}.{cache.key(text)[:8]}.svg"
        page.files[url] = text.encode()
        html += (
            f'<img class="on-{scheme}" src="{page.link(url)}" alt="{escape(alt)}" '
            f'width="{drawn.width}" height="{drawn.height}" loading="lazy">'
        )
    return html
