"""When the network, the server or the browser lets a page down, it says why and recovers."""

import pytest
from playwright.sync_api import expect

from support import press, run

LESSON = "lessons/line/"


def first_example(page):
    page.goto(LESSON)
    return page.locator("[data-example]").first


def pasted(page):
    other = page.context.new_page()
    other.set_content("<textarea></textarea>")
    other.get_by_role("textbox").press("ControlOrMeta+v")
    text = other.get_by_role("textbox").input_value()
    other.close()
    return text


def test_copy_works_on_plain_http_and_offline(page):
    page.goto("playground/")
    expect(page.locator("output[name=rows]")).to_have_text("160")
    assert page.evaluate("isSecureContext") is False
    press(page, "Copy link")
    expect(page.locator(".shared")).to_have_text("Copied.")
    expect(page.get_by_role("button", name="Copy link")).to_be_focused()
    assert pasted(page).startswith(f"{page.url}#data=moons")

    example = first_example(page)
    script = example.get_by_role("link", name="Download").evaluate("link => link.href")
    with page.expect_request_finished(lambda request: request.url == script):
        example.scroll_into_view_if_needed()
    page.context.set_offline(True)
    press(example, "Copy")
    expect(example.get_by_role("status")).to_contain_text("Copied")
    assert "def sigmoid" in pasted(page)

    page.evaluate("document.execCommand = () => false")
    press(example, "Copy")
    expect(example.get_by_role("status")).to_have_text("This browser did not allow the copy.")


def test_a_copy_that_outlasts_the_click_takes_one_more(page, host):
    host.stalls = "numpy."
    example = first_example(page)
    press(example, "Edit")
    example.get_by_role("textbox").fill("from boundaries import logit\nprint(logit(0.25))")
    press(example, "Copy")
    # The page reports for itself, because each look that Playwright takes counts as a click.
    report = """status => setInterval(() => {
        if (!navigator.userActivation.isActive) console.log(`click spent: ${status.textContent}`)
    }, 50)"""
    example.get_by_role("status").evaluate(report)
    page.wait_for_event("console", lambda message: "click spent" in message.text)
    host.resume.set()
    page.wait_for_event("console", lambda message: "Ready" in message.text)
    press(example, "Copy now")
    expect(example.get_by_role("status")).to_contain_text("Copied")
    assert "def logit" in pasted(page)


def test_offline_is_named_and_reset_needs_no_network(page):
    example = first_example(page)
    box, status = page.locator("[data-exercise=boundary-x2]"), example.get_by_role("status")
    page.context.set_offline(True)
    assert "You are offline" in run(example, "print(1)")
    example.get_by_role("link", name="Download").click()
    expect(status).to_contain_text("You are offline")
    expect(status).to_have_css("clip-path", "none")
    press(example, "Copy")
    expect(status).to_contain_text("You are offline")
    press(box, "Check")
    expect(box.locator(".feedback")).to_contain_text("You are offline")
    expect(box).to_have_attribute("data-state", "open")

    page.context.set_offline(False)
    press(box, "Check")
    expect(box.locator(".feedback")).to_contain_text("Not yet")
    page.context.set_offline(True)
    python = page.workers[-1]
    press(example, "Reset")
    assert run(example, "print(2)") == "2" and page.workers[-1] is python
    expect(box.locator(".feedback")).to_contain_text("Not yet")


def test_after_an_update_the_page_says_so_and_reload_keeps_the_work(page, host):
    example = first_example(page)
    for gone in ("worker.", "pyodide-js.", "numpy."):  # each comes only after the one before
        host.gone = [f"/{gone}"]
        assert "The course was updated" in run(example, "print(3)")
    host.gone = ["boundary-x2."]
    box = page.locator("[data-exercise=boundary-x2]")
    press(box, "Check")
    expect(box.locator(".feedback")).to_contain_text("The course was updated")
    host.gone = []
    with page.expect_event("load"):
        press(page.get_by_role("alert"), "Reload")
    assert run(example) == "3"


def test_a_part_of_the_script_that_an_update_took_away_is_named(page, host):
    example = first_example(page)
    host.gone = ["course/main.", "course/editor-"]
    press(example, "Edit")
    expect(page.get_by_role("alert")).to_contain_text("The course was updated")

    host.gone = ["course/playground-"]
    page.goto("playground/")
    expect(page.locator(".lab-still img").first).to_be_visible()
    expect(page.get_by_role("button", name="Reload")).to_be_visible()

    host.gone = ["course/tables."]
    press(page, "Reload")
    press(page, "Add point")
    expect(page.locator(".problem")).to_contain_text("The course was updated")


def test_points_placed_while_python_cannot_load_outlast_a_reload(page, host):
    host.gone = ["course/tables."]
    page.goto("playground/#data=ring&degree=2&penalty=1&threshold=0.5&v=1")
    rows = page.locator("output[name=rows]")
    expect(rows).to_have_text("160")
    page.get_by_role("slider", name="Degree").fill("3")
    page.wait_for_url("**/*degree=3*")
    for _ in range(2):
        press(page, "Add point")
        expect(page.locator(".problem")).to_contain_text("The course was updated")
    page.get_by_label("Across").fill("1.5")
    page.keyboard.press("Enter")
    page.wait_for_url("**/*_1.5_0_0&v=1")
    page.reload()
    expect(rows).to_have_text("162")


@pytest.mark.parametrize("name", ["numpy.", "boundary-x2."])
def test_a_stalled_download_is_not_waited_for_again(page, host, name):
    host.stalls = name
    page.goto(LESSON)
    box = page.locator("[data-exercise=boundary-x2]")
    press(box, "Check")
    assert host.has_stalled.wait(30)
    host.stalls = None
    press(box, "Stop")
    expect(box.locator(".feedback")).to_have_text("Stopped.")
    # Chromium itself gives up on a stalled twin after 20 seconds.
    with page.context.expect_event("response", lambda reply: name in reply.url, timeout=15_000):
        press(box, "Check")
    expect(box).to_have_attribute("data-state", "failed")


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        ("file", "opened as a file"),
        ("type", "sends .js files as text/plain"),
        ("gone", "was updated"),
    ],
)
def test_if_the_script_never_runs_the_page_is_whole_and_says_why(
    browser, site, host, fault, advice
):
    address = host.address("127.0.0.1") + LESSON
    if fault == "file":
        address = (site / LESSON / "index.html").as_uri()
    elif fault == "type":
        host.script_type = "text/plain"
    else:
        host.gone = ["course/main."]
    with browser.new_page() as page:
        page.goto(address)
        expect(page.locator(".no-script")).to_contain_text(advice)
        expect(page.locator(".lab-still img").first).to_be_visible()
        expect(page.get_by_text("Hint 1").first).to_be_visible()
        expect(page.locator("article").get_by_role("button")).to_have_count(0)
        expect(page.get_by_role("slider")).to_have_count(0)


def test_a_browser_that_is_too_old_is_not_told_to_check_its_connection(visit, server):
    page = visit("lessons/line/", before="delete window.DecompressionStream")
    # The worker keeps its own DecompressionStream, so fail it this way.
    server.cut_short = "stdlib."
    example = page.locator("[data-example]").first
    press(example, "Run")
    expect(example).to_contain_text("This browser is too old")
