"""Your work: seeing it, saving it, loading it, and having the browser keep it."""

import json
import re

import pytest
from playwright.sync_api import expect

from support import PLAIN_HOST, blocks, press, run, wait_until_requests_stop
from work_files import VERSION_1, load, record, store, stored, upload, work_file

BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"
AGREE_TO_KEEP = """
Object.assign(navigator.storage ?? {}, {
  persisted: async () => "asked" in sessionStorage,
  persist: async () => Boolean(sessionStorage.asked = "yes"),
});
"""
REFUSE_TO_KEEP = "Object.assign(navigator.storage ?? {}, { persist: async () => false })"


def save_link(page):
    return page.get_by_role("link", name="Save my work")


def saved(page):
    with page.expect_download() as download:
        save_link(page).press("Enter")
    return download.value


def items_in(download):
    return json.loads(download.path().read_text(encoding="utf-8"))["items"]


def another_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    return tab


def predict(page, answer):
    exercise = page.locator("[data-exercise=which-side]")
    exercise.get_by_role("textbox").fill(answer)
    press(exercise, "Check")


def right_prediction(page):
    return page.locator("[data-exercise=which-side] textarea").get_attribute("data-right")


def test_the_list_and_the_link_follow_another_tab(visit, address):
    page = visit("work/")
    done, row = page.locator("[data-work=done]"), page.locator("[data-task=which-side]")
    expect(done.get_by_text("Nothing yet")).to_be_visible()
    expect(page.locator("[data-task]")).to_have_count(len(blocks("exercise")))
    assert items_in(saved(page)) == {}

    lesson = another_tab(page, row.get_by_role("link").evaluate("link => link.href"))
    expect(lesson.locator("[data-exercise]:target")).to_contain_text("Which side?")
    predict(lesson, "99")
    expect(row).to_have_text("Which side? begun")
    expect(done.get_by_text("Nothing yet")).to_be_hidden()
    predict(lesson, right_prediction(lesson))
    expect(row).to_have_text("Which side? passed")
    expect(done.get_by_role("status")).to_contain_text("You have passed 1 of")

    # "Save link as" takes the address at the menu, and fetches it once a dialog has closed.
    read = "url => fetch(url).then(reply => reply.json())"
    untouched = page.evaluate(read, save_link(page).get_attribute("href"))
    assert untouched["items"]["exercise:which-side"]["correct"]
    save_link(page).dispatch_event("contextmenu")
    taken = save_link(page).get_attribute("href")
    predict(lesson, "5")
    expect(save_link(page)).not_to_have_attribute("href", taken)
    assert page.evaluate(read, taken)["items"]["exercise:which-side"]["correct"]
    assert items_in(saved(page))["exercise:which-side"]["answer"] == "5"


def test_a_version_1_file_opens_whole_and_none_of_it_runs_unasked(visit, address):
    page = visit("work/")
    load(page, VERSION_1, "3 exercises, 1 example, 1 read lesson, the playground's points")
    assert items_in(saved(page)) == json.loads(VERSION_1.read_bytes())["items"]
    expect(page.get_by_label("Your name")).to_have_value("Zoë Ng")
    expect(page.locator("[data-path='lessons/probability/']")).to_contain_text("Read.")
    expect(page.locator("[data-points]")).to_have_text("3 points of your own.")
    expect(page.locator(".md-nav--primary .progress")).to_have_text("2/5")

    page.get_by_role("link", name="heights.py").click()
    example = page.locator("[data-example='line/heights']:target")
    expect(example.locator("[data-output]")).to_have_text("Run your code to see its output.")
    expect(page.locator("[data-exercise][data-state=passed]")).to_have_count(2)
    lab = page.locator("[data-exercise=class-one-below]")
    expect(lab.get_by_role("slider", name="w2")).to_have_value("-1")
    wait_until_requests_stop(page)
    assert not [url for url in page.requested if "worker" in url]
    assert run(example).strip() == "loaded 42"


def test_everything_stored_travels_on_plain_http_even_if_it_is_unknown(browser, address):
    items = {
        "exercise:which-side": {"version": 1, "answer": "0", "undo": "1"},
        "exercise:boundary-x2": {"version": 3, "answer": ["new"]},
        "exercise:since-removed": record(answer="\ud800 😀", colour="red"),
        "notes:line": {"hints": "many"},
        "__proto__": "not JSON",
    }
    with browser.new_context() as old, browser.new_context() as new:
        here, there = old.new_page(), new.new_page()
        for page in (here, there):
            page.goto(address.replace("127.0.0.1", PLAIN_HOST) + "work/")
        expect(here.locator("[data-work=keeping]")).to_contain_text("On plain http")
        store(here, {**items, "exercise:damaged": "{"})
        here.get_by_label("Your name").fill(" Ada / O'Neil ")
        download = saved(here)
        assert re.fullmatch(
            r"decision-boundaries-ada-o-neil-[\d-]{10}\.json", download.suggested_filename
        )
        load(there, download.path(), "3 items that only a later version")
        assert items_in(saved(there)) == {**items, "name": record(name="Ada / O'Neil")}
        assert there.evaluate("localStorage['decision-boundaries:__proto__']") == "not JSON"


def test_both_answers_stay_within_reach_and_loading_twice_changes_nothing(visit, address):
    lesson = visit("lessons/line/")
    predict(lesson, "99")
    page = another_tab(lesson, f"{address}work/")
    status = load(page, VERSION_1, "Both are kept")
    expect(status.get_by_role("link")).to_have_text(["Which side?"])
    once = stored(page)
    load(page, VERSION_1, "here already")
    assert stored(page) == once

    exercise = lesson.locator("[data-exercise=which-side]")
    expect(exercise).to_have_attribute("data-state", "passed")
    for answer in ("99", "7", "0"):
        press(exercise, "Undo")
        expect(exercise.get_by_role("textbox")).to_have_value(answer)
        expect(exercise).to_have_attribute("data-state", "open")


def test_a_file_is_read_however_an_editor_saved_it(visit):
    page = visit("work/")
    text = VERSION_1.read_text(encoding="utf-8").replace("\n", "\r\n")
    load(page, VERSION_1, "Loaded")
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        file = upload(f"\ufeff{text}".encode(encoding), f"{encoding}.txt")
        load(page, file, f"all the work in {encoding}.txt is here already")


def test_a_bad_file_is_told_why_and_changes_nothing(visit, tmp_path):
    page = visit("work/")
    store(page, {"exercise:which-side": record(answer="1")})
    before, whole = stored(page), VERSION_1.read_bytes()
    good = {"exercise:boundary-x2": record(passed=True)}
    bad_files = [
        (upload(b""), "is empty"),
        (upload(whole[:-40]), "damaged or was cut short"),
        (upload(whole.replace("ë".encode(), b"\xeb")), "damaged"),
        (work_file([]), "damaged"),
        (work_file(good, version="1"), "damaged"),
        (work_file({**good, "playground": record(earlier="a")}), "damaged"),
        (work_file({**good, "example:line/heights": None}), "damaged"),
        (work_file(good, version=2), "later version"),
        (upload(b'{"cells": [], "version": 1}'), "not a file that “Save my work” made"),
        (upload(b"\x89PNG\r\n"), "not a file that"),
    ]
    for number, (file, cause) in enumerate(bad_files):
        status = load(page, file | {"name": f"<i>{number}"}, f"<i>{number} was not loaded")
        expect(status).to_contain_text(cause)
    (tmp_path / "large.json").write_bytes(whole.ljust(20_000_001))
    load(page, tmp_path / "large.json", "over 20 MB")
    assert stored(page) == before


def test_a_full_storage_is_left_as_it_was(visit):
    page = visit("work/")
    store(
        page, {"exercise:a": record(answer="mine"), "example:big": record(answer="x" * 3_000_000)}
    )
    before = stored(page)
    items = {
        "exercise:a": record(answer="theirs"),
        "exercise:b": record(passed=True),
        "exercise:c": record(answer="y" * 3_000_000),
    }
    expect(load(page, work_file(items), "no room")).to_contain_text("nothing has changed")
    assert stored(page) == before


def test_blocked_storage_is_named_and_students_files_still_open(visit, axe):
    page = visit("work/", before=BLOCK_STORAGE)
    expect(save_link(page)).to_be_disabled()
    expect(page.locator("[data-work=keeping]")).to_contain_text("keeps none of your work")
    expect(load(page, VERSION_1, "was not loaded")).to_contain_text("blocking")
    page.get_by_label("Open students' files").set_input_files(VERSION_1)
    expect(page.get_by_role("rowheader", name="Zoë Ng")).to_be_visible()
    assert axe(page) == []


def test_answers_that_make_no_sense_break_no_page(visit, address):
    page = visit("work/")
    odd = ["null", '{"w1":"<img src=x>","b":1e99}', "[", "[1]"]
    items = {
        "exercise:class-one-below": record(answer=odd[0], earlier=odd[1:], hints=10**9),
        "playground": record(answer="points=<img src=x>&v=1", earlier=["%"]),
        "bookmark": record(lesson="javascript:alert(1)", section='"]'),
    }
    load(page, work_file(items), "Loaded")
    page.goto(address)
    expect(page.locator("[data-resume]")).to_have_text("Start lesson 1")
    page.goto(f"{address}playground/")
    expect(page.get_by_text("This link is damaged")).to_be_visible()
    page.goto(f"{address}lessons/line/")
    exercise = page.locator("[data-exercise=class-one-below]")
    for _ in odd[1:]:
        press(exercise, "Undo")
    press(exercise, "Check")
    expect(exercise).to_have_attribute("data-state", "failed")


def test_the_browser_is_asked_to_keep_work_once_an_exercise_is_passed(visit, address):
    page = visit("work/", before=AGREE_TO_KEEP)
    status = page.locator("[data-work=keeping]").get_by_role("status")
    expect(status).to_contain_text("has not agreed")
    page.goto(f"{address}lessons/line/#recap")
    predict(page, "99")
    assert not page.evaluate("navigator.storage.persisted()")
    predict(page, right_prediction(page))
    page.goto(f"{address}work/")
    expect(status).to_contain_text("has agreed")


@pytest.mark.parametrize(
    ("browser_says", "page_says"),
    [(AGREE_TO_KEEP, "has agreed"), (REFUSE_TO_KEEP, "was asked")],
    ids=["agrees", "refuses"],
)
def test_the_reader_can_ask_and_is_told_the_answer(visit, browser_says, page_says):
    keeping = visit("work/", before=browser_says).locator("[data-work=keeping]")
    press(keeping, "Ask the browser")
    expect(keeping.get_by_role("status")).to_contain_text(page_says)
    expect(keeping.locator(":focus")).to_be_visible()


def test_without_javascript_it_lists_the_exercises_and_says_what_is_missing(visit):
    page = visit("work/", java_script_enabled=False)
    expect(page.get_by_role("link", name="Which side?", exact=True)).to_be_visible()
    expect(page.get_by_text("Saving and loading need JavaScript")).to_be_visible()
    expect(page.locator("[data-work] :is(input, button, a[download]):visible")).to_have_count(0)
