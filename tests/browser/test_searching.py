"""The search box, by keyboard and by thumb. tests/site/test_search.py checks what it finds."""

import re

from playwright.sync_api import expect


def parts(page):
    search = page.get_by_role("search")
    box = page.get_by_role("textbox", name="Search")
    return box, search.get_by_role("status"), page.locator(".md-search-result__link")


def test_search_loads_when_wanted_and_works_by_keyboard(visit, axe, address):
    page = visit("lessons/line/", until_idle=True)
    box, status, results = parts(page)
    assert not [url for url in page.requested if re.search("search|results", url)]
    page.keyboard.press("/")
    expect(box).to_be_focused()
    page.keyboard.type("tresholds")
    expect(status).to_have_text("The best 12 results. “tresholds” was read as “thresholds”.")
    assert axe(page) == []
    for key, focused in [("Down", results.first), ("Up", box), ("Up", results.last)]:
        page.keyboard.press(f"Arrow{key}")
        expect(focused).to_be_focused()
    page.keyboard.press("Backspace")
    expect(box).to_have_value("treshold")
    page.keyboard.press("Escape")
    expect(results.first).to_be_hidden()

    box.fill("pizza")
    expect(status).to_contain_text("Nothing found. No match for “pizza”.")
    expect(status.get_by_role("link", name="the glossary")).to_be_visible()
    box.fill("<img src=x> w/b (bias* \\")
    expect(results.first).to_be_visible()
    expect(page.get_by_role("search").locator("img")).to_have_count(0)
    box.fill("cross entropy")
    box.press("Enter")
    expect(page).to_have_url(f"{address}lessons/likelihood/#from-likelihood-to-log-loss")


def test_on_a_phone_search_opens_closes_and_leads_down_the_same_page(visit, axe):
    page = visit("lessons/line/", width=375, color_scheme="dark")
    box, _, results = parts(page)
    opener = page.get_by_role("button", name="Open search")
    opener.press("Enter")
    expect(box).to_be_focused()
    page.get_by_role("button", name="Close search").click()
    expect(box).to_be_hidden()
    expect(opener).to_be_focused()
    opener.click()
    page.keyboard.type("hyperpl")
    expect(results.first.locator("mark").first).to_have_text("hyperplane")
    assert axe(page) == []
    results.first.click()
    expect(box).to_be_hidden()
    expect(page.locator("#more-than-two-features")).to_be_in_viewport()


def test_a_broken_download_is_reported_and_tried_again(visit, server):
    page = visit("")
    box, status, results = parts(page)
    server.cut_short = "index.json"
    box.click()
    expect(status).to_contain_text("Search could not be loaded. A download broke off.")
    server.cut_short = None
    box.fill("bias")
    expect(results.first).to_contain_text("From feature to score")
