"""Keep offline: all works with the server gone, and no page is ever stale while it is there."""

import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from lessonkit.site import offline
from playground_steps import open_table, table
from support import PAGES, PLAIN_HOST, press, run

LESSON = "lessons/line/"
KEPT_VERSIONS = """async () => {
    const names = (await caches.keys()).filter((name) => name.includes("offline"));
    const lists = names.map((cacheName) => caches.match("../offline/files.json", {cacheName}));
    return Promise.all(lists.map(async (list) => (await (await list)?.json())?.version ?? "part"));
}"""


@pytest.fixture
def host(host, tmp_path):
    """It serves a copy of the site, which a test may deploy anew."""
    host.folder = shutil.copytree(host.folder, tmp_path / "course")
    host.caching = "no-store"
    return host


@pytest.fixture
def host_name():
    """A browser trusts this as it does https."""
    return "127.0.0.1"


def panel(page):
    return page.locator("[data-work=offline]")


def expect_state(page, state):
    expect(page.locator("[data-offline]")).to_have_attribute("data-state", state, timeout=90_000)


def keep(page):
    page.goto("work/")
    press(page, "Keep offline")
    expect_state(page, "ready")


def deploy(host, written):
    for name, content in written.items():
        (host.folder / name).write_bytes(content)


def edit(host, words, pages=(LESSON,)):
    """Deploys the site anew with these words in some pages, and returns its version."""
    for path in pages:
        file = host.folder / path / "index.html"
        file.write_bytes(file.read_bytes().replace(b"</h1>", f" {words}</h1>".encode(), 1))
    deploy(host, listed := offline.list_of(host.folder))
    return listed[offline.VERSION].decode()


def wait_for(page, script, wanted):
    """Playwright's own `wait_for_function` takes any promise for success."""
    deadline = time.monotonic() + 90
    while (found := page.evaluate(script)) != wanted:
        assert time.monotonic() < deadline, found
        page.wait_for_timeout(100)


def expect_nothing_kept(page):
    expect_state(page, "none")
    expect(panel(page)).to_contain_text("The course is not kept here.")
    expect(page.get_by_role("button", name="Remove the copy")).to_be_hidden()
    wait_for(page, "navigator.locks.query()", {"held": [], "pending": []})
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.evaluate(KEPT_VERSIONS) == []


def test_the_whole_course_works_with_no_server_until_it_is_removed(page, host, axe):
    page.goto("work/")
    expect(panel(page)).to_contain_text(re.compile(r"would take \d\d\sMB"))
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    page.get_by_role("button", name="Keep offline").press("Enter")
    expect(panel(page).get_by_role("progressbar")).to_be_visible()
    expect_state(page, "ready")
    expect(page.get_by_role("button", name="Keep offline")).to_be_focused()
    assert axe(page) == []

    host.refuses, failed = "/", []
    page.on("requestfailed", lambda r: "ABORTED" in r.failure or failed.append(r.url))
    for path in PAGES:
        page.goto(path or "./")
        expect(page.locator("html")).to_have_attribute("data-started", "")
    page.goto("lessons/rings")
    page.locator("[data-lab=lift]").scroll_into_view_if_needed()
    expect(page.locator("[data-panel=room] path").first).to_be_attached()
    page.goto(LESSON + "index.html?from=mail#top")
    example = page.locator("[data-example]:visible").first
    assert run(example, "import statistics\nprint(statistics.mean([1, 2]))") == "1.5"
    press(page.locator("[data-exercise=boundary-x2]"), "Check")
    expect(page.locator("[data-exercise=boundary-x2]")).to_have_attribute("data-state", "failed")
    page.get_by_role("combobox", name="Search").or_(page.locator(".md-search input")).fill("recall")
    expect(page.locator(".md-search a[href*=thresholds]").first).to_be_visible()
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download notebook").click()
    assert download.value.suggested_filename == "line.ipynb"
    assert download.value.path().read_bytes() == (host.folder / LESSON / "line.ipynb").read_bytes()
    page.goto("playground/")
    open_table(page, table(40), rows=40)
    expect(page.locator("output[name=auc]")).to_have_text(re.compile(r"\d"))
    page.goto("no/such/page/")
    expect(page.locator("h1")).to_have_text("Page not found")
    assert failed == []

    page.goto("work/")
    expect_state(page, "ready")
    press(page, "Remove the copy")
    expect_nothing_kept(page)


def test_online_no_page_is_stale_and_an_update_that_breaks_off_harms_nothing(page, host):
    host.caching = "max-age=600"
    keep(page)
    (first,) = page.evaluate(KEPT_VERSIONS)
    page.goto(LESSON)
    host.refuses = "xor"
    second = edit(host, "anew", [LESSON, "lessons/xor/"])
    page.goto(LESSON)
    expect(page.locator("h1")).to_contain_text("anew")
    page.goto("work/")
    wait_for(page, KEPT_VERSIONS, [first, "part"])

    host.refuses = "/"
    page.goto(LESSON)
    expect(page.locator("h1")).not_to_contain_text("anew")
    expect(page.locator("html")).to_have_attribute("data-started", "")

    host.refuses = None
    host.asked.clear()
    page.goto("work/")
    wait_for(page, KEPT_VERSIONS, [second])
    assert [path for path in host.asked if "assets/course" in path] == []
    host.refuses = "/"
    page.goto("lessons/xor/")
    expect(page.locator("h1")).to_contain_text("anew")

    host.refuses = None
    deploy(host, offline.NO_LIST)  # as `mkdocs serve` does, on the same port
    page.goto("work/")
    wait_for(page, KEPT_VERSIONS, [])
    page.reload()
    expect(panel(page)).to_contain_text("contributor's preview")


def test_a_damaged_download_is_not_kept_and_trying_again_fetches_only_what_is_missing(page, host):
    (pack,) = host.folder.glob("assets/course/numpy.*.pack")
    whole = pack.read_bytes()
    pack.write_bytes(whole[::-1])
    page.goto("work/")
    press(page, "Keep offline")
    expect_state(page, "error")
    expect(panel(page)).to_contain_text("was not kept. A download broke off, or came damaged.")
    page.reload()
    expect_state(page, "none")

    pack.write_bytes(whole)
    edit(host, "anew")
    host.asked.clear()
    press(page, "Keep offline")
    expect_state(page, "ready")
    assert [path for path in host.asked if ".pack" in path] == [
        f"/course/assets/course/{pack.name}"
    ]


def test_a_silent_server_is_not_waited_for_and_neither_is_a_download_that_is_removed(page, host):
    host.stalls = "numpy."
    page.goto("work/")
    press(page, "Keep offline")
    page.wait_for_function("document.querySelector('progress').value > 0.5")
    press(page, "Remove the copy")
    expect_nothing_kept(page)

    host.stalls = None
    keep(page)
    host.is_silent = True
    page.goto(LESSON, timeout=15_000)
    expect(page.locator("html")).to_have_attribute("data-started", "")


@pytest.mark.parametrize("awaited", [offline.LIST, offline.SERVICE_WORKER])
def test_remove_ends_a_keep_that_has_only_just_begun(page, host, awaited):
    page.goto("work/")
    expect_state(page, "none")
    host.stalls = awaited
    press(page, "Keep offline")
    assert host.has_stalled.wait(30)
    press(page, "Remove the copy")
    host.resume.set()
    expect_nothing_kept(page)


def test_remove_in_one_tab_ends_the_keeping_in_every_other(page, host):
    host.stalls = "numpy."
    first, second, third = page, page.context.new_page(), page.context.new_page()
    first.goto("work/")
    press(first, "Keep offline")
    assert host.has_stalled.wait(90)
    second.goto("work/")
    press(second, "Keep offline")
    second.evaluate("navigator.locks.query()")  # answered after its request for a turn
    third.goto("work/")
    with first.expect_event("requestfailed", lambda request: "numpy." in request.url):
        press(third, "Remove the copy")
    for tab in (third, second, first):
        expect_nothing_kept(tab)


def test_a_tab_whose_keep_failed_learns_what_another_has_done_since(page, host):
    def come_back():
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    (pack,) = host.folder.glob("assets/course/numpy.*.pack")
    whole = pack.read_bytes()
    pack.write_bytes(b"")
    page.goto("work/")
    press(page, "Keep offline")
    expect_state(page, "error")
    remove = page.get_by_role("button", name="Remove the copy")
    expect(remove).to_be_visible()

    other = page.context.new_page()
    other.goto("work/")
    press(other, "Remove the copy")
    expect_nothing_kept(other)
    come_back()
    expect(remove).to_be_hidden()
    expect(panel(page)).to_contain_text("was not kept. A download broke off")

    pack.write_bytes(whole)
    keep(other)
    come_back()
    expect(panel(page)).to_contain_text("The course is kept here")
    expect(remove).to_be_visible()


def test_a_lost_connection_is_not_blamed_on_a_private_window(page, host):
    host.refuses = offline.SERVICE_WORKER
    page.goto("work/")
    press(page, "Keep offline")
    expect(panel(page)).to_contain_text("was not kept. A download broke off")


def test_on_plain_http_the_page_says_why_not(page, host):
    page.goto(host.address(PLAIN_HOST) + "work/")
    expect_state(page, "unavailable")
    expect(panel(page)).to_contain_text("only if it comes by https")
    expect(page.get_by_role("button", name="Keep offline")).to_be_disabled()


def test_a_phone_can_put_the_course_on_its_home_screen(page):
    page.goto("work/")
    link = page.locator("link[rel=manifest]").evaluate("link => link.href")
    app = page.request.get(link).json()
    assert (app["display"], app["start_url"]) == ("standalone", "./")
    for icon in app["icons"]:
        size = """async (address) => {
            const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
            return `${width}x${height}`;
        }"""
        assert page.evaluate(size, f"../{icon['src']}") == icon["sizes"]
    assert [icon["sizes"] for icon in app["icons"]] == ["192x192", "512x512"]
