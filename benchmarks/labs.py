"""Labs and the playground, against their limits."""

import time
from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser, Page, ViewportSize

from benchmarks.hosting import serve
from benchmarks.tools import Limit, Row, chromium, our_site, scratch
from boundaries.data import moons

LAPTOP = ViewportSize(width=1366, height=800)
VISITS = 3
FRAME = Limit(1000 / 60)
# The time from an action until its frame has been painted.
TIMED = """async (act) => {
  await new Promise(requestAnimationFrame);
  const start = performance.now(), after = new MessageChannel();
  act();
  await new Promise((resolve) => { after.port1.onmessage = resolve; after.port2.postMessage(0) });
  return performance.now() - start;
}"""
# Moves a slider once a frame.
DRAG = """async (input, values) => {
  const timed = TIMED, times = [];
  for (const value of values) {
    times.push(await timed(() => {
      input.value = value;
      input.dispatchEvent(new Event("input", { bubbles: true }));
    }));
  }
  return times;
}""".replace("TIMED", TIMED)
# Draws each of a lab's scenes for the first time, and then works each of its other controls.
# It gives the name of the control and the time, for every move.
TOUR = """async (lab) => {
  const timed = TIMED, times = [], MOST_STOPS = 25;
  const inputs = [...lab.querySelectorAll("[data-control]")];
  const { by } = JSON.parse(lab.querySelector("script").textContent);
  const movesOf = (name) => inputs.filter((input) => input.dataset.control === name).flatMap(
    (input) => {
      if (input.type === "radio") return [() => input.click()];
      if (input.type === "checkbox") {
        return [false, true].map((on) => () => input.checked === on || input.click());
      }
      const stops = Math.round((input.max - input.min) / input.step) + 1;
      const length = by.includes(name) ? stops : Math.min(stops, MOST_STOPS);
      return Array.from({ length }, (_, i) => () => {
        input.value = Number(input.min) + (i * (input.max - input.min)) / (length - 1);
        input.dispatchEvent(new Event("input", { bubbles: true }));
      });
    });
  const tour = async ([name, ...inner]) => {
    for (const move of name ? movesOf(name) : []) {
      times.push([name, await timed(move)]);
      await tour(inner);
    }
  };
  // Arriving is not a redraw, and nor is showing the figures that it fetches.
  await Promise.all([...document.images].map((image) => {
    image.loading = "eager";
    return image.decode();
  }));
  for (let frame = 0; frame < 10; frame++) await timed(() => lab.scrollIntoView());
  await tour(by);
  for (const name of new Set(inputs.map((input) => input.dataset.control))) {
    if (!by.includes(name)) await tour([name]);
  }
  for (const button of lab.querySelectorAll(".knobs button:not([data-play])")) {
    times.push([button.textContent, await timed(() => button.click())]);
  }
  return times;
}""".replace("TIMED", TIMED)
REFIT = """(input, value) => new Promise((resolve) => {
  const root = input.closest("[data-lab]"), start = performance.now();
  input.value = value;
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
  const done = () => root.classList.contains("stale") || resolve(performance.now() - start);
  new MutationObserver(done).observe(root, { attributeFilter: ["class"] });
  done();
})"""


def frame_time(page: Page, name: str, values: list[float]) -> float:
    page.locator(".picture").first.scroll_into_view_if_needed()
    times = page.get_by_role("slider", name=name, exact=True).first.evaluate(DRAG, values)
    return float(np.percentile(times, 95))


def worst_frames(browser: Browser, address: str) -> dict[str, tuple[str, float]]:
    """For each lab on a page, the control that made its slowest frame, and that frame's time.

    Each visit starts with nothing drawn or compiled. A move's time is its best of the visits,
    which leaves out the machine's other work.
    """
    tours = defaultdict(list)
    for _ in range(VISITS):
        page = browser.new_page(viewport=LAPTOP)
        page.goto(address)
        for lab in page.locator("[data-lab]:has([data-control])").all():
            if lab.get_attribute("data-playground"):  # its script comes after the page's
                lab.locator(".boundary").wait_for()
            tours[lab.get_attribute("data-lab") or "playground"].append(lab.evaluate(TOUR))
        page.close()
    worst = {}
    for id, visits in tours.items():
        moves = [min(tries, key=itemgetter(1)) for tries in zip(*visits, strict=True)]
        worst[id] = max(moves, key=itemgetter(1))
    return worst


def pages_with_labs(site: Path) -> Iterator[str]:
    for file in sorted(site.rglob("index.html")):
        if "data-control" in file.read_text(encoding="utf-8"):
            yield file.relative_to(site).as_posix().removesuffix("index.html")


def open_moons(page: Page, rows: int) -> None:
    X, y = moons(rows, noise=0.35, seed=int(time.time()))
    text = "\n".join(f"{a:.5f},{b:.5f},{k}" for (a, b), k in zip(X, y, strict=True))
    page.locator("[type=file]").set_input_files(
        {"name": "moons.csv", "mimeType": "text/csv", "buffer": text.encode()}
    )
    page.wait_for_function(f"document.querySelector('[name=rows]').value === '{rows}'")
    page.locator("[data-lab]:not(.stale)").wait_for()


def large_table(browser: Browser, address: str) -> Iterator[Row]:
    """Counted from a page that has not yet loaded Python."""
    rng = np.random.default_rng()
    X = rng.normal(size=(100_000, 20))
    y = X[:, :6].sum(axis=1) > rng.logistic(size=len(X))
    file = scratch() / "large.csv"
    header = ",".join([*(f"m{j}" for j in range(20)), "sold"])
    np.savetxt(file, np.column_stack([50 + 10 * X, y]), "%.6g", ",", header=header, comments="")
    page = browser.new_page(viewport=LAPTOP)
    page.goto(address + "playground/")
    page.locator(".boundary").wait_for()
    start = time.perf_counter()
    page.locator("[type=file]").set_input_files(file)
    page.get_by_role("button", name="Tick all").click()
    page.locator(".slice").wait_for()
    yield "Open 100,000 rows and fit all 20 columns", time.perf_counter() - start, Limit(10), "s"
    page.locator(".weight-table tr", has_text="m19").wait_for()
    yield "The same, until its report is there", time.perf_counter() - start, None, "s"


def lab_frames(browser: Browser, address: str) -> Iterator[Row]:
    frames = sorted(
        (time, f"`{id}` in `/{path}`, by {control}")
        for path in pages_with_labs(our_site())
        for id, (control, time) in worst_frames(browser, address + path).items()
    )
    middle, slow = frames[len(frames) // 2][0], [each for each in frames if each[0] > FRAME]
    yield f"Worst frame of the median lab, of {len(frames)}", middle, FRAME, "ms"
    for taken, name in slow or frames[-1:]:
        yield f"Worst frame of {name}", taken, FRAME, "ms"


def playground_fits(browser: Browser, address: str) -> Iterator[Row]:
    """Each setting is new to the page, so each is a real fit."""
    page = browser.new_page(viewport=LAPTOP)
    page.goto(address + "playground/", wait_until="networkidle")
    open_moons(page, 2000)
    for degree in (2, 6):
        page.get_by_role("slider", name="Degree").evaluate(REFIT, degree)
        penalty = page.get_by_role("slider", name="Penalty")
        times = [penalty.evaluate(REFIT, n) for n in (0, 1, 3, 4, 5)]
        penalty.evaluate(REFIT, 2)
        yield f"Refit, 2,000 rows, degree {degree}", float(np.median(times)), Limit(100), "ms"
    sweep = [n / 100 for n in [*range(1, 100), *range(98, 0, -1)]]
    moving = frame_time(page, "Threshold", sweep)
    yield "Frame, moving the threshold, 2,000 rows, degree 6", moving, FRAME, "ms"
    menu = page.get_by_label("Model", exact=True)
    for model in ("neighbours", "tree", "margin", "network"):
        page.locator(".report[aria-busy=false]").wait_for()
        yield f"Change the model to {model}, 2,000 rows", menu.evaluate(REFIT, model), None, "ms"
    page.close()


def measure() -> Iterator[Row]:
    address = serve(our_site())
    with chromium() as browser:
        yield from lab_frames(browser, address)
        yield from playground_fits(browser, address)
        yield from large_table(browser, address)
