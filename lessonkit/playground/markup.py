"""The playground's HTML: a lab, with the tools to change its data and take its model away."""

import json
from html import escape

from lessonkit.labs.control_markup import control_html
from lessonkit.labs.loading import load_lab
from lessonkit.labs.markup import TOOLS, description_html, picture_html, readout_html, results_html
from lessonkit.labs.spec import AnyControl, Choice, Steps
from lessonkit.markup.page import Page
from lessonkit.markup.pieces import Html, Piece
from lessonkit.playground import fit_markup
from lessonkit.playground.packing import publish_own_python
from lessonkit.playground.preview_markup import preview_html
from lessonkit.runtime.problem import Problem
from lessonkit.source.parts import Block

# The numbered steps. web/src/playground/playground.css puts them side by side where there is room.
PAGE = """\
<section data-lab role="group" aria-label="Playground" data-search-exclude \
data-playground="{settings}">{description}
<div class="bench">
<div class="step data-step"><div class="sources"><h2><i>1</i> Pick the data</h2>
<div class="tools menu"><select name="data" aria-label="Data" autocomplete="off">{options}\
<option value="points" hidden disabled>Your points</option>\
<option value="table" hidden disabled>Your table</option></select>{rows}</div>
<div class="gallery">{thumbnails}</div>
<div class="tools own">
<label class="file">Open a table<input type="file" accept=".csv,.tsv,.txt,.xlsx,text/*"></label>
<textarea rows="1" name="paste" aria-label="Paste cells" placeholder="Paste cells" \
autocomplete="off"></textarea></div></div>
{preview}
<p class="left-out"></p></div>
<div class="step model-step lab-side"><h2><i>2</i> Shape the model</h2>
{model_select}
<div class="knobs">{knobs}</div>
{slice_controls}</div>
<div class="lab-stage">{point_tools}{picture}<div class="foot">{foot}</div></div>
<div class="step results-step lab-side"><h2><i>3</i> See how it does</h2>
{results}<p class="lab-note"></p></div>
</div>
<div class="step weights-step"><h2><i>4</i> Take it away</h2>
<div class="tools"><a download="refit.py" href="{script}">Download Python</a></div>
<p class="equation"></p><p class="scaling"></p><p class="objective"></p>
{report}</div>
{tools}
<div class="lab-still">"""
POINT_TOOLS = """\
<fieldset class="editing" aria-label="Edit the points">
<div class="pills" role="radiogroup" aria-label="What a tap does">
<label><input type="radio" name="adds" value="" autocomplete="off" checked>Move</label>
<label><input type="radio" name="adds" value="0" autocomplete="off" aria-label="class 0">\
+<i class="class-0">●</i></label>
<label><input type="radio" name="adds" value="1" autocomplete="off" aria-label="class 1">\
+<i class="class-1">▲</i></label>
</div>
<button type="button" data-action="add">Add point</button>
<button type="button" data-action="next">Next point</button>
<button type="button" data-action="clear">Remove all</button>
<button type="button" data-action="undo">Undo</button>
</fieldset>"""
# What comes and goes under the picture.
FOOT = """\
<div class="tools selected" hidden>
<label>Across <input type="number" step="any" name="x1"></label>
<label>Up <input type="number" step="any" name="x2"></label>
<button type="button" data-action="remove">Remove point</button></div>
<div class="news"><div class="tray">
<div class="problem"><p role="alert"></p>\
<button type="button" data-action="remedy" hidden></button>\
<button type="button" data-action="close" aria-label="Close the message" hidden>×</button></div>
<div class="waiting"><span class="busy" role="status"></span>\
<button type="button" data-action="stop" hidden>Stop</button></div>
</div></div>
<p class="advice-line"></p>"""
# What each slider is for, by its name.
PURPOSES = {
    "degree": "How much the boundary may bend.",
    "penalty": "How hard large weights are held back.",
    "threshold": "The least probability that is called class 1.",
}


def thumbnails_html(names: dict[str, str]) -> str:
    """A keyboard makes the same choices in the Data menu, so Tab passes these by."""
    return "".join(
        f'<button type="button" tabindex="-1" value="{key}" aria-label="{escape(name)}"'
        f'{" hidden" if key == "table" else ""}><svg aria-hidden="true"></svg>'
        f"<span>{escape(name)}</span></button>"
        for key, name in (names | {"points": "Draw your own", "table": "Your table"}).items()
    )


def knob_html(control: AnyControl) -> str:
    purpose = PURPOSES.get(control.name, "")
    return f'<div class="knob">{control_html(control, "playground")}<small>{purpose}</small></div>'


def playground_html(page: Page, block: Block) -> list[Piece]:
    lab = load_lab(page.tools, block.argument, block.place)
    data, penalty = lab.named.get("data"), lab.named.get("penalty")
    if not isinstance(data, Choice) or not isinstance(penalty, Steps):
        cause = f'{block.argument} needs the controls choice("data", …) and steps("penalty", …)'
        raise Problem(block.place, cause)
    names = dict(label.split(": ") for label in data.labels)  # each is "key: Name"
    options = "".join(
        f'<option value="{key}">{escape(name)}</option>' for key, name in names.items()
    )

    scripts = fit_markup.download_scripts(page, block)
    page.playground = {"data": list(names), "penalty": penalty.labels, "models": fit_markup.MODELS}
    settings = {
        "python": publish_own_python(page, block),
        **page.playground,
        "scripts": scripts,
    }
    # The page picks the scene, and not the controls. Until it has, the picture is empty.
    controls = [control for control in lab.controls if control is not data]
    lab = lab.model_copy(update={"controls": controls, "by": []})
    opening = PAGE.format(
        settings=escape(json.dumps(settings)),
        description=description_html(lab),
        options=options,
        rows=readout_html("rows"),
        thumbnails=thumbnails_html(names),
        preview=preview_html(),
        point_tools=POINT_TOOLS,
        model_select=fit_markup.MODEL_SELECT,
        knobs=fit_markup.SETTING + "".join(map(knob_html, controls)),
        picture=picture_html(lab, editable=True) + fit_markup.SLICE_LABEL,
        slice_controls=fit_markup.SLICE,
        foot=FOOT,
        results=results_html(lab),
        report=fit_markup.REPORT,
        tools=TOOLS,
        script=page.publish("refit.py", scripts["logistic"].encode()),
    )
    return [Html(opening), *block.children, Html("</div></section>")]
