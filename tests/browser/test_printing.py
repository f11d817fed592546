"""A lesson on paper."""

import pytest
from playwright.sync_api import expect

from support import LESSONS, SOURCES, press

# What an A4 sheet holds inside its margins, in CSS pixels.
SHEET = {"width": 657, "height": 1001}
ANSWERS = ".hint, .solution, .why, details .definition"
LIKE_AN_OLDER_BROWSER = ":not([open])::details-content { content-visibility: hidden !important }"
# Added last, this listener sees the page as the printer will.
LOOK_WHILE_PRINTING = """answers => addEventListener("beforeprint", () => {
  const shown = (selector) =>
    [...document.querySelectorAll(`article :is(${selector})`)].filter((e) => e.checkVisibility());
  const isTicked = (e) => {
    const { display, content } = getComputedStyle(e, "::after");
    return display !== "none" && content.includes("✓");
  };
  const isCut = (e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1;
  window.printed = {
    text: document.querySelector("article").innerText,
    answers: shown(answers).map((e) => e.className.split(" ")[0]),
    ticks: shown(".exercise span").filter(isTicked).length,
    cut: shown("pre, textarea").filter(isCut).map((e) => e.textContent),
    figures: shown("img").map((e) => e.src),
    controls: shown("button, .sections").length,
    exercises: shown(".exercise").map((e) => [getComputedStyle(e).breakInside, e.offsetHeight]),
    room: shown(".prediction > *").map((e) => e.offsetHeight),
    schemes: shown("input").map((e) => getComputedStyle(e).colorScheme),
  };
})"""


def print_out(page, really=True):
    """What would be on the paper. Only announcing the print is much quicker than making it."""
    page.set_viewport_size(SHEET)
    page.emulate_media(media="print")
    page.evaluate(LOOK_WHILE_PRINTING, ANSWERS)
    if really:
        page.pdf(format="A4", page_ranges="1")
    else:
        page.evaluate("dispatchEvent(new Event('beforeprint'))")
    page.emulate_media(media="screen")
    return page.evaluate("printed")


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_prints_as_a_worksheet(visit, lesson):
    printed = print_out(visit(f"lessons/{lesson}/", color_scheme="dark"), really=False)
    assert (printed["answers"], printed["ticks"]) == ([], 0)
    assert (printed["cut"], printed["controls"]) == ([], 0)
    assert len(printed["figures"]) == len(set(printed["figures"])) > 0
    assert {breaks for breaks, _ in printed["exercises"]} == {"avoid"}
    assert max(height for _, height in printed["exercises"]) < SHEET["height"]
    assert all(height > 70 for height in printed["room"])
    assert set(printed["schemes"]) <= {"light"}


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_prints_with_every_answer(visit, lesson):
    text = SOURCES[f"docs/lessons/{lesson}.md"]
    page = visit(f"lessons/{lesson}/?print=answers", width=320, color_scheme="dark")
    expect(page.get_by_label("Answers", exact=True)).to_be_checked()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    printed = print_out(page, really=False)
    for style, block in [("solution", "solution"), ("hint", "hint"), ("why", "choice")]:
        assert printed["answers"].count(style) == text.count(f"/// {block}")
    assert printed["ticks"] == text.count("/// choice | right")
    assert (printed["cut"], printed["controls"], printed["room"]) == ([], 0, [])


def test_a_teachers_copies_neither_show_nor_change_their_work(visit, address, axe):
    page = visit("lessons/margins/?print=worksheet")
    expect(page.get_by_role("button", name="Print")).to_be_visible()
    blank = print_out(page, really=False)
    assert page.evaluate("localStorage.length") == 0

    page.goto(address + "lessons/margins/")
    page.locator("[data-exercise=signed-distance]").get_by_role("textbox").fill("my guess")
    page.locator("[data-exercise=widest-bias]").get_by_role("textbox").fill("my_code = 1")
    choice = page.locator("[data-exercise=double-weights-only]")
    press(choice, "Hint")
    choice.locator("[data-right]").check()
    press(choice, "Check")
    page.goto(address + "teaching/")
    stored = page.evaluate("({ ...localStorage })")
    assert "my guess" in str(stored) and "my_code" in str(stored)

    page.get_by_role("row", name="3. Distance").get_by_role("link", name="Worksheet").click()
    answers = page.get_by_label("Answers", exact=True)
    answers.check()
    assert axe(page) == []
    page.reload()
    expect(answers).to_be_checked()
    expect(page).to_have_title("Distance and confidence - answers")
    assert print_out(page)["answers"].count("solution") == 4
    answers.uncheck()
    printed = print_out(page)
    assert printed["text"] == blank["text"] and "def widest_bias" in printed["text"]
    assert (printed["answers"], printed["ticks"]) == ([], 0)
    expect(page.locator("article :checked")).to_have_count(0)
    page.evaluate("scrollTo(0, 1e5); dispatchEvent(new Event('scroll'))")  # as if read to its end
    page.get_by_role("link", name="Back to Teaching").click()
    expect(page).to_have_url(address + "teaching/#worksheets")
    assert page.evaluate("({ ...localStorage })") == stored


def test_a_worksheet_can_be_only_the_exercises(visit):
    page = visit("lessons/line/?print=worksheet", before="print = () => { window.asked = true }")
    page.get_by_label("Only the exercises").check()
    press(page, "Print")
    assert page.evaluate("asked")
    printed = print_out(page)
    assert (len(printed["exercises"]), printed["figures"], printed["answers"]) == (5, [], [])
    assert printed["text"].startswith("The boundary is a line") and "Recap" not in printed["text"]


def test_only_answers_left_open_print_and_the_page_is_left_as_it_was(visit):
    page = visit("lessons/margins/")
    page.add_style_tag(content=LIKE_AN_OLDER_BROWSER)
    choice = page.locator("[data-exercise=double-weights-only]")
    press(choice, "Hint")
    press(choice, "Solution")
    page.get_by_text("How the library does it").first.click()
    printed = print_out(page)
    assert printed["answers"] == ["definition", *["why"] * 4, "hint", "solution"]
    assert printed["ticks"] == 1

    choice.get_by_text("The solution").click()
    states = "all => all.map(details => [details.open, details.className])"
    before = page.locator("details").evaluate_all(states)
    printed = print_out(page)
    assert (printed["answers"], printed["ticks"]) == (["definition", "hint"], 0)
    assert "A step of one unit along" in printed["text"]  # a folded proof
    assert page.locator("details").evaluate_all(states) == before


def test_what_the_reader_typed_prints_whole(visit):
    page = visit("lessons/line/")
    page.locator("[data-exercise=which-side]").get_by_role("textbox").fill("a\nb\nc\nd\nmy guess")
    exercise = page.locator("[data-exercise=boundary-x2]")
    exercise.scroll_into_view_if_needed()
    expect(exercise.locator(".prism-code-editor")).to_be_visible()
    code = "\n".join([f"total = {'1 + ' * 60}1", *(f"line_{n} = '<b>'" for n in range(30))])
    exercise.get_by_role("textbox").fill(code)
    printed = print_out(page)
    assert printed["text"].count(code) == printed["text"].count("line_29") == 1
    assert "my guess" in printed["text"]
    assert printed["cut"] == []
    expect(exercise.get_by_role("textbox")).to_have_value(code)
    expect(page.locator(".typed")).to_have_count(0)


def test_without_javascript_a_proof_prints_and_answers_do_not(visit):
    page = visit("lessons/margins/", java_script_enabled=False)
    page.emulate_media(media="print")
    expect(page.locator(ANSWERS).locator("visible=true")).to_have_count(0)
    assert "A step of one unit along" in page.locator("article").inner_text()
    assert page.locator(".prediction textarea").bounding_box()["height"] > 70


def test_a_lab_in_full_screen_goes_back_into_the_lesson_that_is_printed(visit):
    # A link is refused the whole screen, unless Playwright's own calls happen to pass for a click.
    refuse = "Element.prototype.requestFullscreen = () => Promise.reject(new TypeError())"
    page = visit("lessons/xor/#lab=beat_it&view=full&v=1", before=refuse)
    expect(page.get_by_role("dialog")).to_be_visible()
    print_out(page, really=False)
    assert page.locator("dialog[open]").count() == 0


def test_the_playground_prints_its_figure_without_its_controls(visit):
    printed = print_out(visit("playground/"), really=False)
    assert (len(printed["figures"]), printed["controls"]) == (1, 0)


@pytest.mark.parametrize("path", ["lessons/networks/", "notebooks/cancer-study/"])
def test_an_output_prints_unless_it_is_empty(visit, path):
    page = visit(path)
    page.emulate_media(media="print")
    for output in page.locator(".output").all():
        is_empty = not output.locator("pre").text_content() and not output.locator("img").count()
        expect(output).to_have_css("display", "none" if is_empty else "block")
