"""Getting about: a page's sections, the drawer, the library's index and the 404 page."""

import re

import pytest
from playwright.sync_api import expect

from support import LESSONS, STUDIES, blocks, press, wait_until_requests_stop


@pytest.mark.parametrize(
    ("path", "script"), [("lessons/line/", False), ("notebooks/cancer-study/", True)]
)
def test_on_a_phone_a_page_lists_its_sections(visit, path, script):
    page = visit(path, width=375, java_script_enabled=script)
    opener = page.locator("summary", has_text="On this page")
    expect(opener).to_be_in_viewport()
    opener.press("Enter")
    links = page.get_by_role("navigation", name="On this page").get_by_role("link")
    headings = page.locator("article h2").all_text_contents()
    expect(links).to_have_text([heading.removesuffix("¶") for heading in headings])
    links.last.press("Enter")
    expect(page.get_by_role("heading", name="Recap")).to_be_in_viewport()
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(opener).to_be_hidden()


def test_the_drawer_opens_at_this_lesson_and_leaves_the_page_where_it_was(visit):
    page = visit("lessons/odds/", width=375)
    page.evaluate("scrollTo(0, 900)")
    press(page, "Menu")
    drawer = page.locator(".md-nav--primary")
    expect(drawer.get_by_role("link", name="Reading the weights")).to_be_focused()
    for neighbour in ("Finding the boundary", "Every threshold at once"):
        expect(drawer.get_by_role("link", name=neighbour)).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 900


def test_the_frame_follows_the_reader_and_no_stray_key_leaves_the_page(visit, address):
    page = visit("reference/")
    expect(page.locator(".md-nav--primary a.md-nav__link--active")).to_be_in_viewport()
    assert page.evaluate("scrollY") == 0
    page.locator("h3#sigmoid").evaluate("heading => heading.scrollIntoView()")
    expect(page.locator(".md-sidebar--secondary .md-nav__link--active")).to_have_text("sigmoid")
    expect(page.locator(".md-header__topic", has_text="The library")).to_have_css("opacity", "1")
    for key in "np,.":  # a presenter's clicker sends a full stop
        page.keyboard.press(key)
    wait_until_requests_stop(page)
    assert page.url == f"{address}reference/"


def test_the_librarys_page_starts_with_all_its_names(visit):
    page = visit("reference/", width=375)
    index = page.get_by_role("navigation", name="The library's names")
    expect(index.locator("code")).to_have_text([block.argument for block in blocks("reference")])
    expect(index).to_be_in_viewport()
    index.get_by_role("link", name="auc", exact=True).click()
    expect(page.locator("h3#auc")).to_be_in_viewport()
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(index).to_be_visible()


@pytest.mark.parametrize("width", [375, 1280])
def test_the_404_page_leads_on_from_any_depth(visit, site, address, width):
    page = visit("404.html", width=width)
    page.route("**/no/such/page/", lambda route: route.fulfill(path=site / "404.html"))
    page.goto(f"{address}lessons/no/such/page/")
    article = page.locator("article")
    expect(article.get_by_role("heading", level=1)).to_have_text("Page not found")
    addresses = article.get_by_role("link").evaluate_all("links => links.map(link => link.href)")
    assert sorted(addresses) == sorted([address, *(f"{address}lessons/{n}/" for n in LESSONS)])
    press(article, "Search the course")
    expect(page.get_by_role("textbox", name="Search")).to_be_focused()
    page.keyboard.type("hyperplane", delay=30)
    page.locator(".md-search-result a[href*='lessons/line/']").first.click()
    expect(page).to_have_url(re.compile(f"^{address}lessons/line/"))


# The capstone comes after all the lessons, so only the last one leads to it.
@pytest.mark.parametrize("study", [name for name in STUDIES if not name.startswith("capstone")])
def test_a_study_and_the_lessons_link_to_each_other(site, study):
    def article(path):
        html = (site / path / "index.html").read_text(encoding="utf-8")
        return html.partition("<article")[2].partition("</article>")[0]

    leading_here = {name for name in LESSONS if f"/{study}/" in article(f"lessons/{name}")}
    led_to = set(re.findall(r'href="[./]*lessons/([\w-]+)/', article(f"notebooks/{study}")))
    assert len(leading_here & led_to) >= 3


def test_without_a_site_url_the_404_pages_addresses_start_at_the_root(project):
    assert project.build() == ""
    addresses = re.findall(r'(?:href|src)="([^"#]+)"', project.built()["404.html"].decode())
    assert {"/", "/lessons/one/"} <= set(addresses)
    assert [address for address in addresses if not address.startswith("/")] == []
