"""The playground's slice, report and other models, and the scripts that must agree with them."""

import re

import numpy as np
from playwright.sync_api import expect

from boundaries import sigmoid
from playground_steps import (
    assert_the_script_agrees,
    open_table,
    printed_by_the_script,
    settled,
    table,
)
from support import press

SETTINGS = "data=moons&degree=3&penalty=0.1&threshold=0.5"
MARKUP = "<b>größe</b> '''\\"


def shop(rows=400):
    rng = np.random.default_rng(0)
    age, visits, income = rng.normal([[45], [9], [50_000]], [[12], [2], [15_000]], (3, rows))
    region = rng.choice(["east", "north", MARKUP], rows, p=[0.25, 0.5, 0.25])
    z = 0.06 * (age - 45) + 0.4 * (visits - 9) + 8e-5 * (income - 50_000) + (region == "east")
    bought = (rng.random(rows) < sigmoid(z)).astype(int)
    refund = 10 * bought + rng.random(rows)
    lines = [
        "{:.1f},{:.2f},{:.0f},{},{:.2f},{}".format(*row)
        for row in zip(age, visits, income, region, refund, bought, strict=True)
    ]
    return "\n".join(["age,visits,income,region,refund,bought", *lines]).encode()


def report_of(page):
    settled(page)
    report = page.get_by_role("region", name="Report")
    expect(report).to_have_attribute("aria-busy", "false", timeout=90_000)
    return report


def assert_the_report_agrees(page, folder):
    report, printed = report_of(page), assert_the_script_agrees(page, folder)
    held_out, crossed = report.locator("dd").all_text_contents()
    assert f"\nauc {held_out}\n" in printed and f"\ncross-validated auc {crossed}\n" in printed
    sentences = ".about-folds, .remarks li, .about-weights, td bdi, td small"
    for text in report.locator(sentences).all_text_contents():
        # The script escapes any letter that its console lacks.
        for words in re.findall(r"[ -~]+", text.replace("−", "-")):
            assert words in printed
    return report


def test_further_columns_give_a_slice_and_a_report_that_the_script_shares(visit, axe, tmp_path):
    page = visit("playground/")
    open_table(page, shop(), rows=400)
    on_two = settled(page)
    page.get_by_label("Model", exact=True).select_option("tree")
    for name in ("income", "region"):
        page.get_by_role("checkbox", name=name, exact=True).check()
    label = page.locator(".slice-label")
    expect(label).to_contain_text(re.compile(r"A slice at income = \d+, region = north"))
    expect(page.get_by_label("Model", exact=True)).to_have_value("")
    expect(page.get_by_role("option", name="Decision tree (two columns only)")).to_be_disabled()
    report = assert_the_report_agrees(page, tmp_path)
    assert float(settled(page)["auc"]) > float(on_two["auc"])
    expect(report).to_contain_text(f"{MARKUP}, against north")
    expect(report).to_contain_text("no intervals, because the penalty")
    press(page, "Drop the penalty")
    expect(report).to_contain_text("The 95% intervals")
    assert_the_report_agrees(page, tmp_path)
    assert axe(page) == []

    counts, boundary = settled(page), page.locator("[data-panel=plane] .boundary")
    lines = {boundary.get_attribute("d")}
    page.get_by_label("Slice at income").fill("80")
    lines.add(boundary.get_attribute("d"))
    page.get_by_label("Slice at region").select_option(label="east")
    lines.add(boundary.get_attribute("d"))
    expect(label).to_contain_text("region = east")
    assert len(lines) == 3 and settled(page) == counts
    moved = label.text_content()
    page.reload()
    expect(label).to_have_text(moved, timeout=90_000)
    assert "slice at region = east" in assert_the_script_agrees(page, tmp_path)

    page.get_by_role("checkbox", name="refund").check()
    expect(page.get_by_role("alert")).to_contain_text("separated by “refund”")
    expect(report).to_be_hidden()
    press(page, "Add a penalty")
    expect(report).to_contain_text("By itself, “refund” (AUC 1.000)")
    expect(label).to_contain_text("region = east")

    open_table(page, shop(300), rows=300, name="other.csv")
    page.get_by_role("checkbox", name="region", exact=True).check()
    expect(label).to_contain_text("region = north")
    press(page, "Back to mine.csv")
    expect(label).to_contain_text("region = east")


def test_a_report_that_goes_takes_the_reader_to_the_reason(visit):
    page = visit("playground/#data=clusters&degree=1&penalty=1&threshold=0.5&v=1", width=375)
    press(page, "Show the report")
    report_of(page).focus()
    page.get_by_role("slider", name="Penalty").evaluate(
        "slider => { slider.value = 0; slider.dispatchEvent(new Event('input', {bubbles: true})) }"
    )
    expect(page.locator(".foot")).to_be_focused()
    expect(page.get_by_role("alert")).to_be_in_viewport()
    page.evaluate("scrollTo(0, 1e5)")
    expect(page.get_by_role("alert")).to_be_in_viewport()


def test_each_other_model_has_a_setting_a_link_and_a_script(visit, tmp_path):
    page = visit(f"playground/#{SETTINGS}&model=tree&setting=2&v=2")
    menu = page.get_by_label("Model", exact=True)
    expect(menu).to_have_value("tree")
    expect(page.get_by_role("slider", name="Depth")).to_have_attribute("aria-valuetext", "2")
    for model, slider, setting in (
        ("tree", "Depth", "3"),
        ("neighbours", "Neighbours", "5"),
        ("network", "Units", "3"),
        ("margin", "Penalty", "1"),
    ):
        menu.select_option(model)
        page.get_by_role("slider", name=slider).fill("2")
        expect(page.get_by_role("slider")).to_have_count(2)  # with the threshold
        page.wait_for_url(re.compile(f"#{SETTINGS}&model={model}&setting={setting}&v=2$"))
        assert_the_report_agrees(page, tmp_path)
        assert float(settled(page)["accuracy"]) > 0.75
    assert settled(page)["loss"] == "undefined"
    expect(page.locator(".lab-note")).to_contain_text("not probabilities")

    page.evaluate(f"location.hash = '{SETTINGS}&v=1'")
    expect(menu).to_have_value("")
    expect(page.get_by_role("slider", name="Degree")).to_be_visible()
    press(page, "Show the report")
    assert_the_report_agrees(page, tmp_path)

    open_table(page, table(2001), rows=2001)
    menu.select_option("network")
    expect(page.get_by_role("alert")).to_contain_text("up to 2,000 rows")
    assert settled(page)["accuracy"] == "–"


def test_the_page_and_the_script_agree_on_ties_separation_and_few_rows(visit, tmp_path):
    page = visit("playground/")
    assert_the_script_agrees(page, tmp_path)  # its AUC is 393/400, on a rounding tie
    expect(page.get_by_label("Held-out accuracy")).to_be_visible()

    settings = "degree=1&penalty=0&threshold=0.5"
    page.evaluate(f"location.hash = 'data=clusters&{settings}&v=1'")
    expect(page.get_by_role("alert")).to_contain_text("no best fit")
    assert "no best fit" in printed_by_the_script(page, tmp_path)

    # Every score is 0, but for rounding noise.
    corners = "0.1_0.1_0_0.7_0.7_0_0.1_0.7_1_0.7_0.1_1"
    page.evaluate(f"location.hash = 'data=xor&{settings}&points={corners}&v=1'")
    expect(page.locator("output[name=auc]")).to_have_text("0.500", timeout=90_000)
    assert_the_script_agrees(page, tmp_path)
    expect(page.get_by_label("Accuracy, all rows")).to_have_text("0.500")
    expect(page.get_by_label("Held-out accuracy")).to_have_count(0)

    press(page, "Remove all")
    assert "needs points of both classes" in printed_by_the_script(page, tmp_path)
