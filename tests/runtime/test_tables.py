"""Tables as people save them give the same rows as a clean one, or a question, and no guess."""

import base64
import io
import random

import numpy as np
import openpyxl
import pytest

from lessonkit.playground.requests import reply_to

HEADER = ["Größe (cm)", "weight", "ill"]
ROWS = [[1.5, 1200.25, "no"], [-2.25, 80.5, "yes"], [3.0, 0.125, "no"], [4.75, 15.0, "yes"]]
X, Y = [row[:2] for row in ROWS], [0, 1, 0, 1]


def text(delimiter=",", rows=(HEADER, *ROWS), cell=str):
    return "".join(delimiter.join(map(cell, row)) + "\n" for row in rows)


def workbook(**sheets):
    book = openpyxl.Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def reply(content, **picks):
    content = content.encode() if isinstance(content, str) else content
    encoded = base64.b64encode(content).decode()
    return reply_to({"action": "table", "content": encoded, "picks": picks})


def preview(content, **picks):
    return reply(content, **picks)["result"]["preview"]


def read(content, **picks):
    result = reply(content, **picks)["result"]
    assert result["preview"]["needs"] == []
    return result["rows"]


def asked(content, **picks):
    """What the page still needs. Nothing is fitted meanwhile."""
    result = reply(content, **picks)["result"]
    assert result["rows"] is None
    return " ".join(need["words"] for need in result["preview"]["needs"])


def remedy(content, **picks):
    first, *_ = preview(content, **picks)["needs"][0]["remedies"].values()
    return picks | first


def decimal_commas(value):
    return str(value).replace(".", ",")


CLEAN = text()
FORMS = {
    "clean": CLEAN,
    "tabs": text("\t"),
    "semicolons": text(";"),
    "semicolons and decimal commas": text(";", cell=decimal_commas),
    "tabs and decimal commas": text("\t", cell=decimal_commas),
    "quoted decimal commas": text(cell=lambda value: f'"{decimal_commas(value)}"'),
    "quotes": text(cell='"{}"'.format),
    "spaces round the commas": text(" , "),
    "spaces alone": text("   ", cell='"{}"'.format).replace('"1.5"', " 1.5").replace("\n", " \n"),
    "spaces and decimal commas": text(
        " ", rows=[['"Größe (cm)"', *HEADER[1:]], *ROWS], cell=decimal_commas
    ),
    "NumPy's savetxt": "# " + text(" ", rows=[['"Größe (cm)"', *HEADER[1:]], *ROWS]),
    "bars": text(" | ").replace("\n", " |\n"),
    "a workbook": workbook(only=[HEADER, *ROWS]),
    "a workbook's second sheet": workbook(
        notes=[["See over"]], data=[["Survey"], [], HEADER, *ROWS]
    ),
    "a row of groups": "Body,,Result\n" + CLEAN,
    "a note of two lines": text(rows=[[*HEADER, "note"], *([*r, f'"{r[0]}\nx, y"'] for r in ROWS)]),
    "thousands": CLEAN.replace("1200.25", '"1,200.25"'),
    "European thousands": text(";", cell=decimal_commas).replace("1200", "1.200"),
    "spaced thousands": text(";", cell=decimal_commas).replace("1200", "1\xa0200"),
    "a true minus and exponents": CLEAN.replace("-2.25", "−225E-2"),
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": text("\t").encode("utf-16"),
    "UTF-16, big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "blank rows": "\n" + CLEAN.replace("\n", "\n\n,,\n"),
    "trailing delimiters": CLEAN.replace("\n", ",,\n"),
    "trailing delimiters on the data alone": CLEAN.replace("\n", ",\n").replace(",\n", "\n", 1),
    "many trailing delimiters": CLEAN.replace("\n", ",,,,\n"),
    "R's row numbers": text("\t", rows=[HEADER, *([i, *r] for i, r in enumerate(ROWS, 1))]),
    "pandas' print": text(
        "  ", rows=[['"Größe (cm)"', *HEADER[1:]], *([i, *r] for i, r in enumerate(ROWS))]
    ),
    "a rare last column": CLEAN.replace("ill", "ill,note").replace("80.5,yes", "80.5,yes,late"),
    "a title": "Survey of 2026\n\n" + CLEAN,
    "a padded title": "Survey,,\n2026,,\n,,\n" + CLEAN,
    "a title with a comma": "Survey, 2026\n" + CLEAN,
    "a title with commas, set apart": "Survey, ward 3, final\n\n" + CLEAN,
    "Excel's sep line": "sep=;\n" + text(";"),
    "an ID column": text(rows=[["id", *HEADER], *([7 * i, *r] for i, r in enumerate(ROWS))]),
    "a pandas index": text(rows=[["", *HEADER], *([i, *r] for i, r in enumerate(ROWS))]),
    "the class first": text(rows=[[r[2], *r[:2]] for r in (HEADER, *ROWS)]),
    "mixed case": CLEAN.replace("yes", "YES", 1).replace("no", "No", 1),
    "M and B": CLEAN.replace("yes", "M", 1).replace("yes", "m").replace("no", "B"),
    "1 and 0": CLEAN.replace("yes", "1", 1).replace("yes", "1.0").replace("no", "0"),
    "true and false": CLEAN.replace("yes", "TRUE").replace("no", "FALSE"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_rows(form):
    rows = read(FORMS[form])
    assert (rows["X"], rows["y"], rows["axes"], rows["leftOut"]) == (X, Y, HEADER[:2], 0)


@pytest.mark.parametrize("above", ["", "Survey\n", "2026,,\n"])
def test_with_no_header_no_row_is_lost(above):
    rows = read(above + text(rows=ROWS))
    assert (rows["X"], rows["y"], rows["axes"]) == (X, Y, ["column 1", "column 2"])


def test_columns_named_by_numbers_and_one_odd_character():
    rows = read("2019,2020,ill\n" + text(rows=ROWS * 20).replace("-", "−", 1))
    assert (rows["X"], rows["axes"]) == (X * 20, ["2019", "2020"])


@pytest.mark.parametrize("second", [["cm", "kg", ""], ["cm", "m2", "yes/no"], HEADER, ["---"] * 3])
def test_a_row_of_units_or_the_header_again_is_left_out_and_listed(second):
    content = text(rows=[HEADER, second, *ROWS])
    assert (read(content)["X"], read(content)["axes"]) == (X, HEADER[:2])
    assert preview(content)["leftOut"] == [(2, "holds no numbers")]


@pytest.mark.parametrize(
    ("above", "axes"),
    [
        ("age,,ill\n", ["age", "column 2"]),
        ("age,,ill\nyears,kg,\n", ["age", "column 2"]),
        ("age,,ill,town\nyears,kg,y/n,name\n", ["age", "column 2"]),
        ("age,mass,,town\nyears,kg,y/n,name\n", ["age", "mass"]),
        (",Body,Result,\nage,mass,ill,town\n", ["age", "mass"]),
    ],
)
def test_a_header_may_lack_a_name(above, axes):
    rows = [[*row, "York"] for row in ROWS] if "town" in above else ROWS
    found = read(above + text(rows=rows))
    assert (found["X"], found["axes"]) == (X, axes)


@pytest.mark.parametrize("header", [[HEADER], []])
@pytest.mark.parametrize("gap", [",1,no", "NA,1,no", "1,?,yes", "1,1,", "NaN,nan,no", "1,k.A.,no"])
def test_a_row_with_a_gap_is_left_out_and_listed(header, gap):
    content = text(rows=[*header, [gap], *ROWS * 3, [gap]])
    rows = read(content)
    assert (rows["X"], rows["y"], rows["leftOut"]) == (X * 3, Y * 3, 2)
    assert [line - len(header) for line, _ in preview(content)["leftOut"]] == [1, 14]


def test_a_total_is_never_a_point():
    content = (
        "name,age,dose,passed\nAnn,23,1.5,0\nBob,45,2.7,1\nCy,31,1.2,0\nDi,52,3.9,1\n"
        "Total,151,9.3,2"
    )
    assert asked(content) == "In passed, choose class 1, class 0 or left out for “2”."
    values = [(v["written"], v["count"], v["part"]) for v in preview(content)["values"]]
    assert values == [("0", 2, "0"), ("1", 2, "1"), ("2", 1, "")]
    assert read(content, **remedy(content))["y"] == Y
    assert preview(content, **remedy(content))["leftOut"] == [(6, "passed is “2”")]


@pytest.mark.parametrize(("place", "line"), [(0, 2), (4, 6)])
@pytest.mark.parametrize("total", [[151, 9.3, 1], [37.75, 9.3, 0], [151.1, 2.3, 1]])
def test_a_total_with_a_class_is_asked_about(total, place, line):
    rows = [[23, 1.5, 0], [45, 2.7, 1], [31, 1.2, 0], [52, 3.9, 1]]
    content = text(rows=[HEADER, *rows[:place], total, *rows[place:]])
    assert asked(content).startswith(f"Line {line} looks like a total")
    assert read(content, **remedy(content))["X"] == [row[:2] for row in rows]
    assert [at for at, _ in preview(content, **remedy(content))["leftOut"]] == [line]
    keep = preview(content)["needs"][0]["remedies"]["Keep it as a point"]
    assert read(content, **keep)["X"][place] == total[:2]


def test_an_answer_about_a_total_is_shown_only_while_it_decides_the_row():
    content = "a,b,c,y\n1,7,2,0\n2,3,9,1\n6,8,4,1\n3,6,7,0\n12,24,,1"
    kept = {"totals": {"6": False}}
    [answer] = preview(content, **kept)["answered"]
    assert answer["words"] == "Line 6 is kept, though it looked like a total."
    assert preview(content, **kept, further=[2])["answered"] == []


def test_an_answer_about_a_total_stays_with_its_row():
    """Line 6 has the sum of c and the means of a and b. By chance, line 2 has the sum of d."""
    content = "a,b,c,d,y\n1,7,2,9,0\n2,3,9,1,1\n6,8,4,2,1\n3,6,7,3,0\n3,6,22,3,1"
    answer = remedy(content, across=0, up=1, further=[2])
    assert read(content, **answer | {"further": []})["y"] == [0, 1, 1, 0]
    assert preview(content, **answer | {"further": []})["leftOut"] == [(6, "a total")]
    assert asked(content, **answer | {"further": [3]}).startswith("Line 2 looks like a total")


@pytest.mark.parametrize(("real", "odd"), [("ja", "#NV"), ("ja", "-"), ("1", "NA"), ("1", "?")])
def test_two_unlike_values_are_not_taken_for_two_classes(real, odd):
    content = CLEAN.replace("yes", real).replace("no", odd)
    assert asked(content) and f"“{odd}”" in asked(content, label=2)
    assert read(content, **remedy(content, label=2, parts={real: "1"}))["y"] == Y


@pytest.mark.parametrize("stray", ["#NV", "-", "None", "Mean", "NA", "#DIV/0!"])
def test_no_unknown_value_becomes_class_0(stray):
    content = f"{CLEAN}9,9,{stray}\n"
    assert f"“{stray}”" in asked(content)
    parts = {"yes": "1", "no": "0"}
    assert asked(content, label=2, parts=parts).endswith(f"for “{stray}”.")
    assert read(content, **remedy(content, label=2, parts=parts))["y"] == Y
    assert read(content, label=2, parts=parts | {stray.lower(): "0"})["y"] == [*Y, 0]


def test_na_and_total_can_be_classes():
    rows = read(CLEAN.replace("no", "NA").replace("yes", "Total"))
    assert (rows["classes"], rows["y"]) == (["NA", "Total"], Y)


def test_an_empty_cell_can_be_a_class():
    content = CLEAN.replace("no", "")
    assert "Choose the column" in asked(content)
    assert asked(content, label=2).endswith("for “yes”.")
    assert read(content, label=2, parts={"yes": "1", "": "0"})["y"] == Y


@pytest.mark.parametrize("order", [[0, 1, 2], [2, 0, 1]])
def test_the_header_that_pandas_writes_is_no_point(order):
    rows = [[[*x, k][place] for place in order] for x, k in zip(X, Y, strict=True)]
    content = "0,1,2\n" + text(rows=rows)
    assert (read(content)["X"], read(content)["y"]) == (X, Y)
    assert "Line 1 is the header." in preview(content)["assumed"]
    assert preview(content, header=0)["rowCount"] == 5


def test_a_first_row_that_happens_to_count_up_is_a_point():
    assert read("1,2,no\n" + text(rows=ROWS))["X"] == [[1, 2], *X]


@pytest.mark.parametrize(("header", "where"), [("age,dose,y\n", "2, age"), ("", "1, column 1")])
def test_a_first_row_of_bounds_does_not_vanish(header, where):
    content = header + "<18,<0.1,no\n45,2.7,yes\n31,1.2,no\n52,3.9,yes"
    assert asked(content).startswith(f"Line {where}: “<18” is not a number.")
    rows = read(content, **remedy(content))
    assert (rows["X"], rows["leftOut"]) == ([[45, 2.7], [31, 1.2], [52, 3.9]], 1)


def test_percentages_and_shares_are_not_mixed():
    content = "a,rate,y\n5,50%,no\n2,0.45,yes\n7,30%,no\n4,20%,yes\n"
    assert asked(content).startswith("Line 3, rate: “0.45” has no %")
    alike = content.replace("0.45", "45%")
    assert [rate for _, rate in read(alike)["X"]] == [50, 45, 30, 20]
    assert "In rate, “50%” is read as 50." in preview(alike)["assumed"]


def test_no_other_column_decides_a_decimal_mark():
    content = "Umsatz;Alter;Datum;Kauf\n1.200;23;10.02;nein\n15.300;45;11.02;ja\n950;31;12.02;nein"
    question = "Line 2, Umsatz: “1.200” could be 1.2 or 1200. Choose the decimal mark."
    assert asked(content) == question
    assert read(content, mark=",", up=2)["X"] == [[1200, 10.02], [15300, 11.02], [950, 12.02]]
    assert [x for x, _ in read(content, mark=".")["X"]] == [1.2, 15.3, 950]
    assert read(content, across=1, up=2)["X"][0] == [23, 10.02]
    assert read(content.replace("950", "950,5"))["X"][0] == [1200, 23]


def test_a_decimal_comma_between_commas_puts_other_columns_in_doubt():
    content = 'sales,age,y\n1.200,"23,5",no\n15.300,"45,1",yes\n950,"31,2",no\n'
    assert "“1.200” could be 1.2 or 1200" in asked(content)


def test_one_example_stands_for_all_columns_that_are_written_alike():
    assumed = preview(FORMS["semicolons and decimal commas"])["assumed"]
    assert [words for words in assumed if "read as" in words] == [
        "In Größe (cm), “1,5” is read as 1.5."
    ]


def test_three_decimals_are_no_doubt_between_commas_or_in_a_workbook():
    rows = [[1.234, 5, "no"], [2.125, 7, "yes"], [3.375, 2, "no"]]
    assert read(text(rows=rows))["X"][0] == read(workbook(only=rows))["X"][0] == [1.234, 5]
    assert "decimal mark" in asked(text(rows=rows, cell=lambda v: f'"{decimal_commas(v)}"'))


@pytest.mark.parametrize(
    "others", [["f", "f", "m", "m"] * 2, ["late", "", "", "moved", "", "", "", ""]]
)
@pytest.mark.parametrize("stray", ["", "1,1,NA,\n"])
def test_no_outcome_is_picked_by_luck(others, stray):
    rows = ([*row, other] for row, other in zip(ROWS * 2, others, strict=True))
    content = text(rows=[[*HEADER, "other"], *rows]).replace("1.5", "7").replace("80.5", "8", 1)
    assert asked(content + stray).endswith("holds the class. It could be ill or other.")
    assert read(content, label=2)["y"] == Y * 2


def test_a_lopsided_rating_is_no_rival_to_the_outcome():
    ratings = [5] * 9 + [4] * 7 + [3] * 3 + [1]
    rows = ([*row, rating] for row, rating in zip(ROWS * 5, ratings, strict=True))
    assert read(text(rows=[[*HEADER, "stars"], *rows]))["y"] == Y * 5


def test_an_outcome_with_many_gaps_is_still_a_rival():
    rows = ([n / 7, n * n, [0, 1, "NA"][n % 3], "fm"[n % 2]] for n in range(60))
    assert asked(text(rows=[[*HEADER, "sex"], *rows])).endswith("It could be ill or sex.")


@pytest.mark.parametrize("zeros", [1, 2, 5])
@pytest.mark.parametrize(
    ("zero", "one", "why"),
    [
        ("Nein", "Ja", "“Nein” starts with n, like “no”"),
        ("normal", "abnormal", "“normal” starts with n, like “no”"),
        ("not ill", "ill", "“not ill” starts with n, like “no”"),
        ("no", "yes", "it is later in the alphabet"),
        ("FALSE", "TRUE", "it is later in the alphabet"),
        ("<=50K", ">50K", "it is later in the alphabet"),
        ("-", "+", "“-” looks like “no”"),
        ("-ve", "+ve", "“-ve” looks like “no”"),
        ("✗", "✓", "“✗” looks like “no”"),
        ("2", "10", "it is the larger"),
        ("-1", "1", "it is the larger"),
    ],
)
def test_class_1_is_assumed_for_a_reason_that_is_shown(zero, one, why, zeros):
    rows = [[n / 2, n * n, k] for n, k in enumerate([one, one] + [zero] * zeros)]
    content = text(rows=[HEADER, *rows])
    assert read(content)["classes"] == [zero, one]
    assert f"“{one}” counts as 1, as {why}." in preview(content)["assumed"]
    swapped = read(content, label=2, parts={zero.lower(): "1", one.lower(): "0"})
    assert swapped["classes"] == [one, zero]


def test_the_class_is_on_no_axis_and_no_column_on_both():
    content = "grade,height,weight,ill\n1,170,60,no\n3,180,75,yes\n1,165,58,no\n2,175,80,yes\n"
    picks = {"label": 0, "parts": {"1": "0", "2": "1", "3": "1"}}
    for axes in ({}, {"across": 0, "up": 1}, {"across": 1, "up": 1}):
        assert sorted(read(content, **picks, **axes)["axes"]) == ["height", "weight"]


@pytest.mark.parametrize(
    "ids",
    [
        range(40),
        range(892, 932),
        map(float, range(40)),
        [n * 17 % 40 for n in range(40)],
        [n**5 % 99991 for n in range(40)],
    ],
)
def test_an_id_is_no_axis(ids):
    rows = ([n, *row] for n, row in zip(ids, ROWS * 10, strict=True))
    assert read(text(rows=[["Unnamed: 0", *HEADER], *rows]))["axes"] == HEADER[:2]


def test_row_numbers_are_an_axis_only_for_want_of_another_and_the_page_says_so():
    content = text(rows=[["PassengerId", *HEADER[1:]], *([n, *r[1:]] for n, r in enumerate(ROWS))])
    assert read(content)["axes"] == ["PassengerId", "weight"]
    assert "“PassengerId” looks like row numbers" in preview(content)["assumed"][-1]
    assert "row numbers" not in str(preview(content, across=0)["assumed"])


def test_further_columns_are_numbers_or_sorted_levels_of_the_rows_that_are_kept():
    extra = [["town", "floor"], ["York", 10], ["bath", 2], ["york", 2.5], ["Bath", 2], ["Ely", ""]]
    rows = [HEADER, *ROWS, [8, 9, "no"]]
    content = text(rows=[a + b for a, b in zip(rows, extra, strict=True)])

    def further(**picks):
        columns = read(content, label=2, further=[0, 2, 3, 4], **picks)["further"]
        return [
            (c["name"], c["levels"], np.frombuffer(base64.b64decode(c["values"]), "<f8").tolist())
            for c in columns
        ]

    assert further() == [("town", ["bath", "York"], [1, 0, 1, 0]), ("floor", None, [10, 2, 2.5, 2])]
    assert further(kinds={"4": "categories"})[1] == ("floor", ["2", "2.5", "10"], [2, 0, 1, 0])
    assert preview(content, label=2, further=[4])["leftOut"] == [(6, "floor is empty")]


def test_the_limits_on_further_columns_and_levels():
    rows = [[f"n{n}", n % 2, *(n * k / 7 for k in range(1, 64))] for n in range(31)]
    content = text(rows=rows)
    assert preview(content)["columns"][0]["barred"] == "over 30 categories"
    assert not preview(text(rows=rows[:30]))["columns"][0]["barred"]
    assert len(read(content, further=[*range(64)])["further"]) == 60
    assert "the limit is 60" in asked(content, further=[*range(65)])


def test_the_reader_picks_the_header_and_the_sheet():
    assert read("a,b,c\n" + CLEAN, header=2)["axes"] == HEADER[:2]
    book = workbook(first=[HEADER, *ROWS], second=[["a", "a", "c"], *ROWS])
    assert "The table is on the sheet “first”." in preview(book)["assumed"]
    assert read(book, sheet=1, header=1)["axes"] == ["a (1)", "a (2)"]


@pytest.mark.parametrize(
    ("content", "question"),
    [
        (CLEAN.replace("80.5", "80 kg"), "Line 3, weight: “80 kg” is not a number"),
        (CLEAN.replace("80.5", "1e200"), "Line 3, weight: “1e200” is too large"),
        (CLEAN.replace("80.5", "80,5"), "Line 3 has 4 cells, but the table has 3 columns"),
        (text(";").replace("80.5", "80,5"), "Line 3, weight: “80,5” has another decimal mark"),
        (CLEAN.replace("-2.25,", ""), "Line 3 has 2 cells"),
        ("a b c\n" + text(" ", ROWS).replace("80.5", ""), "Line 3 has 2 cells"),
    ],
)
def test_a_cell_that_cannot_be_read_is_named_and_its_row_can_be_left_out(content, question):
    assert asked(content).startswith(question)
    assert read(content, **remedy(content))["X"] == [X[0], *X[2:]]


def test_a_class_with_no_complete_row_is_named():
    assert "class 1, “yes”, is left out" in asked(CLEAN.replace("80.5", "").replace("15.0", ""))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "This is empty."),
        (" \n,,\n", "This is empty."),
        (workbook(only=[]), "This is empty."),
        ("a,b,c\n", "a header, but no rows"),
        ("Survey\n\na,b,c\n", "a header, but no rows"),
        ("a,b,c\n1,2,no\n", "only one row"),
        (CLEAN.replace("no", "yes"), "ill has only one class"),
        ("a,b,c\n1,2,\n3,4,\n", "c is empty"),
        ("a,b,c\nx,y,no\nz,w,yes\n", "two columns of numbers"),
        ("age,mass,c\n23,70 kg,no\n45,82 kg,yes\n", "Line 2, mass: “70 kg” is not a number"),
        (text(rows=[[f"{n} kg", n * n, n % 2] for n in range(40)]), "“0 kg” is not a number"),
        ("a,b\n1,no\n2,yes\n", "at least three columns"),
        ("Dear diary.\nNothing happened.\n", "not a table"),
        (b"PK\x03\x04" + bytes(range(256)), "not an .xlsx workbook"),
        (b"\xd0\xcf\x11\xe0" + bytes(range(256)), "CSV UTF-8"),
        (text(";", [["Возраст", "Доза", "Исход"], *ROWS]).encode("cp1251"), "CSV UTF-8"),
        (text(",", [["年齢", "体重", "結果"], *ROWS]).encode("cp932"), "CSV UTF-8"),
        ("a,b,c\n1,5,2,5,yes\n3,5,4,5,no\n", "Line 2 has 5 cells"),
        ('a,b,c,d\n1,2,no,"big\n3,4,yes,5"\n5,6,yes,x\n', "Line 2 opens a quote"),
        (CLEAN + '1,2,"no\n' + text(rows=ROWS), "Line 6 opens a quote"),
        (CLEAN + '1,2,"no\n' + text(rows=ROWS) * 3000, "Line 6 opens a quote"),
        (text(rows=[[n, n * 2, n * 3] for n in range(200)]), "No column holds classes"),
        ("1,2,0\n" * 200_100, "200,000 rows"),
        (text(rows=[[0.5] * 1001] * 3), "1,000 columns"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_unusable_file_is_refused_for_its_real_cause(content, cause):
    assert cause in reply(content)["error"]


def test_damage_never_crashes_the_reader():
    rng = random.Random(0)
    for _ in range(600):
        cells = list(rng.choice([form for form in FORMS.values() if isinstance(form, str)]))
        for _ in range(rng.randint(1, 12)):
            cells[rng.randrange(len(cells))] = rng.choice(["", ",", ";", '"', "\n", "x", "7", "."])
        picks = rng.choice([{}, {"label": 2, "further": [0, 3]}, {"header": rng.randrange(4)}])
        got = reply("".join(cells), **picks)
        if "error" in got:
            assert got["error"].endswith((".", "?"))
        elif rows := got["result"]["rows"]:
            assert len(rows["X"]) + rows["leftOut"] == got["result"]["preview"]["rowCount"]
        else:
            assert got["result"]["preview"]["needs"]
