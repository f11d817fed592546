"""A name from the library: its source in a lesson, or its entry on the library's page."""

import ast
from html import escape

from markdown import markdown

from lessonkit.markup.code import listing
from lessonkit.markup.page import Page
from lessonkit.markup.pieces import DefinitionCell, Html, NotebookPiece, Piece
from lessonkit.runtime.modules import Statement, bare_arguments
from lessonkit.scripts.jobs import Job, doctest_job
from lessonkit.scripts.library import definition_of, docstring_of
from lessonkit.scripts.tools import Tools
from lessonkit.source.parts import Block


def doctest_jobs(tools: Tools, block: Block) -> list[Job]:
    return [doctest_job(definition_of(tools.snippets, block.argument, block.place), tools.snippets)]


def tested_definition(tools: Tools, block: Block) -> Statement:
    statement = definition_of(tools.snippets, block.argument, block.place)
    tools.runner.result(doctest_job(statement, tools.snippets))
    return statement


def definition_html(page: Page, block: Block) -> list[Piece]:
    name, statement = block.argument, tested_definition(page.tools, block)
    address = page.link(f"reference/#{name}")
    return [
        Html(
            '<figure class="definition" data-search-exclude><figcaption>From the course library: '
            f'<a href="{address}">{name}</a></figcaption>{listing(statement.text)}</figure>'
        )
    ]


def reference_html(page: Page, block: Block) -> list[Piece]:
    name, statement = block.argument, tested_definition(page.tools, block)
    prose, prompt, doctests = docstring_of(statement).partition(">>>")
    call = ""
    if isinstance(statement.node, ast.FunctionDef):
        signature = bare_arguments(statement.node)
        call = f"<p><code data-search-exclude>{name}({escape(signature)})</code></p>"
    return [
        f"\n### `{name}` {{#{name}}}\n",
        Html(
            f'<div>{call}{markdown(prose)}<figure class="definition" data-search-exclude>'
            f"{listing(prompt + doctests) if prompt else ''}"
            f"<details><summary>Source</summary>{listing(statement.text)}</details></figure></div>"
        ),
    ]


def definition_cells(page: Page, block: Block) -> list[NotebookPiece]:
    return [DefinitionCell(block.argument, tested_definition(page.tools, block))]
