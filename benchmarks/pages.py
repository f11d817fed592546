"""Opening a page at 375 px, beside stock Material with Mermaid and KaTeX in the page."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.hosting import serve
from benchmarks.tools import Limit, Row, build, chromium, kilobytes, our_site, stock_project

SLOW = {"offline": False, "latency": 150, "downloadThroughput": 2e5, "uploadThroughput": 2e5}
# Material draws a flowchart in a closed shadow tree, so only its size shows that it is there.
WATCH = """
window.shifted = 0;
new PerformanceObserver((list) => { for (const s of list.getEntries()) shifted += s.value })
  .observe({ type: "layout-shift", buffered: true });
(function look() {
  const chart = document.querySelector("[data-flowchart] svg, div.mermaid");
  const fonts = [...document.fonts].filter((font) => font.status === "loaded").length;
  if (chart?.clientHeight > 50 && document.querySelector(".katex") && fonts >= 2) {
    window.visible = performance.now();
  } else requestAnimationFrame(look);
})();
"""


def visit(browser: Browser, url: str, slow: bool = False) -> tuple[list[str], float, float]:
    """What a first visit fetched, when flowchart and formulas showed, and the layout shift."""
    with browser.new_context(viewport={"width": 375, "height": 800}) as context:
        page, urls = context.new_page(), []
        page.add_init_script(WATCH)
        page.on("request", lambda request: urls.append(request.url))
        if slow:
            session = context.new_cdp_session(page)
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", SLOW)
        page.goto(url, wait_until="networkidle", timeout=120_000)
        visible, shifted = page.evaluate("[window.visible ?? NaN, shifted]")
        return urls, visible, shifted


def measure() -> Iterator[Row]:
    ours, stock = our_site(), build(stock_project(libraries=True))
    addresses = {site: serve(site) for site in (ours, stock)}
    pages = [path.parent.relative_to(ours).as_posix() + "/" for path in ours.rglob("index.html")]
    with chromium() as browser:

        def weight(site: Path, page: str) -> float:
            return kilobytes(site, addresses[site], visit(browser, addresses[site] + page)[0])

        weights = sorted((weight(ours, page), page) for page in pages if page.startswith("lessons"))
        for which, (size, page) in (("Lightest", weights[0]), ("Heaviest", weights[-1])):
            yield f"{which} lesson, `{page}`", size, weight(stock, page), "kB"
        for page in ("lessons/line/", "lessons/training/"):
            runs = [
                [visit(browser, at + page, True)[1] for at in addresses.values()] for _ in "123"
            ]
            mine, theirs = (median(times) / 1000 for times in zip(*runs, strict=True))
            yield f"Flowchart and formulas visible, `{page}`", mine, theirs, "s"
        worst = max(visit(browser, addresses[ours] + page, True)[2] for page in pages)
        yield "Worst layout shift of any page", 1000 * worst, Limit(20), "‰"
