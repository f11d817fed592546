"""A lab's HTML: native controls, readouts and empty panels, for web/src/lab to draw in."""

import json
from collections.abc import Iterable
from html import escape

from lessonkit.course import Course, Page
from lessonkit.document import Block, Html, Piece
from lessonkit.labs.spec import CHARTS, READOUTS, Spec, checked
from lessonkit.runtime.problem import Place, Problem

SHAPES = "●▲■"
SYMBOLS = {"w", "w1", "w2", "w3", "b", "x1", "x2"}


def control_html(control: Spec, prefix: str) -> str:
    name = control["name"]
    spoken = escape(control["label"] or (name if name in SYMBOLS else name.capitalize()))
    shared, own = f'data-control="{name}" autocomplete="off"', f"{prefix}-{name}"
    if control["kind"] == "switch":
        return f'<label class="switch"><input type="checkbox" {shared}>{spoken}</label>'
    if control["kind"] == "choice":
        pills = "".join(
            f'<label><input type="radio" name="{own}" value="{i}" {shared}{" checked" * (not i)}>'
            f"{escape(label)}</label>"
            for i, label in enumerate(control["labels"])
        )
        title = f'<span aria-hidden="true">{spoken}</span>'
        return f'<div class="pills" role="radiogroup" aria-label="{spoken}">{title}{pills}</div>'
    label = f"{spoken[0]}<sub>{spoken[1]}</sub>" if spoken[1:].isdigit() else spoken
    if labels := control.get("labels"):
        shared += f' data-labels="{escape("|".join(labels))}"'
    if control["needs"]:
        shared += f' data-needs="{escape(control["needs"])}"'
    buttons = ""
    if play := control.get("play"):
        buttons += f'<button type="button" data-play="{name}">{escape(play)}</button>'
    if step := control.get("button"):
        words, by = step
        buttons += (
            f'<button type="button" data-step="{name}" data-by="{by}">{escape(words)}</button>'
        )
    return (
        f'<label for="{own}">{label}</label><input type="range" id="{own}" aria-label="{spoken}" '
        f'min="{control["low"]}" max="{control["high"]}" step="{control["step"]}" '
        f'value="{control["start"]}" {shared}><span aria-hidden="true"></span>'
        + (buttons and f'<div class="pills">{buttons}</div>')
    )


def readout_html(name: str, label: str = "", style: str = "", lights: bool = True) -> str:
    label, counts = escape(label or READOUTS[name][0]), READOUTS[name][1]
    focus = f' tabindex="0" role="group" data-counts="{counts}"' * bool(counts and lights)
    return (
        f'<div class="readout {style}"{focus}><span aria-hidden="true">{label}</span>'
        f'<output name="{name}" aria-label="{label}" aria-live="off"></output></div>'
    )


def panel_html(name: str, height: int, description: str) -> str:
    return (
        f'<svg data-panel="{name}" viewBox="0 0 360 {height}" role="img" '
        f'aria-label="{escape(description)}"></svg>'
    )


def picture_html(spec: Spec, held: bool) -> str:
    show, names = spec["show"], {control["name"] for control in spec["controls"]}
    key = [
        f'<i class="class-{k}">{SHAPES[k]}</i><bdi>{escape(c)}</bdi>'
        for k, c in enumerate(spec["classes"])
    ]
    key += ["<i>○△</i>held out"] * held + ["<i>◯</i>mistake"] * ("mistakes" in show)
    handles = ["line", "arrow"] * ("arrow" in show and "b" in names) + ["probe"] * ("x1" in names)
    if "curve" in show:
        panel = panel_html("curve", 350, "The score, the probability and the boundary point")
    else:
        panel = panel_html("plane", 350, "The points, the probability field and the boundary")
    handles += ["point"] * bool(spec.get("editable"))
    return (
        f'<p class="key">{"".join(f"<span>{entry}</span>" for entry in key)}</p>'
        f'<div class="picture">{panel}'
        + "".join(f'<div data-handle="{handle}"></div>' for handle in handles)
        + "</div>"
        + '<p class="equation"></p>' * ("equation" in show)
    )


def group(style: str, parts: Iterable[str]) -> str:
    return f'<div class="{style}">{"".join(parts)}</div>'


def side_html(spec: Spec, prefix: str) -> str:
    show = spec["show"]
    knobs = [control_html(control, prefix) for control in spec["controls"]]
    if "inspect" in show:
        knobs.append(
            group("pills", ['<button type="button" data-action="inspect">Next mistake</button>'])
        )
    lights = "curve" not in show
    readouts = [readout_html(n, label, lights=lights) for n, label in spec["readouts"].items()]
    parts = [group("knobs", knobs), group("change" if len(readouts) == 6 else "readouts", readouts)]
    if "shares" in show:
        bars = [
            readout_html(f"p{k}", f"{SHAPES[k]} {name}", f"bar class-{k}")
            for k, name in enumerate(spec["classes"])
        ]
        parts.append(group("bars", bars))
    charts = [panel_html(name, 230, words) for name, words in CHARTS.items() if name in show]
    if "matrix" in show:
        cells = ["", "called 0", "called 1", "is 0", "tn", "fp", "is 1", "fn", "tp"]
        boxes = [
            readout_html(c) if c in READOUTS else f'<span class="matrix-side">{c}</span>'
            for c in cells
        ]
        charts.append(group("matrix", boxes))
    return "".join([*parts, *charts, '<p class="lab-note"></p>'])


def body_html(spec: Spec, prefix: str, below: str = "", held: bool = False) -> str:
    """`below` goes under the picture."""
    drawn = {k: v for k, v in spec.items() if k not in ("controls", "readouts", "solution")}
    data = json.dumps(drawn, separators=(",", ":"), ensure_ascii=False).replace("<", "\\u003c")
    picture = picture_html(spec, held or '"held":' in data)
    side = group("lab-side", [side_html(spec, prefix)])
    return (
        f'<div class="lab-body"><div>{picture}{below}</div>{side}'
        f'</div><p class="spoken" aria-live="polite"></p>'
        f'<script type="application/json">{data}</script>'
    )


def load_lab(course: Course, name: str, place: Place) -> Spec:
    module = course.script(name, place)
    given = course.runner.result(course.job(module)).lab
    if given is None:
        raise Problem(place, f"{name} must set LAB = lab(...)")
    return checked(given, module.binders["LAB"][0].place)


def lab_pieces(course: Course, page: Page, block: Block) -> list[Piece]:
    stills = [part for part in block.children if isinstance(part, Block) and part.name == "figure"]
    prompt = [part for part in block.children if part not in stills]
    if not stills or not any(isinstance(part, str) and part.strip() for part in prompt):
        cause = "a lab holds a sentence that says what to try, and a figure block for print"
        raise Problem(block.place, cause)
    spec = load_lab(course, block.argument, block.place)
    return [
        Html('<section data-lab role="group" aria-label="Lab" data-search-exclude>'),
        Html('<div class="lab-prompt">'),
        *prompt,
        Html(f'</div>{body_html(spec, f"lab{block.place.line}")}<div class="lab-still">'),
        *stills,
        Html("</div></section>"),
    ]
