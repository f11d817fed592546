"""The HTML of a table's preview, which the page fills in."""

from lessonkit.playground.columns import MOST_FURTHER

PREVIEW = """\
<div class="columns" role="group" aria-labelledby="table-name" hidden>
<div class="table-title"><strong id="table-name" tabindex="-1"></strong><span class="size"></span>\
<button type="button" data-action="go-back" hidden></button></div>
<div class="queries" role="status"><ul class="needs"></ul><ul class="assumed"></ul>\
<ul class="answered"></ul><p class="unkept"></p></div>
<div class="choosing">
<div class="menus">{label}{one}</div>
<ul class="values" aria-label="The outcome's values"></ul>
<div class="menus">{across}{up}</div>
<fieldset class="further-columns"><legend>Further columns <span>up to {most}</span></legend>
<div class="ticks"></div></fieldset>
</div>
<details class="as-read" open><summary>The first rows, as read</summary>
<div class="menus">{sheet}{header}{mark}</div>
<div class="scroller" role="region" aria-label="The first rows" tabindex="0">\
<table class="first-rows"><thead></thead><tbody></tbody></table></div></details>
<details class="omitted"><summary></summary>
<div class="scroller" role="region" aria-label="The rows left out" tabindex="0">\
<table class="reasons"><thead><tr><th scope="col">Line</th><th scope="col">Reason</th></tr></thead>\
<tbody></tbody></table></div></details>
</div>"""
MENUS = {
    "label": "Class",
    "one": "Counts as 1",
    "across": "Horizontal axis",
    "up": "Vertical axis",
    "sheet": "Sheet",
    "header": "Header",
    "mark": "Decimal mark",
}
MARKS = (
    '<option value="">detect</option><option value=".">point</option>'
    '<option value=",">comma</option>'
)


def preview_html() -> str:
    menus = {
        name: f'<label>{words} <select name="{name}" aria-label="{words}" autocomplete="off">'
        f"{MARKS if name == 'mark' else ''}</select></label>"
        for name, words in MENUS.items()
    }
    return PREVIEW.format(most=MOST_FURTHER, **menus)
