"""Run, beside stock Pyodide with the stock NumPy wheel, in a worker on localhost."""

import json
import shutil
from collections.abc import Iterator
from statistics import median

from benchmarks.tools import TOOLS, Row, chromium, kilobytes, our_site, scratch, serve
from lessonkit.site.python.packing import numpy_wheel

# Clicks a button, and gives the milliseconds until its example or exercise has finished.
CLICK = """(button) => new Promise((resolve) => {
  const root = button.closest("[data-state]"), start = performance.now();
  button.click();
  new MutationObserver(() => root.dataset.state === "running" || resolve(performance.now() - start))
    .observe(root, { attributeFilter: ["data-state"] });
})"""
STOCK_WORKER = """import { loadPyodide } from "./pyodide.mjs";
const python = await loadPyodide({ stdout: postMessage.bind(self), packages: [%s] });
python.runPython(%s);"""
STOCK_START = """() => new Promise((resolve) => {
  const start = performance.now();
  new Worker("worker.mjs", { type: "module" }).onmessage = ({ data }) =>
    /^Load/.test(data) || resolve(performance.now() - start);
})"""


def measure() -> Iterator[Row]:
    ours, stock, wheel = our_site(), scratch(), numpy_wheel(TOOLS)
    shutil.copytree(TOOLS.node.packages / "pyodide", stock, dirs_exist_ok=True)
    shutil.copy(wheel, stock)
    (stock / "index.html").write_text("<!doctype html>", encoding="utf-8")
    our_address, stock_address = serve(ours), serve(stock)
    urls: list[str] = []
    with chromium() as browser:
        for name in ("line/all_at_once", "real_data/prepare"):
            script = (ours / f"code/{name}.py").read_text(encoding="utf-8")
            values = json.dumps(stock_address + wheel.name), json.dumps(script)
            worker = f"{name.partition('/')[0]}.mjs"
            (stock / worker).write_text(STOCK_WORKER % values, encoding="utf-8")
            lesson = f"lessons/{name.partition('/')[0].replace('_', '-')}/"
            mine, theirs = [], []
            for _ in range(5):
                for address in (our_address + lesson, stock_address):
                    with browser.new_context() as context:
                        page = context.new_page()
                        page.goto(address, wait_until="networkidle")
                        context.on("request", lambda request: urls.append(request.url))
                        if address == stock_address:
                            theirs.append(page.evaluate(STOCK_START.replace("worker.mjs", worker)))
                        else:
                            run = page.locator(f"[data-example='{name}'] [data-action=run]")
                            mine.append(run.evaluate(CLICK))
            yield f"Cold click to output, `{name}`", median(mine) / 1e3, median(theirs) / 1e3, "s"
        sizes = kilobytes(ours, our_address, urls), kilobytes(stock, stock_address, urls)
        yield "Download for the first run, gzipped", sizes[0] / 1e3, sizes[1] / 1e3, "MB"

        page = browser.new_page()
        page.goto(our_address + "lessons/line/")
        for what, selector, limit in [
            ("A later run", "[data-example='line/all_at_once'] [data-action=run]", 50),
            ("A later check", "[data-exercise=boundary-x2] [data-action=check]", 50),
            ("A later run that draws", "[data-example='line/draw_line'] [data-action=run]", 100),
            ("A later check that draws", "[data-exercise=fix-classify] [data-action=check]", 100),
        ]:
            times = [page.locator(selector).evaluate(CLICK) for _ in range(21)]
            yield f"{what}, against the limit", median(times[1:]), limit, "ms"
