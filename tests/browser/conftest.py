"""A real Chromium, pointed at the built site."""

import os
import re
import shutil
import threading

import pytest
from playwright.sync_api import expect, sync_playwright

from support import PLAIN_HOST, ROOT, wait_until_requests_stop
from unreliable_host import UnreliableHost

NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
LESS_WORK = [
    # Chromium would draw its own address bar afresh for each visitor.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI",
    # A page lives for seconds, so only its very hottest code gains from being compiled again,
    # and its garbage can wait.
    "--js-flags=--wasm-tiering-budget=1000000000 --no-turbofan --min-semi-space-size=32",
]
ONLY_THIS_COMPUTER = [f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1", "--no-proxy-server"]
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)
    if not path:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("no browser: put Chromium or Chrome on PATH, or its path in CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=LESS_WORK + ONLY_THIS_COMPUTER)


@pytest.fixture
def visit(browser, server, address):
    """Opens a page as a new visitor. A script error, or a request elsewhere, fails the test.

    A test of what a page does not fetch, or of all that it does, waits `until_idle`.
    """
    contexts, faults, logged = [], [], []

    def open_page(path, width=1280, before="", until_idle=False, **options):
        context = browser.new_context(viewport={"width": width, "height": 800}, **options)
        contexts.append(context)
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.add_init_script(before)
        requested = []
        context.on("request", lambda request: requested.append(request.url))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("response", lambda r: r.status >= 400 and faults.append(r.url))
        context.on(
            "request", lambda r: r.url.startswith((address, "blob:")) or faults.append(r.url)
        )
        context.on(
            "console",
            lambda m: m.type == "error" and not server.cut_short and logged.append(m.text),
        )
        page = context.new_page()
        page.requested, page.logged = requested, logged
        page.goto(address + path)
        if until_idle:
            wait_until_requests_stop(page)
        if page.locator("[data-playground]").count():  # its script is fetched after the page's
            expect(page.locator("output[name=rows]")).to_have_text(re.compile("[1-9]"))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults + logged == []


@pytest.fixture
def host(site):
    with UnreliableHost(site) as host:
        threading.Thread(target=host.serve_forever, args=[0.01], daemon=True).start()
        yield host
        host.resume.set()
        host.shutdown()


@pytest.fixture
def host_name():
    """Plain http, as a classroom has it."""
    return PLAIN_HOST


@pytest.fixture
def page(browser, host, host_name):
    """A tab whose addresses lead to `host`. Requests may fail, but no script may."""
    with browser.new_context(base_url=host.address(host_name)) as context:
        errors = []
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert errors == []


@pytest.fixture(scope="session")
def axe():
    """Gives a function that lists axe-core's violations in a page."""
    script = ROOT / "web/node_modules/axe-core/axe.min.js"

    def violations(page):
        page.evaluate(script.read_text(encoding="utf-8"))
        found = page.evaluate("axe.run({resultTypes: ['violations']}).then(r => r.violations)")
        return [(v["id"], [node["html"][:120] for node in v["nodes"][:3]]) for v in found]

    return violations
