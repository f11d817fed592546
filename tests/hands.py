"""Uses a lab as a reader would, with a real mouse or a real finger."""

import numpy as np

PHONE = {"width": 375, "has_touch": True, "is_mobile": True}


def first_lab(visit, lesson, **options):
    lab = visit(f"lessons/{lesson}/", **options).locator("[data-lab]").first
    bring_to_middle(lab.locator(".picture"))
    return lab


def until_drawn(lab):
    """A lab with a room fetches its code only near the screen."""
    bring_to_middle(lab.locator(".picture"))
    lab.locator(".picture [data-panel] > g").first.wait_for(state="attached")
    return lab


def bring_to_middle(element):
    element.evaluate("(element) => element.scrollIntoView({ block: 'center' })")


def centre(element):
    box = element.bounding_box()
    return np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])


def value(lab, name):
    return float(lab.get_by_role("slider", name=name, exact=True).input_value())


def stored_for(exercise):
    key = f"decision-boundaries:exercise:{exercise.get_attribute('data-exercise')}"
    return exercise.page.evaluate("key => localStorage[key]", key)


def set_sliders(lab, **values):
    for name, number in values.items():
        lab.get_by_role("slider", name=name, exact=True).fill(str(number))
    bring_to_middle(lab.locator(".picture"))


def drag(page, start, by):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*(start + by), steps=4)
    page.mouse.up()


def swipe(page, start, by):
    """The finger is slow to lift, by the events' own clock, so the page doesn't coast."""
    screen = page.context.new_cdp_session(page)
    now = page.evaluate("Date.now() / 1000")

    def send(kind, places, after):
        points = [{"x": x, "y": y} for x, y in places]
        event = {"type": kind, "touchPoints": points, "timestamp": now + after}
        screen.send("Input.dispatchTouchEvent", event)

    send("touchStart", [start], 0)
    for share in (0.25, 0.5, 0.75, 1):
        send("touchMove", [start + share * np.array(by)], share / 10)
    send("touchEnd", [], 0.3)
    screen.detach()
