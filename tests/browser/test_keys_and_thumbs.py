"""The keyboard's focus is never lost or hidden, and a thumb can reach any goal."""

from playwright.sync_api import expect

from support import press, run

TOP_OF_FOCUS = "document.activeElement.getBoundingClientRect().top"


def test_shift_tab_never_leaves_the_focus_under_the_header(visit):
    page = visit("lessons/probability/")
    page.locator("[data-exercise] button:visible").last.focus()
    for _ in range(40):
        page.keyboard.press("Shift+Tab")
        if page.locator("article :focus").count():
            assert page.evaluate(TOP_OF_FOCUS) >= 44, page.locator(":focus").text_content()


def test_tab_passes_an_editor_that_arrived_while_it_had_the_focus(visit):
    page, held = visit(""), []
    page.route("**/editor-*", lambda route: held.append(route))
    page.goto(page.url + "lessons/line/")
    box = page.locator("[data-exercise=boundary-x2]")
    starter = box.get_by_role("textbox").input_value()
    with page.expect_request("**/editor-*"):
        box.get_by_role("textbox").focus()
    page.unroute("**/editor-*")
    expect(box.locator(".token").first).to_be_visible()
    page.keyboard.press("Tab")
    expect(box.get_by_role("button", name="Check")).to_be_focused()
    expect(box.get_by_role("textbox")).to_have_value(starter)


def test_the_focus_comes_back_from_search_and_from_stop(visit):
    page = visit("lessons/line/")
    hint = page.locator("[data-exercise=boundary-x2]").get_by_role("button", name="Hint")
    hint.press("/")
    page.keyboard.press("Escape")
    expect(hint).to_be_focused()

    example = page.locator("[data-example]").first
    run(example, "import time\nstart = time.time()\nwhile time.time() < start + 1.5: pass")
    press(example, "Run")
    example.get_by_role("button", name="Stop").focus()
    expect(example).to_have_attribute("data-state", "done")
    expect(example.get_by_role("button", name="Run")).to_be_focused()


def test_a_choice_is_spoken_with_its_powers(visit):
    box = visit("lessons/rings/").locator("[data-exercise=still-linear]")
    expect(box.get_by_role("radio", name="x2 to the power 3")).to_have_count(1)


def test_a_thumb_can_move_a_goals_slider_by_one_stop(visit):
    page = visit("lessons/thresholds/", width=375, has_touch=True, is_mobile=True)
    box = page.locator("[data-exercise=nine-in-ten]")
    box.get_by_role("slider").fill("0.22")
    for name in ("Step down", "Step down", "Step down", "Step up"):
        box.get_by_role("button", name=name).tap()
    expect(box.get_by_role("slider")).to_have_value("0.2")
    press(box, "Check")
    expect(box).to_have_attribute("data-state", "passed")
