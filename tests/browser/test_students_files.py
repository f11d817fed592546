"""A teacher opens students' files."""

from playwright.sync_api import expect

from support import LESSONS, blocks, press
from work_files import VERSION_1, record, store, stored, upload, work_file

SIDEWAYS = "element => element.scrollWidth - element.clientWidth"


def open_files(page, files, says):
    page.get_by_label("Open students' files").set_input_files(files)
    status = page.locator("[data-work=classroom]").get_by_role("status")
    expect(status).to_contain_text(says)
    return status


def choose(page, menu, label):
    page.get_by_role("combobox", name=menu).select_option(label=label)


def row_of(page, name):
    return page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=name, exact=True))


def test_a_whole_class_opens_despite_one_bad_file_and_fits_any_screen(visit, axe):
    page = visit("work/", width=1366)
    store(page, {"exercise:which-side": record(answer="the teacher's")})
    before, ids = stored(page), [block.argument for block in blocks("exercise")]
    passed = record(answer="x" * 300, passed=True, correct=True)
    files = [
        work_file({f"exercise:{id}": passed for id in ids[: 2 * n]}, f"pupil {n}.json")
        for n in range(30, 0, -1)
    ]
    files.insert(7, upload(b"a,b\n1,2", "marks.csv"))
    status = open_files(page, files, "Opened 30 of 31 files")
    expect(status).to_contain_text("marks.csv was not opened. It is not a file that")
    expect(page.locator("tbody th")).to_have_text([f"pupil {n}" for n in range(1, 31)])
    cells = row_of(page, "pupil 7").get_by_role("cell")
    expect(cells).to_have_count(1 + len(LESSONS))
    expect(cells.first).to_have_accessible_name(f"14 of {len(ids)}")
    assert page.locator("[data-passes]").evaluate(SIDEWAYS) == 0

    page.set_viewport_size({"width": 320, "height": 640})
    assert page.locator("html").evaluate(SIDEWAYS) == 0
    choose(page, "Lesson", "2. The boundary is a line")
    page.locator("summary", has_text="The height of the line").click()
    expect(page.locator("[data-answers] pre").first).to_be_visible()
    assert page.locator("html").evaluate(SIDEWAYS) == 0
    assert axe(page) == []
    assert stored(page) == before
    expect(page.locator("[data-task][data-outcome=passed]")).to_have_count(0)


def test_each_kind_of_answer_is_readable_and_stays_text(visit, address):
    page = visit("lessons/rings/")
    exercise = page.locator("[data-exercise]:has(.choice msup)").first
    exercise.locator(".choice:has(label msup) input").first.check()
    choice = {key: text for key, text in stored(page).items() if key.startswith("exercise:")}
    page.goto(f"{address}work/")
    later = {"exercise:which-side": {"version": 3}, "name": record(name="<i>Al</i>")}
    files = [upload(VERSION_1.read_bytes()), work_file(choice | later)]
    open_files(page, files, "Opened 2 files")
    answers = page.locator("[data-answers]")

    choose(page, "Student", "<i>Al</i>")
    expect(answers.locator("li math :is(msup, msubsup)")).to_be_visible()
    expect(answers).to_contain_text("<i>Al</i> saved by a later version")

    choose(page, "Student", "Zoë Ng")
    expect(answers).to_contain_text("w1 = 1, w2 = −1, b = 2")
    code = answers.get_by_role("listitem").filter(has_text="# <b>x₂</b>")
    expect(code).to_contain_text("Zoë Ng passed, 1 hint")
    code.get_by_text("1 earlier answer").press("Enter")
    expect(code.locator("details pre")).to_contain_text("return 0")
    choose(page, "Lesson", "2. The boundary is a line")
    outcomes = ["2 of 5", "passed", "passed", "begun", "not begun", "not begun"]
    expect(row_of(page, "Zoë Ng").locator(".spoken")).to_have_text(outcomes)


def test_a_file_opened_twice_counts_once_and_a_name_used_twice_is_told_apart(visit):
    page = visit("work/")
    open_files(page, VERSION_1, "Opened 1 file.")
    again = upload(VERSION_1.read_bytes(), "copy.json")
    namesake = work_file({"name": record(name="Zoë Ng")}, "other.json")
    status = open_files(page, [again, namesake], "Opened 1 of 2 files, making 2 in all.")
    expect(status).to_contain_text("copy.json is already open, as Zoë Ng.")
    expect(page.locator("tbody th")).to_have_text(["Zoë Ng", "Zoë Ng (2)"])
    expect(page.locator("[data-sources] li")).to_contain_text(["Jan 2027", "other.json"])

    choose(page, "Student", "Zoë Ng")
    press(page, "Close this file")
    expect(page.locator("tbody th")).to_have_text(["Zoë Ng (2)"])
    press(page, "Close all files")
    expect(page.get_by_role("table")).to_have_count(0)
    expect(page.get_by_label("Open students' files")).to_be_focused()
