"""Exercises in the page, and keeping the reader's work."""

import json

import pytest
from playwright.sync_api import expect

from exercise_answers import ANSWERS, code_of
from lessonkit.exercises.question import inner_blocks
from lessonkit.exercises.shown_code import shown_code
from lessonkit.source.addresses import address_of
from support import TOOLS, blocks, exercise_script, press, run, wait_until_requests_stop

SOLUTION = "def boundary_x2(w, b, x1):\n    return (-b - w[0] * x1) / w[1]"
WITH_CODE = sorted({block.place.path for block in blocks("example") + blocks("exercise")})
KEY = "decision-boundaries:exercise:boundary-x2"


def exercise(page, name="boundary-x2"):
    return page.locator(f"[data-exercise={name}]")


def check(box, answer=None):
    if answer is not None:
        box.get_by_role("textbox").fill(answer)
    press(box, "Check")
    expect(box).not_to_have_attribute("data-state", "running")
    return box.get_attribute("data-state")


def run_every_example(page):
    for folded in page.locator("details:has([data-example]) > summary").all():
        folded.click()
    for example in page.locator("[data-example]").all():
        shown = example.locator("[data-output]").text_content()
        accuracies = example.locator("[data-picture] output").all_text_contents()
        assert run(example) == shown
        assert example.locator("[data-picture]:has(svg) output").all_text_contents() == accuracies
        expect(example).to_have_attribute("data-state", "done")


def answer_every_exercise(page, exercises):
    for block in exercises:
        box = exercise(page, block.argument)
        assert check(box) == "failed"
        messages = []
        for index, choice in enumerate(inner_blocks(block, "choice")):
            box.get_by_role("radio").nth(index).check()
            assert check(box) == ("passed" if choice.argument else "failed")
            messages.append(box.locator(".feedback").text_content())
        for wrong in inner_blocks(block, "wrong"):
            assert check(box, wrong.argument) == "failed"
            messages.append(box.locator(".feedback").text_content())
        assert len(set(messages)) == len(messages) and "something else" not in "".join(messages)
        if block.option("reach"):
            press(box, "Solution")
            press(box, "Set the controls for me")
            assert check(box) == "passed"
        if block.option("predict"):
            assert check(box, TOOLS.run(exercise_script(block)).output) == "passed"
        if block.option("write") or block.option("fix"):
            assert check(box, shown_code(exercise_script(block), "solution")) == "passed"
            draws = "picture" in exercise_script(block).binders
            assert box.locator("[data-picture]").count() == draws
    assert not [url for url in page.requested if "-rest." in url]  # a reader's own code may need it
    for block in exercises:
        box = exercise(page, block.argument)
        if block.argument in ANSWERS:
            _, right, wrong = ANSWERS[block.argument]
            assert check(box, code_of(block.argument, wrong[0])) == "failed"
            assert check(box, code_of(block.argument, right[0])) == "passed"
    expect(page.locator("a.md-nav__link--active .progress")).to_have_text("✓")


@pytest.mark.parametrize("path", WITH_CODE)
def test_every_example_prints_what_the_page_shows_and_every_exercise_grades(visit, path):
    """Both in one test, since starting Python takes longer than either."""
    page = visit(address_of(path))
    run_every_example(page)
    assert not [url for url in page.requested if "-rest." in url]
    if exercises := [block for block in blocks("exercise") if block.place.path == path]:
        answer_every_exercise(page, exercises)


def test_a_prediction_forgives_spacing_and_needs_no_python(visit):
    page = visit("lessons/line/")
    box = exercise(page, "which-side")
    assert [check(box, text) for text in ("11", "– 1", "1 1", " 1 \n")] == ["failed"] * 3 + [
        "passed"
    ]
    assert not [url for url in page.requested if ".pack" in url]


def test_a_prediction_may_name_its_values_and_a_task_may_forbid_the_library(visit):
    page = visit("lessons/training/")
    box = page.locator("[data-exercise]:has([data-names='w b'])")
    assert [check(box, text) for text in ("w=2, b=0,5", "b=2, w=0.5")] == ["passed", "failed"]
    assert [check(box, text) for text in ("b=0.5, w=2", "b=2, 0.5")] == ["passed", "failed"]
    expect(box.get_by_role("status")).to_contain_text("It prints w, then b")
    box = exercise(page, "scale-new-marks")
    code = "from boundaries import standardise as s\nprepare = lambda new, old: s(new, old)[:, 0]"
    assert check(box, code) == "failed"
    expect(box.get_by_role("status")).to_contain_text("the library's own standardise")


def test_feedback_hints_and_the_solution(visit):
    box = exercise(visit("lessons/line/"))
    assert check(box, SOLUTION.replace("b - w", "b + w")) == "failed"
    expect(box.get_by_role("status")).to_contain_text("((1, 2), -4, 1) returned 2.5; expected 1.5")
    expect(box.get_by_role("status")).to_contain_text("slopes the wrong way")
    assert check(box, SOLUTION.replace("x1) /", "x3) /")) == "failed"
    expect(box.locator("[data-output]")).to_contain_text("Line 2, in boundary_x2")
    for count in (0, 1):
        expect(box.locator("details:visible")).to_have_count(count)
        press(box, "Hint")
    expect(box.locator("details:visible")).to_have_count(2)
    expect(box.get_by_role("button", name="Hint", exact=True)).to_be_disabled()
    press(box, "Solution")
    expect(box.get_by_text("Both terms change sign")).to_be_visible()


def test_without_javascript_hints_and_the_solution_unfold(visit):
    box = exercise(visit("lessons/line/", java_script_enabled=False))
    expect(box.get_by_text("your code here")).to_be_visible()
    box.get_by_text("The solution").click()
    expect(box.get_by_text("Both terms change sign")).to_be_visible()


def test_work_survives_reload_navigation_and_reset(visit):
    page = visit("lessons/line/")
    box, example = exercise(page), page.locator("[data-example]").first
    assert run(example, "print(1)") == "1" and check(box, SOLUTION) == "passed"
    page.locator(".md-footer__link--next").click()
    expect(page.locator("a.md-nav__link[href*='line/'] .progress")).to_contain_text("1/")
    page.go_back()
    expect(example.get_by_role("textbox")).to_have_value("print(1)")
    expect(box).to_have_attribute("data-state", "passed")
    press(box, "Reset")
    press(box, "Reset")
    assert "your code here" in box.get_by_role("textbox").input_value()
    page.reload()
    press(box, "Undo")
    expect(box.get_by_role("textbox")).to_have_value(SOLUTION)


def test_two_tabs_keep_each_others_work(visit):
    first = visit("lessons/line/")
    second = first.context.new_page()
    second.goto(first.url)
    exercise(first).get_by_role("textbox").fill("# first")
    exercise(second, "predict").get_by_role("textbox").fill("# second")
    expect(exercise(second).get_by_role("textbox")).to_have_value("# first")
    press(exercise(second), "Hint")
    first.reload()
    expect(exercise(first).get_by_role("textbox")).to_have_value("# first")
    expect(exercise(first, "predict").get_by_role("textbox")).to_have_value("# second")


def stored(record):
    return f"if (location.host) localStorage[{KEY!r}] ??= {json.dumps(record)}"


def test_version_1_opens_whole(visit):
    record = '{"answer":"# mine","undo":"# older","passed":true,"hints":1,"version":1}'
    box = exercise(visit("lessons/line/", before=stored(record)))
    expect(box.get_by_role("textbox")).to_have_value("# mine")
    expect(box).to_have_attribute("data-state", "passed")
    expect(box.locator(".hint:visible")).to_have_count(1)
    press(box, "Undo")
    expect(box.get_by_role("textbox")).to_have_value("# older")


def test_a_later_versions_record_is_not_overwritten(visit):
    page = visit("lessons/line/", before=stored('{"version":3}'))
    exercise(page).get_by_role("textbox").fill("# mine")
    expect(exercise(page)).to_contain_text("isn't saving")
    assert page.evaluate("key => localStorage[key]", KEY) == '{"version":3}'


@pytest.mark.parametrize(
    ("before", "warned"),
    [
        ("Object.defineProperty(window, 'localStorage', {get() { throw new Error() }})", True),
        ("Storage.prototype.setItem = () => { throw new Error() }", True),
        (stored("{oops"), False),
    ],
)
def test_with_storage_blocked_full_or_damaged_all_else_works(visit, before, warned):
    page = visit("lessons/line/", before=before)
    box = exercise(page)
    assert check(box, SOLUTION) == "passed"
    expect(box.get_by_text("isn't saving")).to_have_count(int(warned))
    press(box, "Reset")
    press(box, "Undo")
    expect(box.get_by_role("textbox")).to_have_value(SOLUTION)
    page.get_by_role("textbox", name="Search").press_sequentially("hyperplane")
    expect(page.locator(".md-search-result__link").first).to_be_visible()


def test_back_and_forward_leave_each_answer_in_its_own_box(visit):
    page = visit("lessons/line/")
    example = page.locator("[data-example]").first
    press(example, "Edit")
    example.get_by_role("textbox").fill("print(7)")
    exercise(page, "which-side").get_by_role("textbox").fill("1")
    boxes = "[...document.querySelectorAll('article textarea')].map(box => box.value)"
    before = page.evaluate(boxes)
    page.get_by_role("link", name="easy to lose").click()
    for go in (page.go_back, page.go_forward, page.go_back):
        go()
    wait_until_requests_stop(page)
    assert page.evaluate(boxes) == before and run(example) == "7"
