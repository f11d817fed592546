"""The HTML for choosing a model, moving the slice and reading the report, and what those need."""

from html import escape
from typing import TypedDict

from lessonkit.markup.page import Page
from lessonkit.runtime.copies import copy_of
from lessonkit.source.parts import Block


class Offer(TypedDict):
    """A model from snippets/playground/models.py. Links name it and its settings, so those stay."""

    name: str
    setting: str
    purpose: str
    settings: list[str]
    start: str
    mostRows: int
    about: str


VOTES = (
    "The shading and the log loss come from shares of votes, which are only rough probabilities."
)
MODELS = {
    "neighbours": Offer(
        name="Nearest neighbours",
        setting="Neighbours",
        purpose="How many of the nearest training rows vote.",
        settings=["1", "3", "5", "9", "15", "25", "51"],
        start="9",
        mostRows=5_000,
        about=VOTES,
    ),
    "tree": Offer(
        name="Decision tree",
        setting="Depth",
        purpose="How many questions it may ask of a row.",
        settings=["1", "2", "3", "4", "5", "6", "7", "8"],
        start="4",
        mostRows=50_000,
        about=VOTES,
    ),
    "margin": Offer(
        name="Widest margin",
        setting="Penalty",
        purpose="More gives a wider margin, with more rows inside it.",
        settings=["0.01", "0.1", "1", "10", "100"],
        start="1",
        mostRows=20_000,
        about="Its scores are not probabilities, so it has no log loss. The shading and the "
        "threshold only follow the score, and a threshold of 0.5 is the line itself.",
    ),
    "network": Offer(
        name="Neural network",
        setting="Units",
        purpose="How many lines its hidden layer draws.",
        settings=["1", "2", "3", "4", "6", "8"],
        start="4",
        mostRows=2_000,
        about="It takes 2,000 steps downhill from one random start. Another may end elsewhere.",
    ),
}
OPTIONS = "".join(
    f'<option value="{key}">{escape(offer["name"])}</option>' for key, offer in MODELS.items()
)

MODEL_SELECT = f"""\
<select name="model" aria-label="Model" autocomplete="off">\
<option value="">Logistic regression</option>{OPTIONS}</select>"""
SETTING = """\
<div class="knob" hidden><label for="playground-setting">Setting</label>\
<input type="range" id="playground-setting" min="0" step="1" autocomplete="off">\
<span aria-hidden="true"></span><small></small></div>"""
SLICE = """\
<fieldset class="slice" hidden><legend>Move the slice</legend><div class="stops"></div>
<p>Each point is counted with its own values, not the slice's. So one on the wrong side of this \
boundary may still be called right.</p></fieldset>"""
SLICE_LABEL = '<p class="slice-label"></p>'
REPORT = """\
<section class="report" aria-label="Report" tabindex="-1" hidden>
<p class="unreported"><button type="button" data-action="report">Show the report</button>\
<span></span></p>
<div class="findings" hidden><div class="checks">
<dl><div><dt>Held-out AUC</dt><dd data-score="held-out"></dd></div>\
<div><dt>Cross-validated AUC</dt><dd data-score="cross-validated"></dd></div></dl>
<p class="about-folds"></p><ul class="remarks"></ul></div>
<div class="weights"><table class="weight-table" aria-label="Weights"><thead><tr>\
<th scope="col">Column</th><th scope="col">Weight</th><th scope="col">Odds ratio</th></tr></thead>\
<tbody></tbody></table><p class="about-weights"></p>\
<button type="button" data-action="drop-penalty">Drop the penalty</button></div>
</div></section>"""


def download_scripts(page: Page, block: Block) -> dict[str, str]:
    """The templates for Download Python. Each is run first, to prove that it works."""
    scripts = {}
    for kind, name in {"logistic": "download.py", "other": "download_other.py"}.items():
        module = page.tools.find(name, block.place)
        page.tools.run(module)
        scripts[kind] = copy_of(module, page.tools.snippets)
    return scripts
