"""A lab's HTML: native controls, readouts and empty panels, for web/src/lab to draw in."""

import json
from html import escape
from itertools import chain, count
from pathlib import PurePosixPath

from lessonkit.labs.catalogue import CHARTS, PANEL_WIDTH, PANELS, READOUTS, Handle
from lessonkit.labs.control_markup import control_html
from lessonkit.labs.from_spec import describe
from lessonkit.labs.loading import load_lab
from lessonkit.labs.spec import Lab
from lessonkit.labs.stand_ins import figures_in, without_repeats
from lessonkit.markup.page import Page
from lessonkit.markup.pieces import Html, NotebookPiece, Piece
from lessonkit.runtime.problem import Problem
from lessonkit.source.parts import Block

SHAPES = "●▲■"
NEXT_MISTAKE = '<button type="button" data-action="inspect">Next mistake</button>'
TURNING = (
    '<div class="turning" tabindex="0" role="application" aria-label="Turn the picture with the '
    'arrow keys"><span>Drag to turn<span class="keys">, or use the arrow keys</span></span></div>'
)
# These end a lab, since web/src/lab/fullscreen.ts takes the last for where Tab wraps round.
TOOLS = (
    '<div class="lab-tools"><span class="shared" role="status"></span>'
    '<button type="button" data-action="share">Copy link</button>'
    '<button type="button" data-action="full-screen">Full screen</button></div>'
)


def group(style: str, *parts: str) -> str:
    return f'<div class="{style}">{"".join(parts)}</div>'


def readout_html(name: str, label: str = "", style: str = "", can_light: bool = True) -> str:
    """If it `can_light`, pointing at it lights up the points that it counts."""
    readout = READOUTS[name]
    label = escape(label or readout.label)
    focus = ""
    if can_light and readout.lights:
        focus = f' tabindex="0" role="group" data-counts="{readout.lights}"'
    return (
        f'<div class="readout {style}"{focus}><span aria-hidden="true">{label}</span>'
        f'<output name="{name}" data-digits="{readout.digits}" aria-label="{label}" '
        'aria-live="off"></output></div>'
    )


def panel_html(name: str) -> str:
    panel = PANELS[name]
    return (
        f'<svg data-panel="{name}" viewBox="0 0 {PANEL_WIDTH} {panel.height}" role="img" '
        f'aria-label="{panel.spoken}"></svg>'
    )


def key_html(lab: Lab) -> str:
    entries = [
        f'<i class="class-{k}">{SHAPES[k]}</i><bdi>{escape(name)}</bdi>'
        for k, name in enumerate(lab.classes)
    ]
    if any(each.held_out for _, scene in lab.walk() for each in (scene, *scene.tiles)):
        entries.append("<i>○△</i>held out")
    if "mistakes" in lab.show:
        entries.append("<i>◯</i>mistake")
    if "units" in lab.show:
        entries.append('<i class="accent">╌</i>a unit’s line')
    spans = "".join(f"<span>{entry}</span>" for entry in entries)
    return f'<p class="key">{spans}</p>'


def handles_of(lab: Lab, editable: bool) -> list[Handle]:
    handles: list[Handle] = []
    if "arrow" in lab.show and "b" in lab.named:
        handles.append("line")
        if "w1" in lab.named or "w2" in lab.named:
            handles.append("arrow")
    if "x1" in lab.named:
        handles.append("probe")
    if editable:
        handles.append("point")
    return handles


def picture_html(lab: Lab, editable: bool) -> str:
    panel = panel_html(lab.picture) + (TURNING if lab.room else "")
    handles = [f'<div data-handle="{handle}"></div>' for handle in handles_of(lab, editable)]
    equation = '<p class="equation"></p>' if "equation" in lab.show else ""
    return key_html(lab) + group("picture", panel, *handles) + equation


def readouts_html(lab: Lab) -> str:
    has_outcomes = not any(scene.has_score_per_class for _, scene in lab.walk())
    can_light = has_outcomes and lab.picture not in ("curve", "tiles")
    boxes = [readout_html(name, label, can_light=can_light) for name, label in lab.readouts.items()]
    if lab.side_by_side is None:
        return group("readouts", *boxes)
    style = f"--columns:{lab.side_by_side}"
    return f'<div class="readouts in-columns" style="{style}">{"".join(boxes)}</div>'


def shares_html(lab: Lab) -> str:
    bars = [
        readout_html(f"p{k}", f"{SHAPES[k]} {name}", f"bar class-{k}")
        for k, name in enumerate(lab.classes)
    ]
    return group("bars", *bars)


def matrix_html() -> str:
    def heading(words: str) -> str:
        return f'<span class="matrix-side">{words}</span>'

    return group(
        "matrix",
        heading("") + heading("called 0") + heading("called 1"),
        heading("is 0") + readout_html("tn") + readout_html("fp"),
        heading("is 1") + readout_html("fn") + readout_html("tp"),
    )


def results_html(lab: Lab) -> str:
    parts = [readouts_html(lab)]
    if "shares" in lab.show:
        parts.append(shares_html(lab))
    parts += [panel_html(name) for name in CHARTS if name in lab.show]
    if "matrix" in lab.show:
        parts.append(matrix_html())
    return "".join(parts)


def side_html(lab: Lab, prefix: str) -> str:
    knobs = [control_html(control, prefix) for control in lab.controls]
    if "inspect" in lab.show:
        knobs.append(group("pills", NEXT_MISTAKE))
    return group("lab-side", group("knobs", *knobs), results_html(lab), '<p class="lab-note"></p>')


def description_html(lab: Lab) -> str:
    """What the page's script is told, and where it tells a screen reader."""
    data = json.dumps(describe(lab), separators=(",", ":"), ensure_ascii=False)
    data = data.replace("<", "\\u003c")  # so that no text can close the script
    return (
        f'<p class="spoken" aria-live="polite"></p><script type="application/json">{data}</script>'
    )


def body_html(lab: Lab, prefix: str) -> str:
    stage = group("lab-stage", picture_html(lab, editable=False))
    return description_html(lab) + group("lab-body", stage, side_html(lab, prefix))


def register(page: Page, lab: Lab, script: str) -> str:
    """Let links lead to a lab, and return its ID: its script's name, numbered if that is taken."""
    name = PurePosixPath(script).stem
    numbered = (f"{name}-{n}" for n in count(2))
    id = next(each for each in chain([name], numbered) if each not in page.labs)
    page.labs[id] = {each.name: (each.low, each.high, each.step) for each in lab.controls}
    return id


def attributes_of(id: str) -> str:
    return f'data-lab="{escape(id)}" role="group" aria-label="Lab"'


def exercise_lab_html(page: Page, lab: Lab, script: str) -> str:
    """A lab with no prompt and no figure, which its exercise has in their place."""
    id = register(page, lab, script)
    return f"<div {attributes_of(id)}>{body_html(lab, f'lab-{id}')}{TOOLS}</div>"


def lab_html(page: Page, block: Block) -> list[Piece]:
    stills = figures_in(block)
    prompt = [part for part in block.children if part not in stills]
    if not stills or not any(isinstance(part, str) and part.strip() for part in prompt):
        cause = "a lab holds a sentence that says what to try, and a figure block for print"
        raise Problem(block.place, cause)
    lab = load_lab(page.tools, block.argument, block.place)
    id = register(page, lab, block.argument)
    return [
        Html(f"<section {attributes_of(id)} data-search-exclude>"),
        Html('<div class="lab-prompt">'),
        *prompt,
        Html(f'</div>{body_html(lab, f"lab-{id}")}{TOOLS}<div class="lab-still">'),
        *(without_repeats(page, stills) or ["Here the site has a live picture."]),
        Html("</div></section>"),
    ]


def lab_cells(page: Page, block: Block) -> list[NotebookPiece]:
    """A notebook gets only the figures that stand in for a lab."""
    return [*without_repeats(page, [part for part in block.children if isinstance(part, Block)])]
