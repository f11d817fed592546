"""One small stylesheet: Material's and KaTeX's, less what the site can't show, and its own."""

import io
import logging
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from html import unescape
from importlib.resources import files
from pathlib import Path

from lessonkit.scripts import cache

# Parts of Material that mkdocs.yml leaves off. To turn one on, take it out of this list.
UNUSED = re.compile(
    r"\[dir=rtl\]|\.md-(annotation|author|banner|blog|code__|consent|draft|feedback|meta|pagination"
    r"|path|post|profile|progress|select|social|source|status|tabs|tag|top\b|version|nav--lifted"
    r"|clipboard|input|pin\b|(sidebar|content)--post|header--lifted|header__source|nav__container"
    r"|search__suggest|search-result__(more|icon|terms)|tooltip|nav__source"
    r"|nav--integrated|option|header__option|typeset__)|\.(tabbed|task-list|critic|keys|arithmatex|mermaid|twemoji|gemoji"
    r"|emojione|grid|highlighttable|linenos)|\[data-linenos"
    r"|\.(abstract|info|tip|success|question|failure|danger|bug|quote)\b"
    r"|\.admonition\.example|details\.example|\.example>"
    r"|\[data-md-color-(primary|accent)="
)
# The fonts' licence reserves their names for unchanged copies, and ours are cut down.
RENAMED = "KaTeX_", "Formula_"
FONT_NAMES = (1, 3, 4, 6)  # the entries in which a font names itself
# KaTeX names a font in its stylesheet, and a formula asks for it by one of these classes.
FONT_CLASSES = {
    "Main-Regular": "",
    "Main-BoldItalic": "textbf",
    "Main-Bold": "mathbf|textbf|boldsymbol",
    "Main-Italic": "mathit|textit",
    "Math-Italic": "mathnormal",
    "Math-BoldItalic": "boldsymbol",
    "AMS": "amsrm|mathbb|textbb",
    "Caligraphic": "mathcal",
    "Fraktur": r"\w+frak",
    "SansSerif": r"(?:math|text)\w*sf\w*",
    "Script": "mathscr|textscr",
    "Size": "delimsizing|op-symbol",
    "Typewriter": "mathtt|texttt",
}


def without(css: str, unwanted: Callable[[str], object]) -> str:
    """Minified CSS, less the selectors that are unwanted.

    >>> without("a,b{x:1}@media print{b{x:2}}", lambda selector: selector == "b")
    'a{x:1}'
    """

    def rule(found: re.Match[str]) -> str:
        kept = [each for each in re.split(r",(?![^(]*\))", found[1]) if not unwanted(each)]
        return f"{','.join(kept)}{found[2]}" if kept else ""

    return re.sub(r"@media[^{}]*\{\}", "", re.sub(r"([^{}]+)(\{[^{}]*\})", rule, css))


@lru_cache(maxsize=1)
def material_css() -> str:
    folder = Path(str(files("material") / "templates/assets/stylesheets"))
    whole = "".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.css")))
    css = without(re.sub(r'/\*.*?\*/|@charset "[^"]*";', "", whole), UNUSED.search)
    css = re.sub(r"--md-mermaid-[\w-]+:[^;}]*;?", "", css)  # flowcharts come ready drawn
    css = css.replace(".focus-visible", ":focus-visible")  # a class that its script would set
    # Icons are variables, and most belonged to the rules that went.
    icon = r"""(--md-[\w-]+):url\((?:'[^']*'|"[^"]*")\);?"""
    return re.sub(icon, lambda found: found[0] if f"var({found[1]})" in css else "", css)


def subset(font: Path, characters: str) -> bytes:
    """The font as WOFF2, with only these characters."""

    def make() -> bytes:
        from fontTools.subset import Subsetter  # slow to import, and seldom needed
        from fontTools.ttLib import TTFont

        logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on KaTeX's dates
        loaded, smaller = TTFont(font, recalcTimestamp=False), io.BytesIO()
        subsetter = Subsetter()
        subsetter.options.hinting = False
        subsetter.populate(text=characters)
        subsetter.subset(loaded)
        for record in loaded["name"].names:
            if record.nameID in FONT_NAMES:
                record.string = str(record).replace(*RENAMED)
        loaded.flavor = "woff2"
        loaded.save(smaller)
        return smaller.getvalue()

    return cache.remembered(cache.key("woff2", str(font), characters, RENAMED), make)


def formula_css(katex: Path, formulas: Iterable[str], publish: Callable[[str, bytes], str]) -> str:
    """KaTeX's stylesheet, with only the rules, fonts and characters that the formulas use."""
    drawn = "".join(re.sub(r"<math.*?</math>", "", html, flags=re.DOTALL) for html in formulas)
    classes = {name for names in re.findall(r'class="([^"]*)"', drawn) for name in names.split()}
    italic = re.compile(r'class="[^"]*\bmathnormal\b[^>]*>([^<]*)')
    slanted, upright = (
        "".join(italic.findall(drawn)),
        re.sub(r"<[^>]*>", "", italic.sub(">", drawn)),
    )

    def face(rule: re.Match[str]) -> str:
        name = re.findall(r"fonts/KaTeX_([\w-]+)\.", rule[0])[0]
        wanted = next(v for start, v in FONT_CLASSES.items() if name.startswith(start))
        if wanted and not any(re.fullmatch(wanted, each) for each in classes):
            return ""
        used = {*unescape(slanted if name == "Math-Italic" else upright), " "}
        font = subset(katex / "fonts" / f"KaTeX_{name}.ttf", "".join(sorted(used)))
        url = publish(f"{name}.woff2", font).rpartition("/")[2]
        return re.sub(r"src:[^;}]*", f'src:url({url}) format("woff2")', rule[0])

    css = (katex / "katex.min.css").read_text(encoding="utf-8")
    css = without(css, lambda selector: set(re.findall(r"\.([a-z][\w-]*)", selector)) - classes)
    return re.sub(r"@font-face\{[^}]*\}", face, css).replace(*RENAMED)
