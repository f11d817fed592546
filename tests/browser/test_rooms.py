"""The panel with three dimensions: when it comes, how it turns, and what it hides."""

import numpy as np
import pytest
from playwright.sync_api import expect

from hands import PHONE, bring_to_middle, centre, drag, set_sliders, swipe, until_drawn, value
from lab_drawing import Panel, drawings
from support import press, readouts

ROOM = "[data-lab]:has([data-panel=room])"
SCENE = "(lab) => JSON.parse(lab.querySelector('script').textContent).scene"
# At each angle, the words that leave the panel or run into others, and how many axes are named.
WORDS = """(lab) => {
  const panel = lab.querySelector("[data-panel]");
  const [turn, tilt] = ["turn", "tilt"].map((name) => lab.querySelector(`[data-control=${name}]`));
  const faults = [];
  for (const up of [0, 5, 15, 30, 60, 90]) {
    for (let round = -180; round < 180; round += 11) {
      [turn.value, tilt.value] = [round, up];
      turn.dispatchEvent(new Event("input", { bubbles: true }));
      const letters = [...panel.querySelectorAll("text")].flatMap((text) =>
        [...text.textContent].map((_, i) => {
          const { x, y, width, height } = text.getExtentOfChar(i);
          const turned = text.transform.baseVal.consolidate()?.matrix;
          const at = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(turned);
          return { text, x: at.x, y: at.y };
        }));
      const { width, height } = panel.viewBox.baseVal;
      const clashes = (a) => letters.some((b) =>
        a.text !== b.text && Math.hypot(a.x - b.x, a.y - b.y) < 8);
      const isOut = ({ x, y }) => x < 2 || x > width - 2 || y < 5 || y > height - 5;
      const bad = letters.find((letter) => isOut(letter) || clashes(letter));
      if (bad) faults.push([round, up, bad.text.textContent]);
      const named = panel.querySelectorAll("text:not(.reading)").length;
      if (named !== (up === 90 ? 2 : 3)) faults.push([round, up, named]);
    }
  }
  return faults;
}"""


def room_in(visit, lesson, **options):
    return until_drawn(visit(f"lessons/{lesson}/", **options).locator(ROOM))


def angles(lab):
    return value(lab, "Turn"), value(lab, "Tilt")


def test_its_code_comes_only_as_it_nears_the_screen_and_nothing_jumps(visit, axe):
    page = visit("lessons/line/", until_idle=True)
    lab = page.locator(ROOM)
    height = lab.bounding_box()["height"]
    assert not [url for url in page.requested if "/room-" in url]
    until_drawn(lab)
    assert [url for url in page.requested if "/room-" in url]
    assert lab.bounding_box()["height"] == height
    expect(lab.locator(".equation")).to_have_text("z = 1x₁ + 1x₂ + 0x₃ − 10")
    assert axe(page) == []
    set_sliders(lab, w3=-2, b=-25)
    expect(lab.locator(".lab-note")).to_have_text("The plane is outside the room.")


def test_the_still_figure_stands_in_if_the_code_does_not_come(visit):
    page = visit("lessons/xor/")
    page.route("**/room-*.js", lambda route: route.abort())
    lab = page.locator(ROOM)
    bring_to_middle(lab)
    expect(lab.locator("[data-figure] img:visible")).to_have_count(1)
    expect(lab).to_contain_text("could not be downloaded")
    expect(lab.get_by_role("slider")).to_have_count(0)
    page.logged.clear()


def test_a_mouse_and_the_keys_turn_it_and_its_sliders_hold_the_angle(visit):
    lab = room_in(visit, "xor")
    pad, floor = lab.get_by_role("application", name="Turn the picture"), lab.locator(".floor")
    expect(pad.get_by_text("arrow keys")).to_be_visible()
    (turn, tilt), before = angles(lab), floor.get_attribute("d")
    drag(lab.page, centre(pad), [60, 30])
    assert angles(lab)[0] < turn and angles(lab)[1] > tilt and floor.get_attribute("d") != before
    set_sliders(lab, Turn=178, Tilt=88)
    scrolled = lab.page.evaluate("scrollY")
    pad.press("ArrowLeft")
    pad.press("ArrowDown")
    assert angles(lab) == (-177, 90) and lab.page.evaluate("scrollY") == scrolled


def test_a_finger_turns_it_sideways_and_scrolls_the_page_upwards(visit):
    lab = room_in(visit, "margins", **PHONE)
    turn, tilt = angles(lab)
    swipe(lab.page, centre(lab.locator(".picture")), [-80, 0])
    turned, scrolled = angles(lab), lab.page.evaluate("scrollY")
    assert turned[0] > turn + 30 and turned[1] == tilt
    swipe(lab.page, centre(lab.locator(".picture")), [8, -50])
    lab.page.wait_for_function(f"scrollY > {scrolled}")
    assert angles(lab) == turned


def test_lift_separates_the_ring_and_its_shadow_is_the_circle(visit):
    lab = room_in(visit, "rings", reduced_motion="reduce")
    assert readouts(lab)["accuracy"] == "0.500"
    press(lab, "Lift")
    assert value(lab, "Rise") == 100 and readouts(lab)["accuracy"] == "1.000"
    room = drawings(lab, [{"turn": 0, "tilt": 90}])[0].panels["room"]
    (floor,), shadow = room.strokes("floor"), np.concatenate(room.strokes("shadow"))
    radii = np.hypot(*(shadow - floor[:4].mean(axis=0)).T) * 4 / np.ptp(floor[:, 0])
    assert radii == pytest.approx(1, abs=0.01)


def test_the_near_wall_of_the_bowl_hides_the_points_behind_it(visit):
    lab = room_in(visit, "rings")
    room = drawings(lab, [{"rise": 100, "turn": 0, "tilt": 1}])[0].panels["room"]
    styles = [shape["class"].strip() for shape in room.shapes]
    wall = styles.index("facet class-0 top")
    X, y = map(np.array, (lab.evaluate(SCENE)[name] for name in "Xy"))
    behind = len(Panel(room.shapes[:wall]).dots("mark class-0"))
    assert (X[y == 0, 1] > 0.15).sum() <= behind <= (X[y == 0, 1] > 0).sum()


def test_the_axes_can_be_read_at_every_angle(visit):
    assert room_in(visit, "line").evaluate(WORDS) == []


def test_a_rooms_lines_stay_fine_as_it_grows(visit):
    page = visit("lessons/margins/#lab=flood&v=1")
    width = "line => parseFloat(getComputedStyle(line).strokeWidth.replace('calc(', ''))"
    wide = page.locator("[data-panel=room] .cut").evaluate(width)
    page.set_viewport_size({"width": 375, "height": 667})
    assert wide < page.locator("[data-panel=room] .cut").evaluate(width)
