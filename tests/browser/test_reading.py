"""Reading the course: on a phone, in the dark, without JavaScript, on paper."""

import gzip
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support import LESSONS, PAGES, WATCH_SHIFTS

SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


@pytest.mark.parametrize(("width", "scheme"), [(320, "dark"), (1280, "light")])
@pytest.mark.parametrize("path", [*PAGES, "404.html"])
def test_a_page_fits_keeps_still_and_is_accessible(visit, axe, path, width, scheme):
    page = visit(path, width=width, color_scheme=scheme, before=WATCH_SHIFTS, until_idle=True)
    assert page.evaluate(SIDEWAYS) == 0
    assert page.evaluate("shifted") < 0.02
    other = {"dark": "-light.", "light": "-dark."}[scheme]
    assert not [url for url in page.requested if other in url]
    page.evaluate("document.querySelectorAll('details').forEach(d => d.classList.add('seen'))")
    page.evaluate("document.querySelectorAll('details').forEach(d => { d.open = true })")
    assert page.evaluate(SIDEWAYS) == 0
    assert axe(page) == []


@pytest.mark.parametrize("path", ["", *(f"lessons/{lesson}/" for lesson in LESSONS)])
def test_a_lesson_or_the_home_page_weighs_at_most_115_kb(visit, site, address, path):
    page = visit(path, width=375, until_idle=True)
    files = [site / url.removeprefix(address) for url in set(page.requested)]
    contents = [(file / "index.html" if file.is_dir() else file).read_bytes() for file in files]
    assert sum(len(gzip.compress(content, 6)) for content in contents) <= 115_000


@pytest.mark.parametrize("path", ["pitfalls/", *(f"lessons/{lesson}/" for lesson in LESSONS)])
def test_on_a_phone_no_example_or_exercise_scrolls_sideways(visit, path):
    page = visit(path, width=375)
    page.evaluate("document.querySelectorAll('details').forEach(d => d.classList.add('seen'))")
    page.evaluate("document.querySelectorAll('details').forEach(d => { d.open = true })")
    boxes = page.locator(":is(.example, .exercise) :is(pre, textarea.plain, .prism-code-editor)")
    assert boxes.count() > 0
    too_wide = "all => all.filter(b => b.scrollWidth > b.clientWidth).map(b => b.textContent)"
    assert boxes.evaluate_all(too_wide) == []


@pytest.mark.parametrize("path", ["architecture/", "benchmarks/", "contributing/", "licences/"])
def test_on_a_phone_a_table_shows_its_last_column(visit, path):
    tables = visit(path, width=375).locator("article table")
    assert set(tables.evaluate_all("all => all.map(t => t.scrollWidth - t.clientWidth)")) == {0}


def test_a_lesson_reads_whole_without_javascript(visit):
    page = visit("lessons/line/", java_script_enabled=False)
    for part in ("[data-flowchart] svg", ".katex-html", "[data-output]", "[data-figure] img"):
        expect(page.locator(part).first).to_be_visible()
    expect(page.get_by_role("link", name="Download", exact=True).first).to_be_visible()
    expect(page.get_by_role("slider")).to_have_count(0)
    expect(page.locator("article").get_by_role("button")).to_have_count(0)


def test_figures_follow_the_scheme_and_print_light(visit):
    page = visit("lessons/line/")
    shown = page.locator("[data-figure] img:visible").last
    expect(shown).to_have_class("on-light")
    page.get_by_title("Switch to dark mode").click()
    expect(shown).to_have_class("on-dark")
    page.emulate_media(media="print")
    expect(shown).to_have_class("on-light")


def test_a_stored_scheme_outranks_the_systems_and_only_a_choice_is_stored(visit, address):
    page = visit("404.html")
    body = page.locator("body")
    page.emulate_media(color_scheme="dark")
    expect(body).to_have_attribute("data-md-color-scheme", "slate")
    assert page.evaluate("localStorage.length") == 0
    released = '{"index":0,"color":{"scheme":"default","primary":"custom","accent":"custom"}}'
    key = f"{urlsplit(address).path}.__palette"
    page.evaluate("item => localStorage.setItem(...item)", [key, released])
    page.reload()
    page.get_by_role("button", name="Switch to dark mode").press("Enter")
    page.emulate_media(color_scheme="light")
    page.reload()
    expect(body).to_have_attribute("data-md-color-scheme", "slate")


def test_copy_and_download_give_the_same_script(visit):
    page = visit("lessons/line/")
    example = page.locator("[data-example]").first
    example.get_by_role("button", name="Copy").click()
    expect(example.get_by_role("status")).to_contain_text("Copied")
    with page.expect_download() as download:
        example.get_by_role("link", name="Download").click()
    script = download.value.path().read_text(encoding="utf-8")
    assert page.evaluate("navigator.clipboard.readText()").replace("\r", "") == script
    assert "def sigmoid" in script


def test_an_imported_name_leads_to_its_definition(visit):
    page = visit("lessons/line/")
    page.locator("[data-example]").first.get_by_role("link", name="sigmoid").click()
    expect(page.locator("h3:target")).to_contain_text("sigmoid")


def test_on_a_phone_the_menu_works_by_keyboard(visit):
    page = visit("lessons/line/", width=375)
    far = page.locator(".md-nav--primary").get_by_role("link", name="Playground")
    expect(far).to_be_hidden()
    page.get_by_role("button", name="Menu").press("Enter")
    for _ in range(len(LESSONS) - 1):  # from the second lesson
        page.keyboard.press("Tab")
    expect(far).to_be_focused()
    expect(far).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
