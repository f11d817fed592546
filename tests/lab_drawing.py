"""Reads what a lab shows, as a reader would: its numbers, and its shapes against their axes."""

import json
import re
from dataclasses import dataclass, field

import numpy as np
from scipy.interpolate import RegularGridInterpolator

# One call for many states, since a round trip to the browser costs more than a redraw.
LOOK = """(lab, states) => JSON.stringify(states.map((values) => {
  const inputs = [...lab.querySelectorAll("[data-control]")];
  for (const input of inputs.filter(({ dataset }) => dataset.control in values)) {
    const value = values[input.dataset.control];
    if (input.type === "range") input.value = value;
    else input.checked = input.type === "radio" ? +input.value === value : !!value;
  }
  // A choice would rewind a slider that plays.
  const moved = inputs.find(({ type }) => type === "range") ?? inputs[0];
  moved?.dispatchEvent(new Event("input", { bubbles: true }));
  const shapes = (panel) => [...panel.querySelectorAll("path:not(.band), circle, text.tick")].map(
    (shape) => ({
      ...Object.fromEntries([...shape.attributes].map(({ name, value }) => [name, value])),
      text: shape.textContent,
    }));
  const each = (selector, entry) =>
    Object.fromEntries([...lab.querySelectorAll(selector)].map(entry));
  return {
    readouts: each("output", (output) => [output.name, output.value]),
    panels: each("[data-panel]", (panel) => [panel.dataset.panel, shapes(panel)]),
    broken: /NaN|Infinity/.test(lab.querySelector(".lab-body").innerHTML),
  };
}))"""
# A tick's text sits this far below the height that it names.
BASELINE = 4


def strokes(shape):
    """The corners of each stroke of a shape. A dot, or a point's mark, has just its centre."""
    if "cx" in shape:
        return [[(float(shape["cx"]), float(shape["cy"]))]]
    found = []
    for command, numbers in re.findall(r"([MLHVZ])([-\d.,e]*)", shape.get("d", "")):
        given = tuple(float(number) for number in numbers.split(",") if number)
        if command == "M":
            found.append([given])
        else:
            stroke = found[-1]
            x, y = stroke[-1]
            stroke.append({"L": given, "H": (*given, y), "V": (x, *given), "Z": stroke[0]}[command])
    return found


@dataclass
class Axes:
    """A pair of axes. Each tick is a value, and its place in the panel's units."""

    box: np.ndarray  # the least and the greatest corner
    across: list = field(default_factory=list)
    up: list = field(default_factory=list)

    def scales(self):
        assert len(self.across) > 1 and len(self.up) > 1, "an axis can't be read"
        (low, start), (high, end) = np.array(
            [[self.across[i], self.up[i]] for i in (0, -1)]
        ).transpose(0, 2, 1)
        slope = (end - start) / (high - low)
        return slope, start - slope * low

    def place(self, points):
        """From data to the panel's units."""
        slope, offset = self.scales()
        return np.reshape(points, (-1, 2)) * slope + offset

    def data(self, places):
        slope, offset = self.scales()
        return (places - offset) / slope

    def holds(self, places, margin=0):
        return ((self.box[0] - margin <= places) & (places <= self.box[1] + margin)).all(axis=1)


class Panel:
    def __init__(self, shapes):
        self.shapes, self.axes = shapes, []
        for shape in shapes:
            style = shape.get("class")
            if style == "axis":
                (corners,) = strokes(shape)
                self.axes.append(Axes(np.array([np.min(corners, 0), np.max(corners, 0)])))
            elif style == "tick end":
                self.axes[-1].up.append((number(shape["text"]), float(shape["y"]) - BASELINE))
            elif style == "tick" and not self.axes[-1].up:  # later ones label lines
                self.axes[-1].across.append((number(shape["text"]), float(shape["x"])))
        for axes in self.axes:
            axes.across = axes.across or self.axes[-1].across  # stacked axes share the lowest

    def strokes(self, style):
        """Those of every shape with exactly these classes."""
        chosen = [shape for shape in self.shapes if shape.get("class", "").split() == style.split()]
        return [np.array(stroke) for shape in chosen for stroke in strokes(shape)]

    def exactly(self, count, style):
        found = self.strokes(style)
        assert len(found) == count, f"{len(found)} strokes of {style} are drawn, not {count}"
        return found

    def dots(self, style):
        return np.reshape(self.strokes(style), (-1, 2))

    def along(self, style):
        """Places at most two units apart, on those parts of the strokes that are in the picture."""
        places = [np.empty((0, 2))]
        for stroke in self.strokes(style):
            travelled = np.r_[0, np.hypot(*np.diff(stroke, axis=0).T).cumsum()]
            stops = np.arange(0, travelled[-1], 2)
            places.append(np.transpose([np.interp(stops, travelled, each) for each in stroke.T]))
        places = np.concatenate(places)
        return places[self.axes[0].holds(places)]


@dataclass
class Drawing:
    readouts: dict[str, str]
    panels: dict[str, Panel]


def number(text):
    return float(text.replace("−", "-"))


def drawings(lab, states):
    """What a lab shows with its controls at each of these values."""
    found = []
    for values, seen in zip(states, json.loads(lab.evaluate(LOOK, states)), strict=True):
        assert not seen["broken"], f"NaN or Infinity is drawn at {values}"
        panels = {name: Panel(shapes) for name, shapes in seen["panels"].items()}
        found.append(Drawing(seen["readouts"], panels))
    return found


def classes_at(state, points):
    """What the model says of any points. Between the nodes of a grid, its scores are blended."""
    scores = state.scene.scores
    if scores is None:
        return state.classify(state.score(points))
    grids = np.array([surface.grid for surface in scores.surfaces], dtype=float).T
    nodes = [np.linspace(low, high, len(grids)) for low, high in scores.limits]
    z = RegularGridInterpolator(nodes, grids, bounds_error=False, fill_value=None)(points)
    return state.classify(z if state.scene.has_score_per_class else z[:, 0])


def boundary_in(lab):
    """Points on the boundary as it is drawn now, in the data's units."""
    plane = drawings(lab, [{}])[0].panels["plane"]
    return plane.axes[0].data(plane.along("boundary"))
