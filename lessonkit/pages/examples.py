"""An example: a script, its real output, and the controls that run it."""

from collections.abc import Iterable
from contextlib import suppress
from html import escape

from lessonkit.markup.code import buttons, library_links, listing
from lessonkit.markup.page import Page
from lessonkit.markup.pieces import NotebookPiece, Piece, ScriptCell, around
from lessonkit.pages.images import images, with_alt_texts
from lessonkit.runtime.copies import copy_of
from lessonkit.runtime.modules import Module
from lessonkit.runtime.problem import Place, Problem
from lessonkit.scripts.expected_output import check_output
from lessonkit.scripts.jobs import Result, check_runs_in_the_page
from lessonkit.scripts.tools import Tools
from lessonkit.source.addresses import address_of
from lessonkit.source.parts import Block, Part, blocks_in


def short_name(module: Module) -> str:
    """What readers' edits are stored under, so it must never change."""
    return module.path.removeprefix("snippets/").removeprefix("lessons/").removesuffix(".py")


def first_shown(tools: Tools, parts: Iterable[Part]) -> dict[Module, Place]:
    """Each example's script, and its first block, to which later examples' imports link."""
    found: dict[Module, Place] = {}
    for block in blocks_in(parts):
        if block.name == "example":
            with suppress(Problem):  # its page reports this
                found.setdefault(tools.find(block.argument, block.place), block.place)
    return found


def download_link(page: Page, module: Module, words: str) -> str:
    """Publish a stand-alone script, and link to it."""
    url = f"code/{short_name(module)}.py"
    page.files[url] = copy_of(module, page.tools.snippets).encode()
    return f'<a href="{escape(page.link(url))}" download>{words}</a>'


def stills(page: Page, block: Block, result: Result) -> str:
    """What the example shows until it is run. Each image has its accuracy written in it."""
    html = ""
    pictures = with_alt_texts(result.pictures, block)
    for (svg, alt), accuracy in zip(pictures, result.accuracies, strict=True):
        html += f'<div class="panels" data-picture>{images(page, svg, alt, block.place)}'
        if accuracy:
            output = f'<output name="accuracy" role="none">{accuracy}</output>'
            html += f'<p class="spoken">Accuracy {output}</p>'
        html += "</div>"
    return html


def example_html(page: Page, block: Block) -> list[Piece]:
    module = page.tools.find(block.argument, block.place)
    check_runs_in_the_page(page.tools.script(module), block.place)
    result = page.tools.run(module)
    check_output(module, result.output)
    links = library_links(page, block.place)
    for dotted, place in page.examples.items():
        links[dotted] = page.link(f"{address_of(place.path)}#{dotted}")
    anchor = f' id="{module.dotted}"' if page.examples.get(module.dotted) == block.place else ""
    return around(
        f'<figure class="example"{anchor} data-example="{escape(short_name(module))}" '
        f'data-state="idle" data-search-exclude><div class="code">{listing(module.code, links)}'
        f'</div><div class="controls">{buttons("Run", "Edit", "Reset", "Undo", "Copy")}'
        f"{download_link(page, module, 'Download')}{buttons('Stop')}"
        '<span role="status"></span></div>'
        f'<div class="output"><span>Output</span><pre data-output tabindex="0">'
        f"{escape(result.output.rstrip())}</pre>"
        f'<div class="pictures">{stills(page, block, result)}</div></div>',
        block,
        "</figure>",
    )


def example_cells(page: Page, block: Block) -> list[NotebookPiece]:
    module = page.tools.find(block.argument, block.place)
    result = page.tools.run(module)
    return [ScriptCell(module, result, with_alt_texts(result.pictures, block))]
