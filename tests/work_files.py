"""Files of saved work, for the browser tests of "Your work"."""

import json

from playwright.sync_api import expect

from support import ROOT

# As the first release of the format wrote it. Every later release must open it, so never edit it.
VERSION_1 = ROOT / "tests/browser/saved-work-1.json"
PREFIX = "decision-boundaries:"


def upload(content, name="work.json"):
    return {"name": name, "mimeType": "application/json", "buffer": content}


def work_file(items, name="work.json", **fields):
    file = {"format": "decision-boundaries-work", "version": 1, "items": items, **fields}
    return upload(json.dumps(file).encode(), name)


def record(**fields):
    return {**fields, "version": 2}


def stored(page):
    """Each item's text, by its key."""
    everything = page.evaluate("({ ...localStorage })")
    return {key.removeprefix(PREFIX): text for key, text in everything.items() if PREFIX in key}


def store(page, items):
    for key, item in items.items():
        text = item if isinstance(item, str) else json.dumps(item)
        page.evaluate("item => localStorage.setItem(...item)", [PREFIX + key, text])


def load(page, file, says):
    page.get_by_label("Load work").set_input_files(file)
    status = page.locator("[data-work=file]").get_by_role("status")
    expect(status).to_contain_text(says)
    return status
