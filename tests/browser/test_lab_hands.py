"""Labs do what the hand means: by mouse, touch and keyboard, on screens of any shape."""

import numpy as np
import pytest
from playwright.sync_api import expect

from hands import (
    PHONE,
    bring_to_middle,
    centre,
    drag,
    first_lab,
    set_sliders,
    stored_for,
    swipe,
    value,
)
from lab_drawing import boundary_in
from support import ROOT, Project, readouts

BY_EITHER_HAND = pytest.mark.parametrize(
    ("move", "options"), [(drag, {}), (swipe, PHONE)], ids=["mouse", "finger"]
)


def handle(lab, name):
    return centre(lab.locator(f"[data-handle={name}]"))


def model(lab):
    return [value(lab, name) for name in ("w1", "w2", "b")]


def is_on_screen(element):
    return element.evaluate("""(element) => {
      const { top, bottom } = element.getBoundingClientRect();
      const header = document.querySelector(".md-header").getBoundingClientRect();
      return bottom > top && top >= header.bottom - 1 && bottom <= innerHeight + 1;
    }""")


@BY_EITHER_HAND
def test_the_dot_slides_the_line_and_the_tip_turns_it(visit, move, options):
    lab = first_lab(visit, "line", **options)
    for weight in (0.125, 0.5):
        set_sliders(lab, w1=weight, w2=weight, b=-10 * weight)
        move(lab.page, handle(lab, "line") + np.array([3, -3]), [-60, 0])
        assert model(lab)[:2] == [weight, weight] and value(lab, "b") > -10 * weight

    dot, tip = handle(lab, "line"), handle(lab, "arrow")
    move(lab.page, dot + np.array([-9, 9]), [30, 0])
    assert handle(lab, "line") == pytest.approx(dot + np.array([30, 0]), abs=6)
    dot, tip = handle(lab, "line"), handle(lab, "arrow")
    move(lab.page, tip + np.array([9, -9]), [0, -30])
    assert handle(lab, "arrow") == pytest.approx(tip + np.array([0, -30]), abs=6)
    assert handle(lab, "line") == pytest.approx(dot, abs=6)

    before = model(lab)
    for name in ("line", "arrow"):
        move(lab.page, handle(lab, name) + np.array([8, 0]), [1, 1])
        assert model(lab) == before

    # Far beyond the sliders' ends, the arrow still points at the hand.
    set_sliders(lab, w1=0, w2=1, b=-5)
    move(
        lab.page,
        handle(lab, "arrow"),
        handle(lab, "line") + np.array([-120, -60]) - handle(lab, "arrow"),
    )
    assert model(lab)[:2] == [-2, 1]


def test_handles_stay_in_reach_and_bring_a_lost_line_back(visit):
    lab = first_lab(visit, "line", **PHONE)
    for w1, w2, b in ((2, 0, -19.75), (-2, -2, 1), (0, 0, 3), (0.125, 0.125, -30)):
        set_sliders(lab, w1=w1, w2=w2, b=b)
        box = lab.locator(".axis").bounding_box()
        for name in ("line", "arrow"):
            share = (handle(lab, name) - [box["x"], box["y"]]) / [box["width"], box["height"]]
            assert share == pytest.approx([0.5, 0.5], abs=0.501)
            expect(lab.locator(f"[data-handle={name}]")).to_have_css("opacity", "1")
        assert lab.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    assert not len(boundary_in(lab))
    swipe(lab.page, handle(lab, "line"), [-60, 60])
    assert len(boundary_in(lab))
    set_sliders(lab, w1=2, w2=0, b=-19.75)  # the line runs under the tip
    swipe(lab.page, handle(lab, "arrow") + np.array([-4, 0]), [0, -40])
    assert value(lab, "w2") > 0
    set_sliders(lab, w1=0, w2=0)
    swipe(lab.page, handle(lab, "arrow"), [30, 0])
    assert value(lab, "w1") > 0 and len(boundary_in(lab))


@BY_EITHER_HAND
def test_the_point_moves_as_far_as_the_hand_does(visit, move, options):
    lab = first_lab(visit, "margins", **options)
    start, scrolled = handle(lab, "probe"), lab.page.evaluate("scrollY")
    move(lab.page, start + np.array([15, 15]), [0, 0])
    assert (value(lab, "x1"), value(lab, "x2")) == (7, 6)
    move(lab.page, start + np.array([15, 15]), [0, -60])
    assert handle(lab, "probe") == pytest.approx(start + np.array([0, -60]), abs=3)
    assert lab.page.evaluate("scrollY") == scrolled


def test_away_from_the_point_a_tap_brings_it_and_a_swipe_scrolls(visit):
    lab = first_lab(visit, "margins", **PHONE)
    there = centre(lab.locator(".picture")) + np.array([-70, 60])
    lab.page.touchscreen.tap(*there)
    assert handle(lab, "probe") == pytest.approx(there, abs=3)
    scrolled, x2 = lab.page.evaluate("scrollY"), value(lab, "x2")
    swipe(lab.page, there + np.array([120, 0]), [0, -60])
    lab.page.wait_for_function(f"scrollY > {scrolled}")
    assert value(lab, "x2") == x2


def test_a_scroll_from_a_slider_changes_nothing_but_a_tap_or_a_slide_does(visit):
    page = visit("lessons/thresholds/", **PHONE)
    box = page.locator("[data-exercise=nine-in-ten]")
    slider = box.get_by_role("slider")
    slider.fill("0.2")
    stored = stored_for(box)
    assert "0.2" in str(stored)
    for by in ([0, -80], [25, 80]):
        bring_to_middle(slider)
        scrolled = page.evaluate("scrollY")
        swipe(page, centre(slider), by)
        page.wait_for_function(f"scrollY !== {scrolled}")
        assert value(box, "Threshold") == 0.2
        assert stored_for(box) == stored
    recall = readouts(box)["recall"]
    slider.tap()
    assert value(box, "Threshold") == pytest.approx(0.5, abs=0.02)
    assert readouts(box)["recall"] != recall and stored_for(box) != stored
    swipe(page, centre(slider), [60, 6])
    assert value(box, "Threshold") > 0.7
    slider.press("Home")
    assert value(box, "Threshold") == 0


def test_a_tap_lights_a_metric_a_second_lets_go_and_the_mistakes_stay(visit):
    lab = first_lab(visit, "line", **PHONE)
    accuracy, rings = lab.locator(".readout"), lab.locator(".mistake").count()
    assert rings
    for is_lit in (True, False, True, False):
        accuracy.tap()
        expect(lab.locator(".lit")).to_have_count(int(is_lit))
        assert lab.locator(".mistake").count() == rings
        assert (accuracy.evaluate("(box) => getComputedStyle(box).boxShadow") != "none") == is_lit


@pytest.mark.parametrize("path", ["lessons/line/", "lessons/roc/", "playground/"])
def test_tabbing_shows_the_picture_with_the_control_on_any_screen(visit, path):
    page = visit(path)
    for width, height in ((1280, 600), (375, 667), (667, 375), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        for lab in page.locator("[data-lab]").all():
            slider = lab.get_by_role("slider").first
            slider.focus()
            page.keyboard.press("Shift+Tab")
            page.evaluate("new Promise(requestAnimationFrame)")
            slider.evaluate("(slider) => slider.scrollIntoView({ block: 'start' })")
            page.keyboard.press("Tab")
            page.evaluate("new Promise(requestAnimationFrame)")
            expect(slider).to_be_focused()
            assert is_on_screen(slider) and is_on_screen(lab.locator(".picture")), (width, height)


@BY_EITHER_HAND
def test_a_playground_point_is_picked_without_being_moved(visit, move, options):
    link = "data=ring&degree=1&penalty=0.1&threshold=0.5&points=0_0_1_1_1_1&v=1"
    page = visit(f"playground/#{link}", **options)  # one class, so nothing is fitted
    page.get_by_role("button", name="Next point").click()
    bring_to_middle(page.locator(".picture"))
    start = handle(page, "point")
    move(page, start + np.array([-9, 9]), [1, 1])
    expect(page.get_by_label("Across")).to_have_value("0")
    move(page, start + np.array([-9, 9]), [-40, 0])
    assert handle(page, "point") == pytest.approx(start + np.array([-40, 0]), abs=2)


SCALED = """\
from lessons.lab import lab, slider

LAB = lab(
    X=[[1, 1], [3, 3]], y=[0, 1], w=[1, 1], b=-4, limits=((0, 4), (0, 4)),
    controls=[
        slider("%s", -4, 4, 1 / 16, 1), slider("b", -9, 9, 1 / 16, -4),
        slider("scale", 1, 4, 1, 2), slider("threshold", 0, 1, 0.1, 0.8),
    ],
    show=["arrow"], readouts=[],
)
"""
STILL = "Try.\n/// figure | picture.py\n    alt: A.\n///\n////"


class TestAnAuthorsOwnSliders:
    @pytest.fixture
    def site(self, tmp_path):
        project, helpers = Project(tmp_path / "scaled"), "snippets/lessons/lab.py"
        project.write(helpers, (ROOT / helpers).read_text(encoding="utf-8"))
        lesson = "# Scaled\n"
        for name in ("w", "w2"):
            project.write(f"snippets/lessons/one/{name}.py", SCALED % name)
            lesson += f"\n//// lab | {name}.py\n{STILL}\n"
        project.write("docs/lessons/one.md", lesson)
        assert project.build() == ""
        return (project.root / "site").rename(project.root / "course")

    def test_only_what_can_be_set_has_a_handle_and_it_follows_the_hand(self, visit):
        page = visit("lessons/one/")
        with_w, with_w2 = page.locator("[data-lab]").all()
        assert not with_w.locator("[data-handle=arrow]").count()
        for lab, name, by in ((with_w, "line", [-50, 0]), (with_w2, "arrow", [0, -8])):
            bring_to_middle(lab.locator(".picture"))
            start = handle(lab, name)
            drag(page, start, by)
            assert handle(lab, name) == pytest.approx(start + np.array(by), abs=4)
