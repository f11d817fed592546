"""What the playground's browser tests do again and again."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from boundaries.data import moons
from support import readouts


def settled(page):
    lab = page.locator("[data-playground]")
    expect(lab).not_to_have_class(re.compile("stale"))
    expect(lab).not_to_have_attribute("aria-busy", "true")
    return readouts(lab)


def open_table(page, content, rows=None, name="mine.csv"):
    file = {"name": name, "mimeType": "text/csv", "buffer": content}
    page.get_by_label("Open a table").set_input_files(file)
    if rows:
        expect(page.locator("output[name=rows]")).to_have_text(str(rows), timeout=90_000)


def table(rows, header="a,b,class"):
    X, y = moons(rows, noise=0.4)
    lines = [
        f"{1000 + 50 * p},{q / 1000},{'yes' if k else 'no'}" for (p, q), k in zip(X, y, strict=True)
    ]
    return "\n".join([header, *lines]).encode()


def printed_by_the_script(page, folder):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download Python").click()
    download.value.save_as(folder / "refit.py")
    assert "from boundaries" not in (folder / "refit.py").read_text(encoding="utf-8")
    return subprocess.check_output([sys.executable, "-I", "refit.py"], cwd=folder, text=True)


def assert_the_script_agrees(page, folder):
    shown, printed = settled(page), printed_by_the_script(page, folder)
    lines = {"training": "training accuracy", "loss": "training log loss"}
    for name, value in shown.items():
        assert re.search(rf"(?m)(^|  ){lines.get(name, name)} {value}(  |$)", printed), name
    formula = page.locator(".equation").text_content().replace("\xa0", "").replace("−", "-")
    weights = [float(n) for n in re.findall(r"-?[0-9.]+(?:e[-+][0-9]+)?", formula)]
    refitted = " ".join(re.findall(r"(?m)^[wb] (.*)", printed)).split()
    assert weights == pytest.approx([float(n) for n in refitted], rel=2e-3, abs=1e-9)
    return printed
