"""Real Python in the page."""

import re

import pytest
from playwright.sync_api import expect

from support import LOOK, MEDDLE, press, run, wait_until_requests_stop

TYPE = {"content-type": "text/javascript"}


@pytest.fixture
def example(visit):
    return visit("lessons/line/").locator("[data-example]").first


def test_the_library_passes_its_doctests_and_large_cases_in_32_bits(example):
    code = """\
import doctest, importlib, pkgutil, numpy as np, boundaries as bd
names = [m.name for m in pkgutil.walk_packages(bd.__path__, "boundaries.") if "plot" not in m.name]
results = [doctest.testmod(importlib.import_module(name)) for name in names]
print(sum(r.failed for r in results), sum(r.attempted for r in results) > 40)
from boundaries.data import clusters
X, y = clusters(200_000)
w, b = bd.fit(X, y)
print(np.intp(0).nbytes, w.round(1), round(bd.auc(y, X @ w), 2), bd.roc_curve(y, X @ w)[1][-1])
"""
    assert run(example, code) == "0 True\n4 [1.4 1.4] 0.92 1.0"


def packs_fetched(page):
    return sorted(re.findall(r"/([\w-]+)\.\w+\.pack", " ".join(page.requested)))


def test_the_rest_of_the_standard_library_and_numpy_comes_when_it_is_imported(example):
    assert "Only NumPy, boundaries and the standard" in run(example, "import pandas")
    assert not [name for name in packs_fetched(example.page) if name.endswith("-rest")]
    code = """\
print("once")
import asyncio, csv, decimal, fractions, importlib.metadata, statistics, unittest
import numpy.fft, numpy.linalg.lapack_lite, numpy.polynomial, numpy.testing, pydoc
print(statistics.mean([1, 2]), "é".encode("cp850"), asyncio.Queue().empty())
print(importlib.metadata.version("numpy") == numpy.__version__)
print("arithmetic mean" in pydoc.render_doc(numpy.mean))
"""
    assert run(example, code) == "once\n1.5 b'\\x82' True\nTrue\nTrue"
    fetched = packs_fetched(example.page)
    assert len(fetched) == len(set(fetched)) and {"numpy-rest", "stdlib-rest"} <= set(fetched)


def test_a_first_run_is_small_from_any_server_and_a_return_visit_fetches_none_of_it(
    example, site, address
):
    page = example.page
    page.route("**/*", lambda route: route.continue_())  # which turns the HTTP cache off
    page.requested.clear()
    assert run(example, "from boundaries.data import moons\nprint(moons(4)[1].size)") == "4"
    paths = {url.removeprefix(address) for url in page.requested if url.startswith(address)}
    files = [site / path for path in paths if not path.endswith((".svg", ".py"))]
    assert 5e6 < sum(file.stat().st_size for file in files) < 5.8e6

    page.goto(address + "lessons/xor/")
    page.requested.clear()
    assert run(page.locator("[data-example]:visible").first, "print(1)") == "1"
    assert packs_fetched(page) == []


def test_a_kept_pack_that_is_damaged_is_not_used_twice(example):
    assert run(example, "print(1)") == "1"
    example.page.evaluate("""async () => {
        const done = (asked) => new Promise((go) => { asked.onsuccess = () => go(asked.result) });
        const [{ name }] = await indexedDB.databases();
        const files = (await done(indexedDB.open(name))).transaction("files", "readwrite");
        const pack = await done(files.objectStore("files").get("numpy"));
        pack.content.reverse();
        await done(files.objectStore("files").put(pack, "numpy"));
    }""")
    example.page.reload()
    assert "could not start Python" in run(example)
    assert run(example) == "1"


def test_python_runs_where_storage_is_blocked(example):
    def without_storage(route):
        script = route.fetch().text()
        route.fulfill(body=f"delete WorkerGlobalScope.prototype.indexedDB;{script}", headers=TYPE)

    example.page.context.route("**/worker.*", without_storage)
    assert run(example, "print(2)") == "2"
    assert example.page.workers[-1].evaluate("'indexedDB' in self") is False


def test_reading_downloads_no_python(visit):
    page = visit("lessons/line/", until_idle=True)
    for _ in range(30):
        page.mouse.wheel(0, 500)
        page.keyboard.press("Tab")
    wait_until_requests_stop(page)
    assert not [url for url in page.requested if re.search(r"\.pack|worker\.|offline", url)]


def test_one_run_leaves_nothing_for_the_next(example):
    before = run(example, LOOK)
    assert run(example, MEDDLE) == ""
    assert run(example, LOOK) == before and "Error" not in before
    for word in ("first", "second"):
        code = f"import logging; logging.basicConfig(format='{word}%(msg)s'); logging.error('')"
        assert run(example, code) == word


def test_every_runaway_ends_in_a_message_and_the_next_run_works(example):
    for code, message in [
        ("def f(): f()\nf()", "call itself"),
        (
            "import sys\nsys.setrecursionlimit(10**9)\nf = lambda n: [*map(f, [n])]\nf(1)",
            "ecursion",
        ),
        ("x = []\nwhile True: x.append(bytearray(10**7))", "out of memory"),
        ("import numpy as np\nnp.ones(10**8)", "out of memory"),
        ("input('?')", "can't ask"),
        ("import sys; sys.exit(3)", "ended the run"),
        ("import os; os._exit(3)", "start afresh"),
        ("import matplotlib.pyplot as plt", "import show"),
        ("import pandas", "Only NumPy"),
        ("from lessons.evaluation.no_peeking import best_two", "Copy the lines"),
        ("import boundaries.fit", "from boundaries import fit"),
    ]:
        assert message in run(example, code)
        expect(example).to_have_attribute("data-state", "error")
        expect(example.get_by_role("textbox")).to_have_value(code)
        assert run(example, "print(6 * 7)") == "42"
    example.page.logged.clear()  # Pyodide logs the two crashes that were asked for


def test_an_endless_loop_is_stopped_after_15_seconds(example):
    output, clock = example.locator("[data-output]"), example.page.clock
    clock.install()
    press(example, "Edit")
    example.get_by_role("textbox").fill(code := "print('<b>so far</b>')\nwhile True: print(1)")
    press(example, "Run")
    expect(output).to_contain_text("Only the first 20,000 characters")
    clock.fast_forward(10_000)
    expect(example).to_have_attribute("data-state", "running")
    clock.fast_forward(5_000)
    expect(output).to_contain_text("are shown.]Stopped after 15 seconds", timeout=1000)
    assert output.text_content().startswith("<b>so far</b>") and len(output.text_content()) < 20_200
    expect(example).to_have_attribute("data-state", "error")
    expect(example.get_by_role("textbox")).to_have_value(code)
    assert run(example, "print(6 * 7)") == "42"


def test_stop_ends_one_run_and_lets_the_waiting_one_go(example):
    other = example.page.locator("[data-example]:visible").nth(1)
    press(example, "Edit")
    example.get_by_role("textbox").fill("print('go')\nwhile True: pass")
    press(example, "Run")
    expect(example.locator("[data-output]")).to_have_text("go")
    press(other, "Run")
    press(example, "Stop")
    expect(example.locator("[data-output]")).to_contain_text("Stopped.")
    expect(other).to_have_attribute("data-state", "done")


@pytest.mark.parametrize("name", ["worker.", "decoder.", "pyodide-wasm.", "numpy.", "random."])
def test_a_download_that_fails_half_way_can_be_tried_again(example, server, name):
    server.cut_short = name
    assert "did not finish loading" in run(example, "print(1)")
    server.cut_short = None
    assert run(example) == "1"


def test_the_editor_by_keyboard(example):
    keyboard = example.page.keyboard
    example.get_by_role("button", name="Edit").press("Enter")
    expect(example.locator(".token.keyword").first).to_be_visible()
    keyboard.press("ControlOrMeta+a")
    keyboard.type("if 1:\nprint(5)\n")
    keyboard.press("Tab")
    expect(example.get_by_role("textbox")).to_have_value("if 1:\n    print(5)\n        ")
    keyboard.press("ControlOrMeta+Enter")
    expect(example.locator("[data-output]")).to_have_text("5")
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(example.get_by_role("button", name="Run")).to_be_focused()


def test_without_the_editors_file_a_plain_box_still_runs(example, server):
    server.cut_short = "editor-"
    assert run(example, "print(2)") == "2"


def test_copy_and_download_give_the_edited_code_standing_alone(example):
    press(example, "Edit")
    example.get_by_role("textbox").fill("from boundaries import logit\nprint(logit(0.25))")
    press(example, "Copy")
    expect(example.get_by_role("status")).to_contain_text("Copied")
    script = example.page.evaluate("navigator.clipboard.readText()").replace("\r", "")
    assert "def logit" in script and "boundaries" not in script and "logit(0.25)" in script
    with example.page.expect_download() as download:
        example.get_by_role("link", name="Download").click()
    assert download.value.path().read_text(encoding="utf-8") == script
