"""Holds what a room shows to the library: where things are, and what is in front."""

import numpy as np

import boundaries as bd
from lab_drawing import classes_at, strokes
from lessonkit.labs.expected_readouts import heights_of, state_of

ROUNDING = 0.4  # in the panel's units


def projection(panel, box):
    """From spots to places, as read off the corners of the floor and of a wall."""
    (floor,), (wall, _) = panel.strokes("floor"), panel.strokes("wall")
    sides = np.array([floor[1] - floor[0], floor[3] - floor[0], wall[3] - wall[0]])
    return lambda spots: floor[0] + (spots - box[:, 0]) / np.ptp(box, axis=1) @ sides


def assert_same_places(drawn, wanted):
    assert len(drawn) == len(wanted)
    if len(wanted):
        gaps = np.linalg.norm(np.array(drawn)[:, None] - wanted, axis=2)
        assert max(gaps.min(axis=0).max(), gaps.min(axis=1).max()) < ROUNDING


def check_room(panel, lab, values):
    state, risen = state_of(lab, values), state_of(lab, values | {"rise": 100})
    scene, z = state.scene, state.row_scores()
    box = np.array([*scene.limits, lab.room.limits], dtype=float)
    place, y, said = projection(panel, box), np.array(scene.y), state.classify(z)
    if lab.room.height == "probability":
        heights, normal = bd.sigmoid(z), np.array([0, 0, 1])
    else:
        heights, normal = heights_of(scene) * values.get("rise", 100) / 100, risen.w[:3]
    places = place(np.c_[np.array(scene.X)[:, :2], heights])
    for k in (0, 1):
        assert_same_places(panel.dots(f"mark class-{k}"), places[y == k])
    if "mistakes" in lab.show:
        assert_same_places(panel.dots("mistake"), places[said != y])

    # Just the rows on the reader's side of the plane are painted after it.
    styles = [shape.get("class", "") for shape in panel.shapes]
    turn, tilt = np.radians([values["turn"], values["tilt"]])
    towards = [np.sin(turn) * np.cos(tilt), -np.cos(turn) * np.cos(tilt), np.sin(tilt)]
    (_, wall), (floor,) = panel.strokes("wall"), panel.strokes("floor")
    width = np.hypot(*(floor[[1, 3], 0] - floor[0, 0]))
    tallness = abs(wall[3, 1] - wall[0, 1]) / max(np.cos(tilt), 0.1) / width or 1
    facing = normal * np.ptp(box, axis=1) / [1, 1, tallness] @ towards
    if "glass" in styles and abs(facing) > 0.05 * np.abs(normal * np.ptp(box, axis=1)).max():
        later = panel.shapes[styles.index("glass") :]
        in_front = [at for shape in later if "mark" in shape["class"] for (at,) in strokes(shape)]
        assert_same_places(in_front, places[said == (facing > 0)])

    # The shadow is where the class changes. It can be read only from well above the floor.
    if (shadow := panel.strokes("shadow")) and values["tilt"] >= 20:
        shares = (np.concatenate(shadow) - floor[0]) @ np.linalg.inv(floor[[1, 3]] - floor[0])
        turns = np.linspace(0, 2 * np.pi, 16, endpoint=False)
        nearby = shares[:, None] + 0.02 * np.c_[np.cos(turns), np.sin(turns)]
        points = box[:2, 0] + nearby.reshape(-1, 2) * np.ptp(box[:2], axis=1)
        around = classes_at(state, points).reshape(len(shares), -1)
        assert np.ptp(around, axis=1).all(), "a shadow is drawn where no boundary is"
