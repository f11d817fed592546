"""A reader's own table: its preview and choices, the ways in, and how long it is kept."""

import io
import re

import openpyxl
from playwright.sync_api import expect

from playground_steps import assert_the_script_agrees, open_table, settled, table
from support import PLAIN_HOST, press

MESSY = b"""Clinic visits

id;age;dose;sex;town;ill
1;23;1.200;f;York;no
2;<18;2.700;m;Bath;yes
3;31;950;m;York;no
4;52;3.900;f;Bath;yes
5;47;1.100;f;;yes
6;29;3.300;m;Bath;no
7;60;2.500;f;York;#NV
"""


def menu(page, name):
    return page.get_by_role("combobox", name=name, exact=True)


def expect_rows(page, count):
    expect(page.locator("output[name=rows]")).to_have_text(str(count), timeout=90_000)


def choices(page):
    return page.locator(".columns select, .columns input").evaluate_all(
        "all => all.map(one => [one.name, one.value, one.checked])"
    )


def sealed_tables(page):
    return page.evaluate("""async () => {
        const kept = await (await caches.open("decision-boundaries-tables")).matchAll();
        return Promise.all(kept.map(async (one) => (await one.text()).slice(0, 100)));
    }""")


def test_a_messy_table_is_fitted_once_all_is_chosen_and_then_outlasts_the_page(visit, address, axe):
    page = visit("playground/", width=375)
    needs = page.locator(".needs")
    open_table(page, MESSY)
    expect(needs).to_contain_text(
        "Choose the column that holds the class. It could be sex, town or ill."
    )
    expect(page.locator(".picture")).to_be_hidden()
    expect(page.get_by_role("alert")).to_be_empty()
    expect(menu(page, "Header")).to_have_value("3")
    expect(menu(page, "Kind of town")).to_have_value("categories")
    expect(page.locator(".first-rows tbody tr").nth(1)).to_have_text("41231.200fYorkno")

    menu(page, "Class").select_option("ill")
    expect(page.locator(".values bdi, .values span")).to_have_text(
        ["#NV", "1 row", "no", "3 rows", "yes", "3 rows"]
    )
    menu(page, "Counts as 1").select_option("yes")
    expect(menu(page, "Part of yes")).to_have_value("1")
    menu(page, "Part of no").focus()
    page.keyboard.press("End")
    page.keyboard.press("ArrowUp")
    expect(needs).to_contain_text("left out for “#NV”.")
    expect(page.locator(".values > li").nth(1)).to_have_attribute("data-part", "0")
    expect(menu(page, "Part of no")).to_be_focused()
    assert axe(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    press(page, "Leave the rest out")
    expect(needs).not_to_contain_text("#NV")
    press(page, "Leave that row out")
    expect(needs).not_to_contain_text("<18")
    expect_rows(page, 0)
    menu(page, "Decimal mark").select_option("comma")
    expect_rows(page, 5)
    expect(page.locator(".assumed")).to_contain_text("In dose, “1.200” is read as 1200.")
    expect(page.get_by_role("slider", name="Degree")).to_have_value("1")

    page.get_by_role("checkbox", name="town", exact=True).check()
    expect_rows(page, 4)
    page.get_by_text("3 rows left out").click()
    expect(page.locator(".reasons tbody tr")).to_have_text(
        ["5age: “<18” is not a number", "8town is empty", "10ill is “#NV”"]
    )
    menu(page, "Horizontal axis").select_option("dose")
    expect(menu(page, "Vertical axis")).to_have_value("1")
    page.get_by_role("slider", name="Degree").fill("2")
    page.wait_for_url(re.compile("degree=2"))
    before = settled(page), choices(page)

    open_table(page, b"a,b,c\n1,70 kg,no\n2,82 kg,yes\n", name="other.csv")
    expect(page.get_by_role("alert")).to_contain_text("other.csv was not opened.")
    assert (settled(page), choices(page)) == before
    for leave_and_return in (page.reload, lambda: (page.goto(address), page.go_back())):
        leave_and_return()
        expect_rows(page, 4)
        assert (settled(page), choices(page)) == before

    open_table(page, MESSY, name="again.csv")
    press(page, "Back to mine.csv")
    expect_rows(page, 4)
    assert choices(page) == before[1]

    open_table(page, table(20), rows=20, name="slip.csv")
    press(page, "Back to mine.csv")
    expect_rows(page, 4)

    page.goto(address)
    page.requested.clear()
    page.goto(address + "playground/#data=xor&degree=2&penalty=1&threshold=0.5&v=1")
    expect(menu(page, "Data").get_by_role("option", name="Your table")).to_be_enabled()
    expect(menu(page, "Data")).to_have_value("xor")
    assert not [url for url in page.requested if ".pack" in url]
    menu(page, "Data").select_option("table")
    expect_rows(page, 4)


def test_arrowing_through_one_axis_leaves_the_other_as_it_was(visit):
    page = visit("playground/")
    open_table(page, b"a,b,c,y\n1.5,7,2,0\n2.5,3,9,1\n4.5,8,4,1\n3.5,6,7,0\n12,24,22,1")
    press(page, "Leave the total out")
    expect_rows(page, 4)
    for other in ("a", "b"):
        menu(page, "Horizontal axis").press("ArrowDown")
        expect(menu(page, "Vertical axis").locator(":checked")).to_have_text(other)
    expect(menu(page, "Horizontal axis").locator(":checked")).to_have_text("c")


def test_an_answer_about_a_total_can_be_taken_back(visit):
    page = visit("playground/")
    open_table(page, b"a,b,y\n1.5,7,0\n2.5,3,1\n4.5,8,1\n3.5,6,0\n12,24,1")
    for answer, rows in [("Keep it as a point", 5), ("Leave the total out", 4)] * 2:
        press(page, answer)
        expect_rows(page, rows)
    expect(page.locator(".answered")).to_contain_text("Line 6 is left out as a total.")


def test_a_workbook_fetches_its_reader_and_a_keyboards_paste_counts_once(visit):
    page = visit("playground/")
    for rows in (30, 20):
        page.get_by_label("Paste cells").focus()
        page.keyboard.insert_text(table(rows).decode().replace(",", " "))
        expect_rows(page, rows)
        expect(page.get_by_label("Paste cells")).to_have_value("")
    shown = settled(page)
    assert not [url for url in page.requested if "-rest." in url]

    book = openpyxl.Workbook()
    book.active.append(["See the other sheets"])
    for name, rows in (("May", 24), ("June", 20)):
        sheet = book.create_sheet(name)
        for line in table(rows).decode().splitlines()[1:]:
            a, b, label = line.split(",")
            sheet.append([float(a), float(b), label])
    for name in ("Notes", "Sources"):
        book.create_sheet(name, 2).append(["No table"])
    book.save(saved := io.BytesIO())
    open_table(page, saved.getvalue(), rows=24, name="mine.xlsx")
    menu(page, "Counts as 1").select_option("no")
    expect(menu(page, "Part of no")).to_have_value("1")
    for name in ("Sources", "Notes"):
        menu(page, "Sheet").press("ArrowDown")
        expect(page.get_by_role("option", name=name)).to_be_disabled()
        expect(page.get_by_role("alert")).to_contain_text("That change was not made.")
    menu(page, "Sheet").press("ArrowDown")
    expect_rows(page, 20)
    assert settled(page) == shown

    menu(page, "Horizontal axis").select_option("1")
    expect(menu(page, "Vertical axis")).to_have_value("0")
    menu(page, "Sheet").select_option("May")
    expect_rows(page, 24)
    expect(menu(page, "Counts as 1")).to_have_value("no")
    expect(menu(page, "Vertical axis")).to_have_value("1")


def test_a_large_table_outlasts_a_reload_but_not_its_tab(visit, address, browser):
    header, *lines = table(60).splitlines()
    large = b"\n".join([header + b",note", *(line + b"," + b"x" * 100_000 for line in lines)])
    page = visit("playground/")
    open_table(page, large, rows=60)
    page.wait_for_function("sessionStorage['decision-boundaries:table']")
    page.reload()
    expect_rows(page, 60)

    other = page.context.new_page()
    page.close()
    other.goto(address + "playground/")
    expect_rows(other, 160)
    (left,) = sealed_tables(other)
    assert not left.isascii() and other.evaluate("sessionStorage.length") == 0
    other.clock.set_fixed_time(other.evaluate("Date.now()") / 1000 + 8 * 24 * 3600)
    other.reload()
    while sealed_tables(other):
        assert other.evaluate("performance.now()") < 30_000

    with browser.new_context() as context:
        plain = context.new_page()
        plain.goto(address.replace("127.0.0.1", PLAIN_HOST) + "playground/")
        expect_rows(plain, 160)
        open_table(plain, large, rows=60)
        expect(plain.locator(".unkept")).to_contain_text("a reload will close it")


def test_a_table_keeps_its_names_as_text_and_stays_out_of_links(visit, tmp_path):
    page = visit("playground/")
    names = ['<img src=x onerror="a()">', "'''\\\"\nprint(1/0) # $& é"]
    header = ",".join('"{}"'.format(name.replace('"', '""')) for name in [*names, "class"])
    open_table(page, table(60, header) + b"\n1,,no", rows=60)
    expect(page.locator(".left-out")).to_contain_text("1 left out")
    expect(page.locator("[data-panel=plane]")).to_contain_text(names[0])
    expect(page.locator("[data-panel=plane]")).to_contain_text("1050")
    assert f"features {names[0]!r} and {names[1]!r}" in assert_the_script_agrees(page, tmp_path)
    page.get_by_label("Counts as 1").select_option("no")
    expect(page.locator(".key")).to_contain_text("●yes▲no")
    page.get_by_role("slider", name="Threshold").fill("0.4")
    page.wait_for_url(re.compile(r"#data=moons&degree=1&penalty=0.1&threshold=0.4&v=1$"))
    assert "yes" not in page.evaluate("JSON.stringify(localStorage)")

    shown = settled(page)
    for content, cause in ((b"Dear diary", "not a table"), (bytes(30_000_001), "30 MB")):
        (tmp_path / "other.csv").write_bytes(content)
        page.get_by_label("Open a table").set_input_files(tmp_path / "other.csv")
        expect(page.get_by_role("alert")).to_contain_text(cause)
        assert settled(page) == shown

    expect(page.get_by_label("Counts as 1")).to_be_visible()
    page.evaluate("location.hash = 'data=ring&degree=2&penalty=0.1&threshold=0.5&v=1'")
    expect(page.get_by_label("Counts as 1")).to_be_hidden()


def test_pasting_dropping_and_other_encodings_give_the_same_fit(visit, axe):
    page, text = visit("playground/"), table(40, "größe,b,class").decode()

    def paste():
        page.evaluate("text => navigator.clipboard.writeText(text)", text.replace(",", "\t"))
        page.get_by_label("Paste cells").press("ControlOrMeta+v")

    def drop():
        make = (
            "text => { const d = new DataTransfer(); d.items.add(new File([text], 'a')); return d }"
        )
        page.dispatch_event(".picture", "drop", {"dataTransfer": page.evaluate_handle(make, text)})

    european = text.replace(",", ";").replace(".", ",")
    results = []
    for give in (
        paste,
        drop,
        lambda: open_table(page, european.encode("cp1252")),
        lambda: open_table(page, european.encode("utf-16")),
    ):
        page.get_by_label("Data", exact=True).select_option("xor")
        give()
        expect(page.locator("output[name=rows]")).to_have_text("40")
        results.append((settled(page), page.locator(".scaling").text_content()))
    assert results == results[:1] * 4 and "größe" in results[0][1] and axe(page) == []


def test_100_000_rows_are_fitted_in_full_and_a_long_fit_can_be_stopped(visit, tmp_path):
    page = visit("playground/")
    open_table(page, table(100_000), rows=100_000)
    assert_the_script_agrees(page, tmp_path)
    expect(page.locator(".left-out")).to_contain_text("at most 1,500 of each class are drawn")
    page.get_by_role("slider", name="Degree").fill("6")
    expect(page.get_by_role("progressbar")).to_be_visible()
    press(page, "Stop")
    expect(page.get_by_role("alert")).to_contain_text("Stopped")
    press(page, "Fit again")
    expect(page.locator("output[name=auc]")).to_have_text(re.compile(r"0\.9"), timeout=90_000)
