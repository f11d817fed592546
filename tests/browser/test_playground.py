"""The playground: built-in data, hand-placed points, links and the exported script."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from playground_steps import assert_the_script_agrees, settled
from support import press

LINK = "playground/#data=xor&degree=2&penalty=1&threshold=0.35"
POINTS = "&points=-1_-1_0_1_1.5_0_-1_1_1_1.25_-1_1_0.5_0.5_1"


def test_built_in_data_needs_no_python_and_its_script_agrees(visit, tmp_path):
    page, rng = visit("playground/"), np.random.default_rng(0)
    for index in range(7):
        page.get_by_label("Data", exact=True).select_option(index=index)
        for threshold in ("0.5", "0.13", "1"):
            page.get_by_role("slider", name="Degree").fill(str(rng.integers(1, 7)))
            page.get_by_role("slider", name="Penalty").fill(str(rng.integers(1, 6)))
            page.get_by_role("slider", name="Threshold").fill(threshold)
            assert_the_script_agrees(page, tmp_path)
    assert not [url for url in page.requested if ".pack" in url]


def test_separation_is_explained_and_one_click_cures_it(visit):
    page = visit("playground/#data=clusters&degree=1&penalty=0&threshold=0.5&v=1")
    expect(page.get_by_role("alert")).to_contain_text("no best fit")
    assert settled(page)["accuracy"] == "–"
    press(page, "Add a penalty")
    expect(page.get_by_role("alert")).to_be_empty()
    assert float(settled(page)["accuracy"]) > 0.9


def test_a_version_1_link_opens_whole(visit, tmp_path):
    page = visit(f"{LINK}{POINTS}&v=1")
    assert "rows 5" in assert_the_script_agrees(page, tmp_path)
    script = (tmp_path / "refit.py").read_text(encoding="utf-8")
    assert "DEGREE = 2\nPENALTY = 1\nTHRESHOLD = 0.35" in script and "[1.25,-1,1]" in script
    press(page, "Copy link")
    expect(page.locator(".shared")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"{LINK}{POINTS}&v=1")


def test_version_1_links_still_name_the_same_data_and_penalties(visit):
    page, found = visit("playground/"), {}
    for name, penalty in zip(
        ["clusters", "overlapping", "rare", "xor", "ring", "moons", "cancer"],
        ["100", "0", "0.01", "0.1", "1", "10", "0"],
        strict=True,
    ):
        page.goto(
            f"{page.url.split('#')[0]}#data={name}&degree=2&penalty={penalty}&threshold=0.5&v=1"
        )
        expect(page.get_by_label("Data", exact=True)).to_have_value(name)
        found[name] = "{rows} {loss}".format(**settled(page))
    assert found == {
        "clusters": "120 0.462",
        "overlapping": "200 0.272",
        "rare": "400 0.084",
        "xor": "160 0.110",
        "ring": "160 0.061",
        "moons": "160 0.440",
        "cancer": "569 0.112",
    }


def test_a_link_that_comes_just_after_a_change_is_not_overwritten(visit):
    page = visit("playground/")
    # The timer that writes the address fires before the page has heard of the new link.
    change_and_follow = """(slider, link) => {
        const timers = [], real = setTimeout;
        window.setTimeout = (callback) => timers.push(callback) && 0;
        slider.value = 0.4;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        window.setTimeout = real;
        location.hash = link;
        for (const fire of timers) fire();
    }"""
    link = f"{LINK.partition('#')[2]}&v=1"
    page.get_by_role("slider", name="Threshold").evaluate(change_and_follow, link)
    expect(page.get_by_label("Data", exact=True)).to_have_value("xor")


@pytest.mark.parametrize(
    "link",
    [
        LINK,
        f"{LINK}{POINTS[:-6]}",
        f"{LINK}&points=1_2_7&v=1",
        f"{LINK}&points=1_x_0&v=1",
        f"{LINK}&v=2",
        "playground/#data=%3Cimg%20src=x%3E&degree=99&v=1",
    ],
)
def test_a_damaged_link_gets_a_message_and_a_working_page(visit, link):
    page = visit(link)
    expect(page.get_by_role("alert")).to_contain_text("This link")
    page.get_by_role("slider", name="Degree").fill("1")
    assert settled(page)["rows"] == "160" and float(settled(page)["accuracy"]) > 0.7


def test_points_are_added_moved_removed_and_kept(visit, address):
    page = visit("playground/")
    press(page, "Remove all")
    expect(page.get_by_role("alert")).to_contain_text("both classes")
    picture = page.locator(".picture")
    for label, x in ((0, 120), (1, 300), (1, 340)):
        page.get_by_role("radio", name=f"class {label}").check()
        picture.click(position={"x": x, "y": 200})
    assert (settled(page)["rows"], settled(page)["accuracy"]) == ("3", "1.000")
    box = picture.bounding_box()
    page.mouse.move(box["x"] + 300, box["y"] + 200)
    page.mouse.down()
    page.mouse.move(box["x"] + 300, box["y"] + 120, steps=5)
    page.mouse.up()
    assert float(page.get_by_label("Up", exact=True).input_value()) > 0.8
    page.get_by_label("Across").fill("-2")
    page.keyboard.press("Enter")
    press(page, "Next point")
    press(page, "Remove point")
    assert settled(page)["rows"] == "2"
    press(page, "Undo")
    shown = settled(page)
    page.wait_for_url(re.compile(r"points=([^_]+_){3}-2_([^_]+_){4}1&"))
    for go in (page.reload, lambda: page.goto(address + "playground/")):
        go()
        expect(page.locator("output[name=rows]")).to_have_text("3")
        assert settled(page) == shown


def test_a_friends_link_or_another_tab_never_costs_you_your_points(visit, address):
    page = visit("playground/")
    rows = page.locator("output[name=rows]")
    press(page, "Add point")
    other = page.context.new_page()
    other.goto(f"{address}{LINK}{POINTS}&v=1")
    for _ in range(2):
        press(other, "Add point")
    press(page, "Add point")
    page.goto(address)
    page.goto(address + "playground/")
    for count in ("162", "7", "161", "162"):
        expect(rows).to_have_text(count)
        press(page, "Undo")


def test_a_damaged_links_message_outlasts_the_fit_of_saved_points(visit, address):
    page = visit("playground/")
    press(page, "Add point")
    page.goto(address)
    page.goto(address + LINK)
    expect(page.locator("output[name=auc]")).to_have_text(re.compile(r"0\.9"))
    expect(page.get_by_role("alert")).to_contain_text("This link")
