"""A figure: the pictures that a script draws, in light and dark, and a caption."""

from lessonkit.markup.page import Page
from lessonkit.markup.pieces import NotebookPiece, Piece, ScriptCell, around
from lessonkit.pages.examples import download_link
from lessonkit.pages.images import images, with_alt_texts
from lessonkit.runtime.problem import Place, Problem
from lessonkit.source.parts import Block


def figure_html(page: Page, block: Block) -> list[Piece]:
    module = page.tools.find(block.argument, block.place)
    if not (svgs := page.tools.run(module).pictures):
        raise Problem(block.place, f"{block.argument} draws nothing")
    pictures = with_alt_texts(svgs, block)
    drawn = "".join(images(page, svg, alt, Place(module.path, 1)) for svg, alt in pictures)
    link = download_link(page, module, "Code for this figure")
    return around(
        f'<figure data-figure><div class="panels">{drawn}</div><figcaption>',
        block,
        f'<p class="figure-code" data-search-exclude>{link}</p></figcaption></figure>',
    )


def figure_cells(page: Page, block: Block) -> list[NotebookPiece]:
    module = page.tools.find(block.argument, block.place)
    result = page.tools.run(module)
    return [ScriptCell(module, result, with_alt_texts(result.pictures, block)), *block.children]
