"""What commit 42be176 stored and linked to still opens whole.

The file beside this one was written by that commit's own pages, with every exercise answered.
"""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lessonkit.source.addresses import address_of
from support import blocks, press

WRITTEN = json.loads(Path(__file__).with_name("stored-by-0.1.0.json").read_text(encoding="utf-8"))
RESTORE = f"""if (location.host && !localStorage.length) {{
    Object.assign(localStorage, {json.dumps(WRITTEN["storage"])});
}}"""
SETTINGS = """box => Object.fromEntries(
    [...box.querySelectorAll("[data-control]")].map((one) => [one.dataset.control, +one.value]))"""


def records(kind):
    start = f"decision-boundaries:{kind}:"
    stored = WRITTEN["storage"]
    return {k.removeprefix(start): json.loads(stored[k]) for k in stored if k.startswith(start)}


def expect_as_it_was(box, record):
    expect(box.locator(".hint:visible")).to_have_count(record["hints"])
    if box.get_by_role("textbox").count():
        expect(box.get_by_role("textbox")).to_have_value(record["answer"])
        press(box, "Undo")
        expect(box.get_by_role("textbox")).to_have_value(record["undo"])
        return
    if box.locator("[data-control]").count():
        assert box.evaluate(SETTINGS) == json.loads(record["answer"])
    else:
        expect(box.locator("[data-right]")).to_be_checked()
    expect(box).to_have_attribute("data-state", "passed")
    press(box, "Check")
    expect(box).to_have_attribute("data-state", "passed")


def test_every_answer_and_edited_example_opens(visit, address):
    page, exercises, examples = visit("", before=RESTORE), records("exercise"), records("example")
    homes = {block.argument: address_of(block.place.path) for block in blocks("exercise")}
    for home in sorted({homes[name] for name in exercises}):
        page.goto(address + home)
        for name in (name for name in exercises if homes[name] == home):
            expect_as_it_was(page.locator(f"[data-exercise={name}]"), exercises[name])
        for name in list(examples):
            if (example := page.locator(f"[data-example='{name}']")).count():
                expect(example.locator("textarea")).to_have_value(examples.pop(name)["answer"])
    assert len(exercises) > 40 and examples == {}


def test_both_sets_of_points_open(visit):
    page = visit("playground/", before=RESTORE)
    expect(page.locator("output[name=rows]")).to_have_text("2")
    press(page, "Undo")
    expect(page.locator("output[name=rows]")).to_have_text("3")


@pytest.mark.parametrize(("link", "rows"), WRITTEN["links"])
def test_a_link_opens_and_is_copied_as_it_was(visit, link, rows):
    page = visit(f"playground/#{link}")
    expect(page.locator("output[name=rows]")).to_have_text(str(rows))
    press(page, "Copy link")
    expect(page.locator(".shared")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()").endswith(f"#{link}")
