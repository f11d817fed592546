"""Every lab is large, keeps its picture with its controls, fills the screen and has an address."""

import pytest
from playwright.sync_api import expect

from hands import PHONE, centre, drag, first_lab, stored_for, value
from support import LESSONS, PLAIN_HOST, press

# What is wrong with each lab on the page. A part is in view if a press near its top and its foot
# would reach it. Without `together`, the controls are reached one by one, as the Tab key does.
FAULTS = """async ({ narrowest, smallestType, together, isFullScreen }) => {
  const frame = () => new Promise(requestAnimationFrame);
  const isInView = (part) => {
    const { left, width, top, bottom } = part.getBoundingClientRect();
    const at = (y) => document.elementFromPoint(left + width / 2, y);
    return [top + 2, bottom - 2].every((y) => part.contains(at(y)));
  };
  const faults = [];
  for (const lab of document.querySelectorAll("[data-lab]")) {
    const need = (isTrue, fault) => isTrue || faults.push(`${lab.dataset.lab}: ${fault}`);
    const toggle = async () => {
      lab.querySelector("[data-action=full-screen]").click();
      const parent = lab.parentNode;
      while (lab.parentNode === parent) await frame();
    };
    if (isFullScreen) await toggle();
    else lab.scrollIntoView();
    const picture = lab.querySelector(".picture"), panel = picture.querySelector("svg");
    const { width } = picture.getBoundingClientRect();
    const type = parseFloat(getComputedStyle(panel).fontSize) * panel.getScreenCTM().a;
    need(width >= narrowest, `its picture is ${width} px wide`);
    need(smallestType <= type && type <= 1.5 * smallestType, `its picture's type is ${type} px`);
    need(lab.scrollWidth <= lab.clientWidth + 6, "it overflows");
    const controls = together ? ".knobs :is(input, button)" : ".lab-side :is(input, button)";
    for (const control of lab.querySelectorAll(controls)) {
      if (control.disabled || !control.checkVisibility()) continue;
      if (!together) {
        control.focus();
        dispatchEvent(new KeyboardEvent("keydown", { key: "Tab" }));
        await frame();
      }
      need(isInView(control) && isInView(picture), `${control.outerHTML} is not with the picture`);
    }
    if (isFullScreen) await toggle();
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page overflows");
  return faults;
}"""
# The width and height, whether in full screen, the narrowest picture and its smallest type.
SCREENS = [
    (1366, 800, False, 480, 13),
    (1920, 1080, True, 900, 24),
    (375, 667, False, 260, 9.5),
    (375, 667, True, 260, 9.5),
    (667, 375, False, 270, 10),
    (667, 375, True, 300, 10),
]
LIKE_AN_IPHONE = "delete Element.prototype.requestFullscreen"
SLOW_TO_GRANT = """const { requestFullscreen } = Element.prototype;
Element.prototype.requestFullscreen = function () {
  return new Promise((done) => { window.grant = () => requestFullscreen.call(this).then(done) });
}"""
REFUSING = "Element.prototype.requestFullscreen = () => Promise.reject(new TypeError('No'))"


@pytest.mark.parametrize("path", ["", *(f"lessons/{name}/" for name in LESSONS), "playground/"])
def test_a_picture_is_large_and_in_view_with_its_controls_on_any_screen(visit, path):
    page = visit(path, before=LIKE_AN_IPHONE)
    for width, height, is_full_screen, narrowest, smallest_type in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        rules = {
            "narrowest": narrowest,
            "smallestType": smallest_type,
            "together": width > 1000,
            "isFullScreen": is_full_screen,
        }
        assert page.evaluate(FAULTS, rules) == [], (width, height, is_full_screen)


@pytest.mark.parametrize("before", ["", LIKE_AN_IPHONE, REFUSING], ids=["api", "none", "refused"])
def test_full_screen_keeps_the_keys_and_gives_back_the_place(visit, axe, before):
    lab = first_lab(visit, "line", before=before)
    page, opener = lab.page, lab.get_by_role("button", name="Full screen", exact=True)
    opener.focus()
    place = lab.bounding_box()
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog", name="Lab, full screen")).to_be_visible()
    page.wait_for_function("has => !!document.fullscreenElement === has", arg=not before)
    assert lab.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    for key in ["Tab"] * 10 + ["Shift+Tab"] * 10:
        page.keyboard.press(key)
        assert lab.evaluate("lab => lab.contains(document.activeElement)")
    drag(page, centre(lab.locator("[data-handle=line]")), [120, 0])
    assert value(lab, "b") < -4
    if before == REFUSING:
        assert axe(page) == []
    if before:
        page.keyboard.press("Escape")
    else:
        page.evaluate("document.exitFullscreen()")  # as the browser does on Escape
    expect(opener).to_be_focused()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert lab.bounding_box() == pytest.approx(place, abs=1) and value(lab, "b") < -4
    press(lab, "Full screen")
    press(lab, "Exit full screen")
    expect(opener).to_be_focused()
    page.wait_for_function("!document.fullscreenElement")


def test_a_screen_that_is_granted_after_the_reader_has_left_is_given_back(visit):
    lab = first_lab(visit, "line", before=SLOW_TO_GRANT)
    press(lab, "Full screen")
    press(lab, "Exit full screen")
    expect(lab.page.locator("dialog.full-screen")).to_have_count(0)
    lab.page.evaluate("grant()")
    lab.page.wait_for_function("!document.fullscreenElement")


@pytest.mark.parametrize(
    ("path", "slider", "end"),
    [
        ("lessons/xor/", "w1", "#lab=beat_it&set=w1:1,w2:2,b:-1,product:0,w3:0&view=full&v=1"),
        ("playground/", "Degree", "#data=moons&degree=1&penalty=0.1&threshold=0.5&view=full&v=1"),
    ],
)
def test_a_link_copied_on_plain_http_opens_the_same_view(browser, address, path, slider, end):
    address = address.replace("127.0.0.1", PLAIN_HOST) + path
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(address)
        assert page.evaluate("isSecureContext") is False
        page.locator(".boundary").first.wait_for(state="attached")
        lab = page.locator("[data-lab]").first
        lab.get_by_role("slider", name=slider).fill("1")
        press(lab, "Full screen")
        press(page.get_by_role("dialog"), "Copy link")
        expect(lab.locator(".shared")).to_have_text("Copied.")
        page.set_content("<textarea></textarea>")
        page.get_by_role("textbox").press("ControlOrMeta+V")
        expect(page.get_by_role("textbox")).to_have_value(address + end)

        page = context.new_page()
        page.goto(address + end)
        assert value(page.get_by_role("dialog"), slider) == 1
        page.keyboard.press("Escape")
        expect(page).to_have_url(address)


def test_a_link_leads_to_its_lab_and_a_damaged_one_changes_nothing(visit):
    page = visit("lessons/overfitting/#lab=tune&set=degree:3&v=1", **PHONE)
    lab = page.locator("[data-lab=tune]")
    expect(lab.locator(".picture")).to_be_in_viewport(ratio=1)
    assert value(lab, "Degree") == 3
    for end, cause in (("tune&set=degree:5", "cut short"), ("<b>x</b>&v=1", "not on this page")):
        page.evaluate("end => { location.hash = `lab=${end}` }", end)
        expect(page.get_by_role("alert")).to_contain_text(cause)
        expect(page.get_by_role("alert")).to_be_in_viewport()
        assert value(lab, "Degree") == 3
    page.evaluate("location.hash = 'lab=tune&v=1'")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert value(lab, "Degree") == 9


def test_an_exercise_can_be_finished_in_full_screen(visit):
    box = visit("lessons/line/", before=LIKE_AN_IPHONE).locator(".exercise:has([data-lab])")
    box.page.set_viewport_size({"width": 667, "height": 375})
    parts = "box => [...box.children].map(part => part.className)"
    before = box.evaluate(parts)
    dialog = box.get_by_role("dialog")
    for _ in range(2):
        press(box, "Full screen")
        press(dialog, "Check")
        expect(dialog.get_by_text("Not yet.")).to_be_in_viewport()
        press(dialog, "Exit full screen")
        expect(dialog).to_have_count(0)
        assert box.evaluate(parts) == before
    press(box, "Full screen")
    for name in ("Solution", "Set the controls for me", "Check"):
        press(dialog, name)
    expect(box).to_have_attribute("data-state", "passed")


def test_an_exercise_takes_its_editor_into_full_screen(visit):
    box = visit("lessons/rings/").locator(".exercise:has([data-lab])")
    press(box, "Full screen")
    dialog = box.get_by_role("dialog")
    expect(dialog.locator(".prism-code-editor")).to_be_visible()
    dialog.get_by_role("textbox").fill("mine = 1")
    expect(dialog.get_by_role("button", name="Stop")).to_have_count(0)
    press(dialog, "Exit full screen")
    expect(dialog).to_have_count(0)
    expect(box.get_by_role("textbox")).to_have_value("mine = 1")


def test_a_link_never_costs_a_reader_their_answer(visit):
    page = visit("lessons/thresholds/")
    box = page.locator("[data-exercise=nine-in-ten]")
    link = f"lab={box.locator('[data-lab]').get_attribute('data-lab')}&set=threshold:0.9&v=1"
    box.get_by_role("slider").fill("0.2")
    stored = stored_for(box)
    assert "0.2" in stored

    def open_link():
        page.evaluate("link => { location.hash = link }", link)
        expect(box.get_by_role("slider")).to_have_value("0.9")
        expect(page.get_by_role("alert")).to_contain_text("Undo brings back your own")

    open_link()
    assert stored_for(box) == stored
    page.reload()
    expect(box.get_by_role("slider")).to_have_value("0.2")
    open_link()
    for setting in ("0.8", "0.7"):
        box.get_by_role("slider").fill(setting)
    page.reload()
    expect(box.get_by_role("slider")).to_have_value("0.7")
    press(box, "Undo")
    assert value(box, "Threshold") == 0.2


@pytest.mark.parametrize("action", ["Undo", "Reset"])
def test_a_links_note_goes_once_undo_would_do_something_else(visit, action):
    page = visit("lessons/thresholds/")
    box = page.locator("[data-exercise=nine-in-ten]")
    link = f"lab={box.locator('[data-lab]').get_attribute('data-lab')}&set=threshold:0.9&v=1"
    box.get_by_role("slider").fill("0.2")
    page.evaluate("link => { location.hash = link }", link)
    expect(page.get_by_role("alert")).to_contain_text("Undo brings back your own")
    press(box, action)
    expect(page.get_by_role("alert")).to_have_count(0)
    press(box, "Undo")
    assert value(box, "Threshold") == 0.9
