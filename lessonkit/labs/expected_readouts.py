"""What a lab should read in any state, by the library alone.

The build proves goals with this, and the browser tests hold the page to it.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

import boundaries as bd
from boundaries.arrays import Floats, Ints
from lessonkit.labs.catalogue import READOUTS, WEIGHT_SLIDERS
from lessonkit.labs.spec import Lab, Scene, Values


@dataclass(frozen=True)
class State:
    """The scene that a lab's controls pick, with what its sliders set."""

    scene: Scene
    w: Floats
    b: Floats
    threshold: float
    point: Floats | None  # the one that x1 and x2 move

    def features(self, X: ArrayLike) -> Floats:
        rows, scene = np.array(X, dtype=float), self.scene
        if scene.hidden:
            return np.tanh(bd.score(rows, scene.hidden[0], np.array(scene.hidden[1])))
        if rows.shape[1] == 2:
            rows = (rows - scene.centre) / scene.spread
        if scene.terms:
            return np.column_stack([np.prod(rows**powers, axis=1) for powers in scene.terms])
        return bd.polynomial_features(rows, scene.degree)

    def score(self, X: ArrayLike) -> Floats:
        """By the weights. With a score for each class, it has a column for each."""
        return bd.score(self.features(X), self.w, self.b)

    def row_scores(self) -> Floats:
        if self.scene.scores is None:
            return self.score(self.scene.X)
        z = np.array([surface.rows for surface in self.scene.scores.surfaces], dtype=float).T
        return z if self.scene.has_score_per_class else z[:, 0]

    def classify(self, z: Floats) -> Ints:
        if self.scene.has_score_per_class:
            return np.asarray(z.argmax(axis=1))
        return bd.predict(z[:, None], w=[1], b=0, threshold=self.threshold)


def state_of(lab: Lab, values: Values) -> State:
    scene = lab.at(lab.path(values))
    switched_off = [c.name for c in lab.controls if c.needs and not values[c.needs]]
    values = values | dict.fromkeys(switched_off, 0)
    w = np.array(scene.w, dtype=float)
    for name, index in WEIGHT_SLIDERS.items():
        if name in values and not scene.unfitted:
            w[index] = values[name]
    if "rise" in values:  # a share of the height scores as that share of its weight would
        w[2:] = w[2:] * values["rise"] / 100
    b = np.array(values.get("b", scene.b), dtype=float)
    scale = values.get("scale", 1)
    point = np.array([values["x1"], values["x2"]]) if "x1" in values else None
    return State(scene, scale * w, scale * b, values.get("threshold", 0.5), point)


def heights_of(scene: Scene) -> Floats:
    """How high each row is in a room, once risen: the sum of its features after x₁ and x₂."""
    unmoved = State(scene, np.array(scene.w), np.array(scene.b), threshold=0.5, point=None)
    return np.asarray(unmoved.features(scene.X)[:, 2:].sum(axis=1))


def training_and_judged(scene: Scene) -> tuple[Ints, Ints]:
    """The rows that were fitted, and those that metrics count: the same, if none is held out."""
    training = np.delete(np.arange(len(scene.y)), scene.held_out)
    return training, np.array(scene.held_out) if scene.held_out else training


def auc_as_counted(y: Ints, z: Floats) -> float:
    """Wins over pairs in one division, as in the page, so that a tie rounds the same way."""
    halves = 2 * int(np.sum(y == 0) * np.sum(y == 1))
    return round(bd.auc(y, z) * halves) / halves if halves else np.nan


def of_the_rows(state: State) -> Values:
    scene = state.scene
    y, z = np.array(scene.y), state.row_scores()
    said = state.classify(z)
    training, judged = training_and_judged(scene)
    of_any_classes = {
        "accuracy": bd.accuracy(y[judged], said[judged]),
        "training": bd.accuracy(y[training], said[training]),
    }
    if scene.has_score_per_class:
        return of_any_classes
    loss = bd.log_loss(y[training], z[training])
    (tn, fp), (fn, tp) = bd.confusion_matrix(y[judged], said[judged])
    return of_any_classes | {
        "tn": tn,
        "fp": fp,
        "fn": fn,
        "tp": tp,
        "cost": scene.costs[0] * fp + scene.costs[1] * fn,
        "specificity": bd.specificity(y[judged], said[judged]),
        "f1": bd.f1(y[judged], said[judged]),
        "mean_probability": bd.sigmoid(z[judged]).mean(),
        "precision": bd.precision(y[judged], said[judged]),
        "recall": bd.recall(y[judged], said[judged]),
        "auc": auc_as_counted(y[judged], z[judged]),
        "loss": loss,
        "likelihood": np.exp(-loss * len(training)),
    }


def of_the_weights(state: State) -> Values:
    if state.scene.has_score_per_class:
        return {}
    w, rise = state.w, float(bd.logit(state.threshold) - state.b)
    boundary = rise / w[0] if w[0] else np.nan
    return {"size": float(np.linalg.norm(w)), "bias": float(state.b), "boundary": boundary}


def of_the_point(state: State) -> Values:
    if state.point is None:
        return {}
    z, next_z = state.score([state.point, np.add(state.point, [1, 0])])
    if state.scene.has_score_per_class:
        return {f"p{k}": p for k, p in enumerate(bd.softmax(z))}
    p, next_p = bd.sigmoid([z, next_z])
    with np.errstate(over="ignore"):
        odds, next_odds, ratio = np.exp([z, next_z, next_z - z])
    here, w, b = state.features([state.point]), state.w, float(state.b)
    return {
        "score": z,
        "distance": bd.distance(here, w, b)[0] if w.any() else np.nan,
        "probability": p,
        "next_probability": next_p,
        "gain": next_p - p,
        "odds": odds,
        "next_odds": next_odds,
        "ratio": ratio,
    }


def readout_values(state: State) -> Values:
    """Every readout that has a value in this state."""
    found: Values = {"rows": len(state.scene.y)}
    if state.scene.unfitted:
        return found
    if state.scene.scores:
        return found | of_the_rows(state)
    return found | of_the_rows(state) | of_the_weights(state) | of_the_point(state)


def as_shown(name: str, value: float) -> str:
    """A readout's text, which is what the page compares with a goal.

    >>> as_shown("size", 1.44), as_shown("odds", 123456789), as_shown("boundary", np.inf)
    ('1.4', '1.23e+8', 'undefined')
    """
    if not np.isfinite(value):
        return "undefined"
    if abs(value) >= 1e7:
        return np.format_float_scientific(value, precision=2, unique=False, exp_digits=1)
    return f"{value:z.{READOUTS[name].digits}f}"


def shortfall(lab: Lab, values: Values) -> str:
    """The first part of the goal that these values miss, if any."""
    found = readout_values(state_of(lab, values))
    for name, (low, high) in lab.goal.items():
        shown = as_shown(name, found.get(name, np.nan))
        if shown == "undefined" or not low <= float(shown) <= high:
            return f"{name} reads {shown}, and the goal is from {low} to {high}"
    return ""
