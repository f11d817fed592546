"""The playground's layout and messages, and what a hand does to its points."""

import io
import json

import numpy as np
import pytest
from matplotlib.image import imread
from playwright.sync_api import expect

from hands import PHONE, bring_to_middle, centre, drag, value
from support import press

# None of this needs a fit, so Python is left loading.
NO_PYTHON = "window.Worker = class extends EventTarget { postMessage() {} terminate() {} }"
SEPARATED = "data=clusters&degree=1&penalty=0&threshold=0.5&v=1"
SIZES = [(320, 568), (375, 667), (667, 375), (820, 1100), (1280, 720), (1920, 1080)]
# Whether a press in the middle of a part would reach it.
IS_REACHED = """part => {
  const { x, y, width, height } = part.getBoundingClientRect();
  return part.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
SET = """(slider, value) => {
  slider.value = value;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}"""


def link(points, degree=2):
    return f"data=ring&degree={degree}&penalty=1&threshold=0.5&points={points}&v=1"


def shown(page):
    data = page.get_by_label("Data", exact=True).input_value()
    return data, int(page.locator("output[name=rows]").text_content())


def undone(page, presses):
    found = []
    for _ in range(presses):
        press(page, "Undo")
        found.append(shown(page))
    return found


def reach(slider):
    slider.evaluate("slider => slider.scrollIntoView({ block: 'end' })")


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] - 1 and other[start] < one[start] + one[size] - 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_a_slip_changes_nothing_and_undo_skips_no_set_and_moves_no_slider(visit):
    page = visit("playground/", before=NO_PYTHON)
    press(page, "Draw your own")
    for x in (150, 250, 350):
        page.locator(".picture").click(position={"x": x, "y": 200})
    press(page, "Ring")
    press(page, "Next point")
    point = centre(page.locator("[data-handle=point]"))
    for slip in ([1, 0], [4, 4]):
        drag(page, point, slip)
        assert shown(page) == ("ring", 160)
    drag(page, point, [30, 0])
    assert shown(page) == ("points", 160)
    page.get_by_role("slider", name="Degree").fill("5")
    assert undone(page, 3) == [("ring", 160), ("points", 3), ("points", 2)]
    page.evaluate("link => { location.hash = link }", link("1_1_1", degree=5))
    expect(page.locator("output[name=rows]")).to_have_text("1")
    assert undone(page, 1) == [("points", 2)]
    assert value(page, "Degree") == 5


@pytest.mark.parametrize("version", [1, 2])
def test_stored_points_open_whole_and_so_do_the_earlier_sets(visit, version):
    earlier = [link("1_1_0", degree=1), link("1_1_0_0_0_0", degree=1)]
    saved = {"version": version, "answer": link("1_1_0_0_0_0_-1.25_2_0", degree=4)}
    saved |= {"undo": "\n".join(earlier)} if version == 1 else {"earlier": earlier}
    page = visit("playground/")
    store = "saved => localStorage.setItem('decision-boundaries:playground', saved)"
    page.evaluate(store, json.dumps(saved))
    page.reload()
    expect(page.locator("output[name=rows]")).to_have_text("3")
    assert undone(page, 3) == [("points", 2), ("points", 1), ("points", 3)]
    press(page, "Copy link")
    expect(page.locator(".shared")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").endswith(saved["answer"])


def test_copied_lasts_only_while_the_link_is_true(visit):
    page = visit("playground/", before=NO_PYTHON)
    for change in (
        lambda: page.get_by_role("slider", name="Threshold").fill("0.3"),
        lambda: press(page, "XOR"),
        lambda: press(page, "Add point"),
        lambda: press(page, "Undo"),
    ):
        press(page, "Copy link")
        press(page, "Next point")
        expect(page.locator(".shared")).to_have_text("Copied.")
        change()
        expect(page.locator(".shared")).to_be_empty()


def test_the_point_tools_are_in_view_with_the_picture_on_any_screen(visit, axe):
    page = visit("playground/", before=NO_PYTHON, **PHONE)
    press(page, "Next point")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.locator(".lab-stage").evaluate("stage => stage.scrollIntoView()")
        page.evaluate("scrollBy(0, -50)")
        for tool in page.locator(":is(.editing, .selected) :is(button, input), .picture").all():
            assert tool.evaluate(IS_REACHED), (width, tool.evaluate("tool => tool.outerHTML"))
            assert tool.bounding_box()["width"] >= 24
        assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.locator(".bench").bounding_box()["width"] > 1500
    assert axe(page) == []


def test_a_message_is_on_screen_covers_no_data_moves_no_slider_and_closes(visit):
    page = visit(f"playground/#{SEPARATED}")
    penalty, message = page.get_by_role("slider", name="Penalty"), page.locator(".problem")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        for scroll in (lambda: page.evaluate("scrollTo(0, 0)"), lambda: reach(penalty)):
            penalty.evaluate(SET, 1)
            scroll()
            place = penalty.bounding_box()
            penalty.evaluate(SET, 0)
            expect(message).to_be_in_viewport(ratio=0.99)
            assert penalty.bounding_box() == place
            assert message.evaluate(IS_REACHED), (width, height)
            for marks in page.locator(".picture .mark").all():
                assert not overlap(message.bounding_box(), marks.bounding_box()), (width, height)
    page.get_by_role("button", name="Close the message").press("Enter")
    assert page.evaluate("document.activeElement.closest('.lab-stage') !== null")
    page.get_by_role("slider", name="Threshold").fill("0.4")
    expect(page.get_by_role("alert")).to_be_empty()


def test_dense_points_keep_their_colour(visit):
    cloud = np.random.default_rng(0).normal(0, 0.12, (1500, 2)).round(2)
    page = visit("playground/#" + link("_".join(f"{x}_{y}_0" for x, y in cloud)))
    bring_to_middle(page.locator(".picture"))
    x, y = centre(page.locator(".picture .mark").first)
    middle = page.screenshot(clip={"x": x - 8, "y": y - 8, "width": 16, "height": 16})
    red = imread(io.BytesIO(middle))[..., 0]
    assert red.max() < 0.5  # white has 1
