"""Run, beside stock Pyodide with the stock NumPy wheel, in a worker."""

import json
import shutil
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from statistics import median

import numpy as np
from playwright.sync_api import Browser

from benchmarks.hosting import Link, serve
from benchmarks.tools import TOOLS, Limit, Row, chromium, our_site, scratch
from lessonkit.site.python.packing import numpy_wheel

Pair = tuple[float, float]
# Clicks a button, and gives the milliseconds until its example or exercise has finished.
CLICK = """(button) => new Promise((resolve) => {
  const root = button.closest("[data-state]"), start = performance.now();
  button.click();
  new MutationObserver(() => root.dataset.state === "running" || resolve(performance.now() - start))
    .observe(root, { attributeFilter: ["data-state"] });
})"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const packages = [new URL(%s, location).href];
const python = await loadPyodide({ stdout: postMessage.bind(self), packages });
python.runPython(%s);"""
STOCK_START = """(worker) => new Promise((resolve) => {
  const start = performance.now();
  new Worker(worker, { type: "module" }).onmessage = ({ data }) =>
    /^Load/.test(data) || resolve(performance.now() - start);
})"""
FIRST_RUNS = {"line/all_at_once": "lessons/line/", "real_data/prepare": "lessons/real-data/"}


@cache
def stock_site() -> Path:
    """With a worker for each of the first runs, named as its lesson's folder is."""
    stock, wheel = scratch(), numpy_wheel(TOOLS)
    shutil.copytree(TOOLS.node.packages / "pyodide", stock, dirs_exist_ok=True)
    shutil.copy(wheel, stock)
    (stock / "index.html").write_text("<!doctype html>", encoding="utf-8")
    for name in FIRST_RUNS:
        script = (our_site() / f"code/{name}.py").read_text(encoding="utf-8")
        worker = STOCK_WORKER % (json.dumps(wheel.name), json.dumps(script))
        (stock / f"{Path(name).parent}.mjs").write_text(worker, encoding="utf-8")
    return stock


def first_runs(browser: Browser, name: str, link: Link, times: int) -> tuple[Pair, Pair]:
    """The seconds until a first output, and the megabytes before it: ours, and stock Pyodide's."""
    lesson, stock = serve(our_site(), link) + FIRST_RUNS[name], serve(stock_site(), link)

    def first_run(address: str) -> Pair:
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(address, wait_until="networkidle")
            link.sent = 0
            if address == stock:
                taken = page.evaluate(STOCK_START, f"{Path(name).parent}.mjs")
            else:
                taken = page.locator(f"[data-example='{name}'] [data-action=run]").evaluate(CLICK)
            return taken / 1e3, link.sent / 1e6

    runs = [[first_run(lesson), first_run(stock)] for _ in range(times)]
    seconds, megabytes = np.median(runs, axis=0).T
    return (seconds[0], seconds[1]), (megabytes[0], megabytes[1])


def measure() -> Iterator[Row]:
    with chromium() as browser:
        for name in FIRST_RUNS:
            seconds, plain = first_runs(browser, name, Link(gzips=False), times=5)
            yield f"First output of `{name}`, on localhost", *seconds, "s"
            seconds, zipped = first_runs(browser, name, Link(megabits=10, delay=0.04), times=3)
            yield "The same at 10 Mbit/s and 40 ms", *seconds, "s"
        yield "Download before it, from a server that compresses", *zipped, "MB"
        yield "The same from one that doesn't", *plain, "MB"

        page, link = browser.new_page(), Link(megabits=10, delay=0.04)
        lesson = serve(our_site(), link) + "lessons/line/"
        for _ in range(2):
            page.goto(lesson, wait_until="networkidle")
            taken = page.locator("[data-example='line/all_at_once'] [data-action=run]").evaluate(
                CLICK
            )
        yield "First output on a return visit, at 10 Mbit/s", taken / 1e3, None, "s"
        for what, selector, limit in [
            ("A later run", "[data-example='line/all_at_once'] [data-action=run]", 50),
            ("A later check", "[data-exercise=boundary-x2] [data-action=check]", 50),
            ("A later run that draws", "[data-example='line/draw_line'] [data-action=run]", 100),
            ("A later check that draws", "[data-exercise=fix-classify] [data-action=check]", 100),
        ]:
            times = [page.locator(selector).evaluate(CLICK) for _ in range(21)]
            yield what, median(times[1:]), Limit(limit), "ms"
