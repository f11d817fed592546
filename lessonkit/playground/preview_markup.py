"""The HTML of a table's preview, which the page fills in, and the library that reads workbooks."""

import base64
import io
import zipfile
from functools import cache
from html import escape
from pathlib import Path

import et_xmlfile
import openpyxl

from lessonkit.markup.page import Page
from lessonkit.playground.choices import MOST_FURTHER

PREVIEW = """\
<div class="columns" role="group" aria-labelledby="table-name" data-workbooks="{workbooks}" hidden>
<div class="table-title"><strong id="table-name" tabindex="-1"></strong><span class="size"></span>\
<button type="button" data-action="go-back" hidden></button></div>
<div class="queries" role="status"><ul class="needs"></ul><ul class="assumed"></ul>\
<p class="unkept"></p></div>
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


@cache
def workbook_library() -> bytes:
    """openpyxl and what it needs, as a zip file in base 64."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for package in (openpyxl, et_xmlfile):
            folder = Path(package.__file__).parent
            names = (path.relative_to(folder.parent).as_posix() for path in folder.rglob("*.py"))
            for name in sorted(names):
                source = (folder.parent / name).read_bytes()
                archive.writestr(zipfile.ZipInfo(name), source, zipfile.ZIP_DEFLATED)
    return base64.b64encode(packed.getvalue())


def preview_html(page: Page) -> str:
    menus = {
        name: f'<label>{words} <select name="{name}" aria-label="{words}" autocomplete="off">'
        f"{MARKS if name == 'mark' else ''}</select></label>"
        for name, words in MENUS.items()
    }
    workbooks = page.files.add_hashed("workbooks.txt", workbook_library())
    return PREVIEW.format(workbooks=escape(workbooks), most=MOST_FURTHER, **menus)
