"""What the site bundles has its notice, and keeps to its licence."""

import json
import re

from fontTools.ttLib import TTFont

from support import ROOT


def test_no_cut_down_font_goes_by_a_reserved_name(site):
    notice = (site / "licences/katex-fonts.txt").read_text(encoding="utf-8")
    (stylesheet,) = site.glob("assets/course/site.*.css")
    css = stylesheet.read_text(encoding="utf-8")
    fonts = list(site.glob("assets/course/*.woff2"))
    assert fonts and "KaTeX_" not in css
    for font in fonts:
        names = {record.nameID: str(record) for record in TTFont(font)["name"].names}
        (reserved,) = re.findall(r"Reserved Font Name (\w+)", names.pop(13))
        assert reserved in notice and reserved not in str(names)
        assert f"font-family:{names[1]}" in css.replace('"', "")


def test_every_package_that_the_page_may_bundle_is_named():
    page = (ROOT / "docs/licences.md").read_text(encoding="utf-8").lower().replace(" ", "-")
    packages = json.loads((ROOT / "web/package.json").read_text(encoding="utf-8"))["dependencies"]
    assert [name for name in packages if name not in page] == ["esbuild"]  # which only bundles
