"""The main jobs, once each, in Firefox and in WebKit. The other browser tests use Chromium."""

import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import psutil
import pytest
from selenium.common import NoSuchElementException, StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from engines.drivers import ENGINES, started

pytestmark = pytest.mark.skipif(not psutil.LINUX, reason="only Linux shows a browser's threads")

WORKER_THREADS = ("DOM Worker", "WebCore: Worker")
# WebKit's driver can't report a page's errors, so each page keeps a list that outlasts it.
WATCH_ERRORS = b"""<script>
{
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  console.error = note;
}
</script>"""
SOLUTION = "def boundary_x2(w, b, x1): return (-b - w[0] * x1) / w[1]"
FIXED = "def classify(w, b, point): return int(w[0] * point[0] + w[1] * point[1] + b >= 0)"
# Harder for WebKit to end than `while True: pass`, since it spends its time inside NumPy.
ENDLESS = "import numpy as np; X = np.ones((200, 2)); print('go')\nwhile True: np.exp(X @ X[0])"


class WatchedPages(SimpleHTTPRequestHandler):
    """Serves the site. As a proxy it is a dead end: it has no file for another host's address."""

    def log_message(self, *_):
        pass

    def do_GET(self):
        if self.server.is_gone:
            self.close_connection = True
            return None
        page = Path(self.translate_path(self.path), "index.html")
        with suppress(ConnectionError):
            if not page.is_file():
                return super().do_GET()
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(page.read_bytes().replace(b"<head>", b"<head>" + WATCH_ERRORS, 1))


class Reader:
    """What a reader does, in Selenium's terms. Whatever is looked for is waited for."""

    def __init__(self, driver, address, server):
        self.driver, self.address, self.server = driver, address, server

    def until(self, condition, message=""):
        passing = [NoSuchElementException, StaleElementReferenceException]
        return WebDriverWait(self.driver, 60, 0.05, passing).until(lambda _: condition(), message)

    def visit(self, path):
        self.driver.get(self.address + path)

    def find(self, selector, within=None):
        within = within or self.driver
        return self.until(lambda: within.find_element(By.CSS_SELECTOR, selector), selector)

    def named(self, selector, name, within=None):
        """The element on show that has this accessible name."""

        def first():
            found = (within or self.driver).find_elements(By.CSS_SELECTOR, selector)
            return next((e for e in found if e.is_displayed() and e.accessible_name == name), None)

        return self.until(first, f"no {selector} is named {name}")

    def centred(self, element):
        script = "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})"
        self.driver.execute_script(script, element)
        return element

    def height(self, shape):
        """WebKit's driver won't measure a shape itself."""
        script = "return arguments[0].getBoundingClientRect().height"
        return self.driver.execute_script(script, shape)

    def press(self, within, name):
        self.centred(self.named("button", name, within)).click()

    def write(self, within, text):
        """Starts again if the editor arrives meanwhile, and takes the plain box's place."""

        def typed():
            box = self.centred(self.find("textarea", within))
            box.send_keys(Keys.CONTROL, "a")
            box.send_keys(text.replace("\n", Keys.ENTER))
            return self.answer(within) == text

        self.until(typed, f"could not type {text}")

    def answer(self, within):
        return self.find("textarea", within).get_property("value")

    def outcome(self, within, button):
        """Presses Run or Check, and gives the state in which that ends."""
        self.press(within, button)
        self.until(lambda: within.get_attribute("data-state") != "running", "still running")
        return within.get_attribute("data-state")

    def worker_times(self):
        """The CPU seconds that each worker has used, by its thread."""
        times = {}
        for process in psutil.Process(self.driver.service.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                for thread in process.threads():
                    with suppress(psutil.NoSuchProcess):
                        if psutil.Process(thread.id).name() in WORKER_THREADS:
                            times[thread.id] = thread.user_time + thread.system_time
        return times


@pytest.fixture(params=ENGINES)
def reader(request, site):
    handler = partial(WatchedPages, directory=site.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.is_gone = False
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        host = f"127.0.0.1:{server.server_port}"
        try:
            with started(request.param, dead_end=host) as driver:
                yield Reader(driver, f"http://{host}/course/", server)
        finally:
            server.shutdown()


def move_a_lab(reader):
    reader.visit("lessons/line/")
    lab = reader.find("[data-lab]")

    def boundary():
        return reader.find(".boundary", lab).get_attribute("d")

    assert reader.height(reader.find(".boundary", lab)) > 100
    bias = reader.centred(reader.named("input", "b", lab))
    first_bias, first_line = float(bias.get_property("value")), boundary()
    bias.send_keys(Keys.ARROW_RIGHT)
    reader.until(lambda: boundary() != first_line, "the slider did not move the line")
    assert float(bias.get_property("value")) > first_bias

    second_line = boundary()
    dot = reader.centred(reader.find("[data-handle=line]", lab))
    ActionChains(reader.driver, duration=50).drag_and_drop_by_offset(dot, 100, 0).perform()
    reader.until(lambda: boundary() != second_line, "the drag did not move the line")
    assert float(bias.get_property("value")) < first_bias - 1


def turn_a_room_in_full_screen(reader):
    lab = reader.centred(reader.find("[data-lab]:has([data-panel=room])"))
    room, turn = reader.find("[data-panel=room]", lab), reader.named("input", "Turn", lab)
    reader.find(".mark", room)
    height, angle = reader.height(room), turn.get_property("value")
    reader.press(lab, "Full screen")
    reader.find("dialog[open] [data-panel=room]")
    reader.until(lambda: reader.height(room) > height, "the picture did not grow")
    reader.find(".turning", lab).send_keys(Keys.ARROW_RIGHT)
    reader.until(lambda: turn.get_property("value") != angle, "the key did not turn the room")
    reader.press(lab, "Exit full screen")
    as_before = pytest.approx(height, abs=0.001)  # Firefox measures in 32-bit floats
    reader.until(lambda: reader.height(room) == as_before, "the lab did not go back")


def draw_with_show(reader):
    example = reader.find("[data-example='line/draw_line']")
    assert reader.outcome(example, "Run") == "done"
    assert reader.height(reader.find("[data-picture] .boundary", example)) > 100
    assert reader.find("output", example).text == "1.000"


def run_edit_and_stop_an_example(reader):
    example = reader.find("[data-example]")
    output = reader.find("[data-output]", example)
    shown = output.text
    assert reader.outcome(example, "Run") == "done", output.text
    assert output.text == shown

    reader.press(example, "Edit")
    reader.write(example, ENDLESS)
    reader.press(example, "Run")
    reader.until(lambda: output.text == "go", "the edited code did not run")
    before = reader.worker_times()

    def busy_thread():
        gains = {key: now - before.get(key, now) for key, now in reader.worker_times().items()}
        return next((key for key, gain in gains.items() if gain > 0.2), None)

    loop = reader.until(busy_thread, "no thread is running the loop")
    reader.press(example, "Stop")
    reader.until(lambda: "Stopped" in output.text, "the page does not say that it stopped")
    # The page says so whether or not it is true.
    reader.until(lambda: loop not in reader.worker_times(), "the loop's thread is still there")


def grade_each_kind_of_exercise(reader):
    predict = reader.find("[data-exercise=which-side]")
    for answer, state in [("0", "failed"), ("1", "passed")]:
        reader.write(predict, answer)
        assert reader.outcome(predict, "Check") == state

    reach = reader.find("[data-exercise=class-one-below]")
    assert reader.outcome(reach, "Check") == "failed"
    reader.press(reach, "Solution")
    reader.press(reach, "Set the controls for me")
    assert reader.outcome(reach, "Check") == "passed"

    for name, answer in [("fix-classify", FIXED), ("boundary-x2", SOLUTION)]:
        code = reader.find(f"[data-exercise={name}]")
        assert reader.outcome(code, "Check") == "failed"
        reader.write(code, answer)
        assert reader.outcome(code, "Check") == "passed", code.text

    reader.visit("lessons/evaluation/")
    choose = reader.find("[data-exercise=spot-the-leak]")
    for choice, state in [(":not([data-right])", "failed"), ("[data-right]", "passed")]:
        reader.centred(reader.find(f"input{choice}", choose)).click()
        assert reader.outcome(choose, "Check") == state


def find_the_work_again(reader):
    reader.visit("lessons/line/")
    reader.driver.refresh()
    exercise = reader.find("[data-exercise=boundary-x2]")
    assert reader.answer(exercise) == SOLUTION
    assert exercise.get_attribute("data-state") == "passed"
    assert reader.answer(reader.find("[data-example]")) == ENDLESS


def search(reader):
    def links():
        found = reader.driver.find_elements(By.CSS_SELECTOR, "a[href*='lessons/line/']")
        return sum(link.is_displayed() for link in found)

    reader.visit("playground/")
    before = links()
    reader.named("input", "Search").send_keys("hyperplane")
    reader.until(lambda: links() > before, "no link to the lesson appeared")


def fit_a_table(reader, file):
    rows = [f"{n},{n % 3},{'yes' if n >= 20 else 'no'}" for n in range(40)]
    file.write_text("\n".join(["hours,group,passed", *rows]), encoding="utf-8")
    reader.visit("playground/")
    count = reader.find("output[name=rows]")
    reader.until(lambda: count.text not in ("", "0"), "the playground did not start")
    reader.find("input[type=file]").send_keys(str(file))
    reader.until(lambda: reader.find("output[name=rows]").text == "40", "the table did not open")
    reader.until(lambda: reader.find("output[name=training]").text == "1.000", "no fit")
    assert reader.find(".boundary").get_attribute("d")


def go_on_with_no_server(reader):
    reader.visit("work/")
    button = reader.find("[data-offline][data-state=none]")
    reader.centred(button).click()
    reader.until(lambda: button.get_attribute("data-state") in ("ready", "error"), "not kept")
    assert button.get_attribute("data-state") == "ready", reader.find("[data-work=offline]").text
    reader.server.is_gone = True
    reader.visit("lessons/xor/")
    example = reader.find("[data-example]")
    reader.press(example, "Edit")
    reader.write(example, "import statistics; print(statistics.mean([1, 2]))")
    assert reader.outcome(example, "Run") == "done"
    assert reader.find("[data-output]", example).text == "1.5"


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium, about its own code
def test_the_main_jobs(reader, tmp_path):
    """One test, so that each browser starts once however the tests are shared out."""
    move_a_lab(reader)
    turn_a_room_in_full_screen(reader)
    draw_with_show(reader)
    run_edit_and_stop_an_example(reader)
    grade_each_kind_of_exercise(reader)
    find_the_work_again(reader)
    search(reader)
    fit_a_table(reader, tmp_path / "mine.csv")
    go_on_with_no_server(reader)
    assert reader.driver.execute_script("return sessionStorage.errors") is None
