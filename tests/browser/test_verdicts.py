"""A verdict, an output or a curve belongs to the answer on show."""

from playwright.sync_api import expect

from lessonkit.exercises.shown_code import shown_code
from support import blocks, exercise_script, press, run


def solution_of(name):
    (block,) = (block for block in blocks("exercise") if block.argument == name)
    return shown_code(exercise_script(block), "solution")


def exercise(page, name):
    return page.locator(f"[data-exercise={name}]")


def passes(box):
    press(box, "Check")
    expect(box.locator(".feedback")).to_contain_text("Correct")


def has_no_verdict_but_is_done(box):
    expect(box).to_have_attribute("data-state", "open")
    expect(box.locator(".feedback")).to_be_empty()
    assert "done" in box.locator(".exercise-title > span").evaluate(
        "label => getComputedStyle(label, '::after').content"
    )


def test_a_pass_is_withdrawn_by_every_change_and_the_exercise_stays_done(visit):
    page = visit("lessons/line/")
    prediction, goal = exercise(page, "which-side"), exercise(page, "class-one-below")
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    for change in (
        lambda: prediction.get_by_role("textbox").fill("0"),
        lambda: exercise(other_tab, "which-side").get_by_role("textbox").fill("2"),
        lambda: press(prediction, "Reset"),
        lambda: (prediction.get_by_role("textbox").fill("3"), press(prediction, "Reset")),
    ):
        prediction.get_by_role("textbox").fill("1")
        passes(prediction)
        change()
        has_no_verdict_but_is_done(prediction)
    press(prediction, "Undo")
    press(prediction, "Undo")
    passes(prediction)
    press(prediction, "Undo")
    has_no_verdict_but_is_done(prediction)

    press(goal, "Solution")
    press(goal, "Set the controls for me")
    passes(goal)
    goal.get_by_role("slider").first.press("ArrowRight")
    has_no_verdict_but_is_done(goal)
    page.reload()
    for box in (prediction, goal):
        has_no_verdict_but_is_done(box)
    expect(page.locator("a.md-nav__link--active .progress")).to_contain_text("2/")


def test_another_choice_withdraws_the_verdict(visit):
    box = visit("lessons/rings/").locator("[data-exercise]:has(.choice)").first
    box.locator("input[data-right]").check()
    passes(box)
    box.locator("input:not([data-right])").first.check()
    has_no_verdict_but_is_done(box)


def test_code_that_changes_loses_its_verdict_and_its_curve(visit):
    page = visit("lessons/rings/")
    box, solution = exercise(page, "own-features"), solution_of("own-features")
    code, picture = box.get_by_role("textbox"), box.locator("[data-panel=plane]")
    bare = picture.inner_html()
    held = []
    page.context.route("**/numpy.*.pack", lambda route: held.append(route))
    with page.context.expect_event("request", lambda request: "/numpy." in request.url):
        code.fill(solution)
    press(box, "Check")
    code.fill("def features(x1, x2):\n    return [x1]")
    page.context.unroute("**/numpy.*.pack")  # which lets the held request go on
    expect(box.locator(".feedback")).to_contain_text("changed while it was being checked")
    assert picture.inner_html() == bare and box.get_attribute("data-done") is None

    press(box, "Check")
    expect(box.locator(".feedback")).to_contain_text("Not yet")
    assert picture.inner_html() != bare
    code.fill(solution)
    expect(box.locator(".feedback b")).to_have_text("Your earlier code:")
    assert picture.inner_html() == bare
    passes(box)
    assert picture.inner_html() != bare
    press(box, "Reset")
    has_no_verdict_but_is_done(box)
    assert picture.inner_html() == bare


def test_an_examples_output_says_whose_it_is_and_undo_goes_back_through_every_reset(visit):
    example = visit("lessons/line/").locator("[data-example]").first
    label, code = example.locator(".output > span"), example.get_by_role("textbox")
    assert "ZeroDivisionError" in run(example, "1 / 0")
    expect(label).to_have_text("Output")
    code.fill("print(1)")
    expect(label).to_have_text("Output of earlier code")
    expect(example).to_have_attribute("data-state", "idle")
    expect(example.get_by_role("status")).to_be_empty()
    press(example, "Reset")
    expect(label).to_have_text("Output")
    code.fill("print(2)")
    press(example, "Reset")
    code.fill("print(3)")
    for number in (2, 1, 3):
        press(example, "Undo")
        expect(code).to_have_value(f"print({number})")
