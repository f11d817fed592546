"""The site's own stylesheet, scripts and formula fonts, under names that change with them."""

import json
import logging
import re
from contextlib import suppress
from typing import NamedTuple

from lessonkit.markup.page import Published
from lessonkit.pages.formulas import formula_request
from lessonkit.runtime.modules import files_under, read_text
from lessonkit.runtime.problem import Place, Problem
from lessonkit.scripts import cache
from lessonkit.scripts.node import Request
from lessonkit.scripts.tools import Tools
from lessonkit.site.offline import SERVICE_WORKER
from lessonkit.site.stylesheet import formula_css, material_css
from lessonkit.source.parts import Formula, Part, walk

log = logging.getLogger("mkdocs.lessonkit")
EVERYDAY_FONTS = re.compile(r"(Main-Regular|Math-Italic)\.\w+\.woff2")


class Assets(NamedTuple):
    """The addresses that every page is told."""

    stylesheet: str
    main: str
    worker: str
    everyday_fonts: list[str]  # worth loading early


def bundle(tools: Tools) -> dict[str, str]:
    """The text of each file that esbuild makes from `web/src`."""
    source = tools.root / "web" / "src"
    files = [*files_under(source, "*.ts"), *files_under(source, "*.css")]
    names = [path.relative_to(tools.root).as_posix() for path in files]
    texts = {name: read_text(tools.root / name, name) for name in names}

    def make() -> bytes:
        log.info("Bundling the stylesheet and scripts")
        (reply,) = tools.node.call(Request("bundle", str(source)))
        if "error" in reply:
            raise Problem(Place(f"web/src/{reply['file']}", reply["line"]), reply["error"])
        return str(reply["text"]).encode()

    return dict(json.loads(cache.remembered(cache.key("bundle", tools.node.version, texts), make)))


def publish_assets(tools: Tools, parts: list[Part], files: Published) -> Assets:
    """The fonts hold only what the formulas among these parts use."""
    made = bundle(tools)
    formulas = [part for part in walk(parts) if isinstance(part, Formula)]
    tools.node.prepare(map(formula_request, formulas))
    drawn = []
    for formula in formulas:
        with suppress(Problem):  # its page reports this
            drawn.append(tools.node.ask(formula_request(formula), formula.place))
    katex = formula_css(tools.node.packages / "katex/dist", drawn, files.add_hashed)
    made["site.css"] = material_css() + katex + made["site.css"]
    stylesheet, main, worker = (
        files.add_hashed(name, made.pop(name).encode())
        for name in ("site.css", "main.js", "worker.js")
    )
    # It serves only what is at or below its own address, and browsers look there for a newer one.
    files[SERVICE_WORKER] = made.pop(SERVICE_WORKER).encode()
    # esbuild has put hashes in the names of the rest.
    files.update({f"assets/course/{name}": text.encode() for name, text in made.items()})
    return Assets(stylesheet, main, worker, [url for url in files if EVERYDAY_FONTS.search(url)])
