"""Pictures that the reader's own code draws."""

import re

from playwright.sync_api import expect

from support import press, run

LESSON = "lessons/rings/"
EXAMPLE = "[data-example='rings/draw_circle']"
TWO = """\
from boundaries import fit, show
X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
show(X, y, ([1, 1], -1), title="<b>mine</b>", axes=("<i>", "&"))
show(X, y)
"""


def test_a_picture_is_there_without_javascript(visit):
    picture = visit(LESSON, java_script_enabled=False).locator(f"{EXAMPLE} [data-picture]")
    expect(picture.get_by_role("img")).to_be_visible()
    expect(picture.locator("output[name=accuracy]")).to_have_text("1.000")


def test_pictures_belong_to_the_code_on_show(visit, axe):
    page = visit(LESSON, width=375)
    example = page.locator(EXAMPLE)
    pictures = example.locator("[data-picture]")
    assert run(example, TWO) == ""
    expect(pictures).to_have_count(2)
    expect(pictures.locator("output[name=accuracy]")).to_have_text(["0.750"])
    expect(pictures.first.locator(".mistake")).to_have_count(1)
    expect(pictures.first).to_contain_text("<b>mine</b>")
    expect(pictures.first.locator("svg").first).to_contain_text("<i>")
    assert axe(page) == []

    assert "Line 5" in run(example, TWO + "1 / 0") and pictures.count() == 2
    assert run(example, "print(1)") == "1" and pictures.count() == 0
    press(example, "Reset")
    expect(pictures.get_by_role("img")).to_have_accessible_name(re.compile("^A circle runs"))
    press(example, "Undo")
    expect(pictures).to_have_count(0)

    box = page.locator("[data-exercise=moved-circle]")
    box.get_by_role("textbox").fill("def circle(*_): return [0, 0, -1, 0, -1, 1]")
    press(box, "Check")
    expect(box.locator("[data-picture] .mistake").first).to_be_visible()
    announced = box.locator("[aria-live=polite] [role=img]")
    expect(announced).to_have_accessible_name(re.compile(r"points and a model, which gets \d+"))
    box.get_by_role("textbox").press("x")
    expect(box.locator("[data-picture]")).to_have_count(0)
