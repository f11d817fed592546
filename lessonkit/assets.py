"""The site's own stylesheet, script and formula fonts, under names that change with them."""

import base64
import hashlib
import io
import json
import logging
import re
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from lessonkit import cache
from lessonkit.course import Course
from lessonkit.runtime.modules import read_text
from lessonkit.runtime.problem import Place, Problem

log = logging.getLogger("mkdocs.lessonkit")
# KaTeX names a font in its stylesheet, and a formula asks for it by one of these classes.
FONT_CLASSES = {
    "Main-Regular": "katex",
    "Main-Bold": "mathbf|textbf|boldsymbol",
    "Main-Italic": "mathit|textit",
    "Main-BoldItalic": "textbf",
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


def publish(course: Course, name: str, content: bytes) -> str:
    path = PurePosixPath("assets/course", name)
    url = str(path.with_stem(f"{path.stem}.{hashlib.sha256(content).hexdigest()[:8]}"))
    course.files[url] = content
    return url


def subset(font: Path, characters: str) -> bytes:
    """The font as WOFF2, with only these characters."""
    key = cache.key("font", str(font), characters)
    if not (stored := cache.load(key)):
        from fontTools.subset import Subsetter  # slow to import, and seldom needed
        from fontTools.ttLib import TTFont

        logging.getLogger("fontTools").setLevel(logging.ERROR)  # it remarks on KaTeX's dates
        loaded, smaller = TTFont(font, recalcTimestamp=False), io.BytesIO()
        subsetter = Subsetter()
        subsetter.options.hinting = False
        subsetter.populate(text=characters)
        subsetter.subset(loaded)
        loaded.flavor = "woff2"
        loaded.save(smaller)
        cache.save(key, stored := base64.b64encode(smaller.getvalue()).decode())
    return base64.b64decode(stored)


def formula_css(course: Course, formulas: Iterable[str]) -> str:
    """KaTeX's stylesheet, with only the fonts and characters that the formulas use."""
    drawn = "".join(re.sub(r"<math.*?</math>", "", html, flags=re.DOTALL) for html in formulas)
    characters = "".join(sorted({*re.sub(r"<[^>]*>", "", drawn), *"<>&' 0123456789"}))
    classes = " ".join(set(re.findall(r'class="([^"]*)"', drawn)))
    katex = course.node.packages / "katex" / "dist"

    def face(rule: re.Match[str]) -> str:
        name = re.findall(r"fonts/KaTeX_([\w-]+)\.", rule[0])[0]
        wanted = next(v for start, v in FONT_CLASSES.items() if name.startswith(start))
        if not re.search(rf"\b(?:{wanted})\b", classes):
            return ""
        font = subset(katex / "fonts" / f"KaTeX_{name}.ttf", characters)
        url = PurePosixPath(publish(course, f"{name}.woff2", font)).name
        return re.sub(r"src:[^;}]*", f'src:url({url}) format("woff2")', rule[0])

    css = (katex / "katex.min.css").read_text(encoding="utf-8")
    return re.sub(r"@font-face\{[^}]*\}", face, css)


def bundle(course: Course) -> dict[str, str]:
    """The text of each file that esbuild makes from `web/src`."""
    source = course.root / "web" / "src"
    files = sorted(path for path in source.rglob("*") if path.suffix in (".ts", ".css"))
    texts = [(path.relative_to(source).as_posix(), read_text(path, path.name)) for path in files]
    key = cache.key(course.node.lock, course.node.program, texts)
    if not (made := cache.load(key)):
        log.info("Bundling the stylesheet and scripts")
        (answer,) = course.node.call([("bundle", str(source))])
        if "error" in answer:
            raise Problem(Place(f"web/src/{answer['file']}", answer["line"]), answer["error"])
        cache.save(key, made := json.loads(answer["text"]))
    return dict(made)


def publish_assets(course: Course) -> dict[str, str]:
    """The addresses of site.css, main.js and worker.js."""
    made = bundle(course)
    answers = course.node.answers.items()
    formulas = [answer.get("text", "") for (kind, _), answer in answers if kind != "flowchart"]
    made["site.css"] = formula_css(course, formulas) + made["site.css"]
    entries = {name: made.pop(name) for name in ("site.css", "main.js", "worker.js")}
    course.files |= {f"assets/course/{name}": text.encode() for name, text in made.items()}
    return {name: publish(course, name, text.encode()) for name, text in entries.items()}
