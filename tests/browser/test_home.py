"""The home page: its live picture, its lists, and the button that goes on."""

import re

import pytest
from playwright.sync_api import expect

from support import LESSONS, WATCH_SHIFTS

BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"


def test_on_a_small_phone_it_opens_on_a_picture_to_play_with(visit):
    page = visit("", width=375)
    page.set_viewport_size({"width": 375, "height": 667})
    lab = page.locator("[data-lab]")
    for part in (lab.locator("[data-panel]"), lab.get_by_role("slider")):
        expect(part).to_be_in_viewport(ratio=1)
    expect(lab.locator(".mistake").first).to_be_visible()
    lab.get_by_role("slider").press("End")
    for pattern in lab.get_by_role("radio").all():  # the prompt can be met in each
        pattern.check()
        expect(lab.locator("output[name=accuracy]")).to_have_text("1.000")
    assert not [url for url in page.requested if re.search(r"worker|\.wasm|\.png", url)]


def test_the_button_goes_on_from_where_the_reader_stopped(visit, address):
    page = visit("lessons/line/", before=WATCH_SHIFTS)
    button, card = page.locator("[data-resume]"), page.locator("[data-lesson][href*='/line/']")

    def read_as_far_as(heading):
        heading.evaluate("heading => heading.scrollIntoView()")
        section = heading.get_attribute("id")
        expect(page.locator(f".md-nav__link--active[href='#{section}']").first).to_be_attached()
        page.goto(address)
        return section

    section = read_as_far_as(page.locator("article h2").nth(2))
    expect(button).to_have_text("Continue lesson 2")
    expect(button).to_have_accessible_description("The boundary is a line")
    expect(card.locator(".progress")).to_have_count(0)
    button.click()
    expect(page.locator(f"#{section}")).to_be_in_viewport()

    read_as_far_as(page.locator("#recap"))
    expect(button).to_have_text("Start lesson 3")
    expect(card.locator(".progress")).to_have_text("read")
    assert page.evaluate("shifted") < 0.001

    save = "key => localStorage.setItem(`decision-boundaries:${key}`, JSON.stringify(%s))"
    page.evaluate(save % "{ version: 1, passed: true }", "exercise:which-side")
    for lesson in LESSONS:
        page.evaluate(save % "{ version: 2, read: true }", f"lesson:lessons/{lesson}/")
    page.reload()
    expect(card.locator(".progress")).to_contain_text("1/")
    button.click()
    expect(page).to_have_url(f"{address}playground/")


@pytest.mark.parametrize("options", [{"before": BLOCK_STORAGE}, {"java_script_enabled": False}])
def test_it_needs_neither_storage_nor_javascript(visit, address, options):
    page = visit("", **options)
    expect(page.locator("[data-lab] :is([data-panel], img):visible")).to_be_in_viewport()
    expect(page.locator("[data-lesson] img:visible")).to_have_count(len(LESSONS))
    page.get_by_role("link", name="Start lesson 1").click()
    expect(page).to_have_url(f"{address}lessons/probability/")
