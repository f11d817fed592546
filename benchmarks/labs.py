"""Labs and the playground, against their limits."""

import time
from collections.abc import Iterator

import numpy as np
from playwright.sync_api import Page

from benchmarks.tools import Row, chromium, our_site, serve
from boundaries.data import moons

# Moves a slider once a frame. Each time runs from the input until that frame has been painted.
DRAG = """async (input, values) => {
  const times = [];
  for (const value of values) {
    await new Promise(requestAnimationFrame);
    const start = performance.now(), after = new MessageChannel();
    input.value = value;
    input.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => { after.port1.onmessage = resolve; after.port2.postMessage(0) });
    times.push(performance.now() - start);
  }
  return times;
}"""
REFIT = """(input, value) => new Promise((resolve) => {
  const root = input.closest("[data-lab]"), start = performance.now();
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  const done = () => root.classList.contains("stale") || resolve(performance.now() - start);
  new MutationObserver(done).observe(root, { attributeFilter: ["class"] });
  done();
})"""


def frame_time(page: Page, name: str, values: list[float]) -> float:
    page.locator(".picture").first.scroll_into_view_if_needed()
    times = page.get_by_role("slider", name=name, exact=True).first.evaluate(DRAG, values)
    return float(np.percentile(times, 95))


def open_moons(page: Page, rows: int) -> None:
    X, y = moons(rows, noise=0.35, seed=int(time.time()))
    text = "\n".join(f"{a:.5f},{b:.5f},{k}" for (a, b), k in zip(X, y, strict=True))
    page.locator("[type=file]").set_input_files(
        {"name": "moons.csv", "mimeType": "text/csv", "buffer": text.encode()}
    )
    page.wait_for_function(f"document.querySelector('[name=rows]').value === '{rows}'")
    page.locator("[data-lab]:not(.stale)").wait_for()


def measure() -> Iterator[Row]:
    address, frame = serve(our_site()), 1000 / 60
    sweep = [n / 100 for n in [*range(1, 100), *range(98, 0, -1)]]
    with chromium() as browser:
        page = browser.new_page()
        page.goto(address + "lessons/line/")
        yield (
            "Frame, moving w₁ in `line`",
            frame_time(page, "w1", [n / 8 for n in range(-16, 17)] * 5),
            frame,
            "ms",
        )
        page.goto(address + "lessons/overfitting/")
        yield (
            "Frame, changing degree in `overfitting`",
            frame_time(page, "Degree", [*range(1, 10)] * 5),
            frame,
            "ms",
        )
        page.goto(address + "playground/", wait_until="networkidle")
        open_moons(page, 2000)
        for degree in (2, 6):
            page.get_by_role("slider", name="Degree").evaluate(REFIT, degree)
            penalty = page.get_by_role("slider", name="Penalty")
            times = [penalty.evaluate(REFIT, n) for n in (0, 1, 3, 4, 5)]
            penalty.evaluate(REFIT, 2)
            yield f"Refit, 2,000 rows, degree {degree}", float(np.median(times)), 100, "ms"
        yield (
            "Frame, moving the threshold, 2,000 rows, degree 6",
            frame_time(page, "Threshold", sweep),
            frame,
            "ms",
        )
        yield (
            "Frame, changing the model, 2,000 rows, degree 6",
            frame_time(page, "Penalty", [*range(6)] * 20),
            frame,
            "ms",
        )
        page.get_by_role("slider", name="Degree").evaluate(REFIT, 2)
        start = time.perf_counter()
        open_moons(page, 100_000)
        yield "Open and fit 100,000 rows, degree 2", time.perf_counter() - start, 10, "s"
