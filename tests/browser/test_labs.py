"""Labs show what their captions say. test_lab_hands.py has mouse, touch and keyboard."""

import json
import re

import numpy as np
import pytest
from playwright.sync_api import expect

from hands import centre, first_lab, value
from lab_drawing import boundary_in, drawings
from support import press, readouts


def test_a_vertical_line_and_no_line_are_explained_aloud(visit):
    lab = first_lab(visit, "line")
    lab.get_by_role("slider", name="w2").focus()
    for _ in range(2):
        lab.page.keyboard.press("ArrowLeft")
    expect(lab.locator("[aria-live=polite]")).to_contain_text("vertical, at x₁ = 4")
    expect(lab.locator(".equation")).to_have_text("z = 1x₁ + 0x₂ − 4")
    x1, x2 = boundary_in(lab).T
    assert x1 == pytest.approx(4, abs=0.01) and np.ptp(x2) > 9.8
    lab.get_by_role("slider", name="w1").fill("0")
    expect(lab.locator("[aria-live=polite]")).to_contain_text("Accuracy 0.500")
    expect(lab.locator(".lab-note")).to_contain_text("no boundary")


def test_a_metric_lights_the_points_it_counts_and_the_field_stays(visit):
    lab = first_lab(visit, "thresholds")
    field, line = (lab.locator(part).first.get_attribute("d") for part in (".band", ".boundary"))
    lab.get_by_role("slider", name="Threshold").fill("0.8")
    assert lab.locator(".band").first.get_attribute("d") == field
    assert lab.locator(".boundary").get_attribute("d") != line
    counts = readouts(lab)
    for name, act, parts in (("recall", "focus", "tp fn"), ("precision", "hover", "tp fp")):
        getattr(lab.locator(f".readout:has([name={name}])"), act)()
        lit = sum(mark.get_attribute("d").count("M") for mark in lab.locator(".lit .mark").all())
        assert lit == sum(int(counts[part]) for part in parts.split())


def test_a_redraw_does_not_restyle_the_whole_lesson(visit, browser):
    """It would, if a rule had `:has()` on one of the lab's ancestors and a combinator after it."""
    lab = first_lab(visit, "line", width=1920)
    slider = lab.get_by_role("slider", name="w1")
    slider.fill("1.5")
    lab.bounding_box()  # which brings the styles up to date
    browser.start_tracing(page=lab.page, categories=["devtools.timeline"])
    slider.fill("2")
    lab.bounding_box()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [event["args"] for event in events if event["name"] == "UpdateLayoutTree"]
    assert max(each.get("elementCount", 0) for each in restyled) < lab.locator("*").count()


def test_play_pause_and_step(visit):
    lab = first_lab(visit, "training")
    press(lab, "Step")
    assert value(lab, "Step") == 1
    press(lab, "Play")
    expect(lab.get_by_role("slider")).not_to_have_value("1")
    press(lab, "Pause")
    paused = value(lab, "Step")
    lab.page.wait_for_timeout(400)
    assert value(lab, "Step") == paused
    lab.page.emulate_media(reduced_motion="reduce")
    press(lab, "Play")
    assert value(lab, "Step") == 30


def test_play_works_again_and_again_with_reduced_motion(visit):
    lab = first_lab(visit, "training", reduced_motion="reduce")
    lab.page.clock.install()
    lab.page.clock.pause_at("2100-01-01")
    press(lab, "Play")
    for _ in range(2):
        assert value(lab, "Step") == 30
        press(lab, "Play")
        assert value(lab, "Step") == 0
        lab.page.clock.run_for(1000)
    assert value(lab, "Step") == 30


def test_a_link_stops_a_run_that_is_playing(visit):
    lab = first_lab(visit, "training")
    lab.page.clock.install()
    lab.page.clock.pause_at("2100-01-01")
    press(lab, "Play")
    lab.page.evaluate("location.hash = 'lab=watch&set=step:5&v=1'")
    expect(lab.get_by_role("slider")).to_have_value("5")
    lab.page.clock.run_for(1000)
    assert value(lab, "Step") == 5


def test_an_hour_is_added_whole_or_not_at_all(visit):
    lab = first_lab(visit, "odds")
    button = lab.get_by_role("button", name="Add an hour")
    for start, end in ((8, 10), (8.5, 9.5)):
        lab.get_by_role("slider", name="Study").fill(str(start))
        expect(button).to_be_enabled()
        for _ in range(3):
            button.press("Enter")
        assert value(lab, "Study") == end
        expect(button).to_be_disabled()
        expect(button).to_be_focused()


def test_another_degree_waits_to_be_trained(visit):
    page = visit("lessons/rings/", reduced_motion="reduce")
    lab = page.locator("[data-lab]", has=page.get_by_role("button", name="Train"))
    press(lab, "Train")
    lab.get_by_role("radio", name="2").check()
    assert not len(boundary_in(lab))
    press(lab, "Train")
    assert readouts(lab)["accuracy"] == "1.000"


def test_the_bird_starts_away_from_the_answer(visit):
    lab = first_lab(visit, "multiclass")
    assert max(map(float, readouts(lab).values())) > 0.9
    lab.get_by_role("slider", name="Bill").fill("45")
    lab.get_by_role("slider", name="Flipper").fill("204")
    assert max(map(float, readouts(lab).values())) < 0.5


def test_every_point_is_already_right_while_the_weight_grows(visit):
    seen = drawings(first_lab(visit, "overfitting"), [{"step": step} for step in range(12)])
    assert {drawing.readouts["accuracy"] for drawing in seen} == {"1.000"}
    assert np.diff([float(drawing.readouts["size"]) for drawing in seen]).min() > 0


# The words of each label in the loss chart, and whether any curve passes through its box.
LABELS = """(chart) => [...chart.children[1].querySelectorAll("text")].map((label) => {
  const { x, y, width, height } = label.getBBox();
  const places = [...chart.children[1].querySelectorAll("path")].flatMap((path) =>
    Array.from({ length: path.getTotalLength() }, (_, i) => path.getPointAtLength(i)));
  const isInside = (at) => x < at.x && at.x < x + width && y < at.y && at.y < y + height;
  return [label.textContent, places.some(isInside)];
})"""


def test_the_chosen_run_is_named_and_no_curve_crosses_a_name(visit):
    lab = first_lab(visit, "training")
    for name in ("rate 0.1", "rate 3", "rate 100", "Newton"):
        lab.get_by_role("radio", name=name.removeprefix("rate "), exact=True).check()
        crossed = dict(lab.locator("[data-panel=loss]").evaluate(LABELS))
        assert name in crossed and not any(crossed.values()), crossed


def test_readouts_stand_side_by_side_as_the_lab_says(visit):
    boxes = first_lab(visit, "odds").locator(".readout").all()
    heights = [centre(box)[1] for box in boxes]
    assert heights == heights[:1] * 3 + heights[-1:] * 3 and heights[0] < heights[-1]


def test_a_figure_stands_in_on_paper(visit):
    lab = first_lab(visit, "xor")
    expect(lab.locator("[data-figure]")).to_be_hidden()
    lab.page.emulate_media(media="print")
    expect(lab.locator("[data-figure]")).to_be_visible()
    expect(lab.locator(".picture")).to_be_hidden()


def test_a_goal_says_what_falls_short_and_keeps_the_settings(visit):
    box = visit("lessons/thresholds/").locator("[data-exercise=nine-in-ten]")
    box.get_by_role("slider").fill("0.01")
    box.page.reload()
    press(box, "Check")
    expect(box.locator(".feedback")).to_contain_text(re.compile("Precision is .* 0.65 or more"))
    press(box, "Reset")
    assert value(box, "Threshold") == 0.5


def test_the_learners_own_features_are_fitted_and_drawn(visit):
    box = visit("lessons/rings/").locator("[data-exercise=own-features]")
    box.get_by_role("textbox").fill("def features(a, b):\n    return a, b, a * a * a")
    press(box, "Check")
    expect(box).to_have_attribute("data-state", "passed")
    x1, x2 = boundary_in(box).T
    assert len(x1) > 10 and x2 == pytest.approx(0.8 * x1**3 - 1.9 * x1, abs=0.3)
