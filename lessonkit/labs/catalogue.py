"""Every readout, thing to show, panel and slider that a lab can have, and what each needs."""

from enum import StrEnum
from typing import Literal, NamedTuple


class Need(StrEnum):
    """Each value ends the sentence "… needs"."""

    ONE_SCORE = "two classes, and one score for both: one number as b, or one column of scores"
    SCORE_PER_CLASS = "a column of w and an entry of b for each class"
    WEIGHTS = "w and b, so it can't go with scores or hidden"
    ONE_FEATURE = "one feature, and curve in show"
    TWO_FEATURES = "two features, so it can't go with curve"
    SECOND_WEIGHT = "a second weight in w"
    THIRD_WEIGHT = "a third weight in w; add one with terms or degree"
    STRAIGHT = "a straight boundary, with no degree, terms, centre or spread"
    PLAIN_WEIGHTS = "the first two weights to multiply x₁ and x₂, with no centre or spread"
    SMALL_POWERS = "powers of 9 at most"
    POINT = "the controls x1 and x2"
    BOTH_CLASSES = "both classes among the rows that it counts"
    HELD_OUT = "some rows in held_out"
    CASES = "a control in by"
    RUNS = "two controls in by: the run, and then the step"
    DEGREES = "a control called degree in by, whose cases have degree 1, 2, 3 and so on"
    FIXED_WEIGHTS = "the cases' own weights, so it can't go with a slider for w, b or scale"
    FIXED_THRESHOLD = "a threshold of 0.5, so it can't go with a slider for it"
    MODEL = "a model, so it can't go with unfitted"
    ONE_PLANE = "one flat picture, so it can't go with room or tiles"
    NO_TILES = "one picture, so it can't go with tiles"
    HIDDEN = "a layer of units, in hidden"
    LIFTED = "a room whose height is x3 or terms"
    ONE_HEIGHT = "one weight for all the terms after x₁ and x₂, and no slider w3 if they are many"


class Readout(NamedTuple):
    label: str
    digits: int
    needs: tuple[Need, ...] = (Need.ONE_SCORE,)
    lights: str = ""  # the outcomes whose points it lights up


class Panel(NamedTuple):
    height: int
    spoken: str  # what a screen reader says of it


OF_THE_WEIGHTS = (Need.ONE_SCORE, Need.WEIGHTS)
OF_THE_POINT = (*OF_THE_WEIGHTS, Need.POINT)
OF_THE_SHARES = (Need.SCORE_PER_CLASS, Need.WEIGHTS, Need.POINT)
OF_THE_RANKING = (Need.ONE_SCORE, Need.BOTH_CLASSES)
OF_THE_CASES = (Need.ONE_SCORE, Need.FIXED_WEIGHTS)

# web/src/lab/readouts.ts computes their values.
READOUTS = {
    "tn": Readout("True negatives", 0, lights="tn"),
    "fp": Readout("False positives", 0, lights="fp"),
    "fn": Readout("False negatives", 0, lights="fn"),
    "tp": Readout("True positives", 0, lights="tp"),
    "rows": Readout("Rows", 0, needs=()),
    "accuracy": Readout("Accuracy", 3, needs=(), lights="tp tn"),
    "training": Readout("Training accuracy", 3, needs=()),
    "precision": Readout("Precision", 3, lights="tp fp"),
    "recall": Readout("Recall", 3, lights="tp fn"),
    "specificity": Readout("Specificity", 3, lights="tn fp"),
    "f1": Readout("F1", 3, lights="tp fp fn"),
    "mean_probability": Readout("Mean p", 3),
    "cost": Readout("Cost", 0, lights="fp fn"),
    "auc": Readout("AUC", 3, OF_THE_RANKING),
    "loss": Readout("Log loss", 3),
    "likelihood": Readout("Likelihood", 4),
    "bias": Readout("Bias", 2, OF_THE_WEIGHTS),
    "size": Readout("Length of w", 1, OF_THE_WEIGHTS),
    "boundary": Readout("Boundary", 2, (Need.ONE_FEATURE,)),
    "score": Readout("Score", 2, OF_THE_POINT),
    "distance": Readout("Distance", 2, (*OF_THE_POINT, Need.STRAIGHT)),
    "probability": Readout("Probability", 3, OF_THE_POINT),
    "next_probability": Readout("With one more", 3, OF_THE_POINT),
    "gain": Readout("Adds", 3, OF_THE_POINT),
    "odds": Readout("Odds", 3, OF_THE_POINT),
    "next_odds": Readout("With one more", 3, OF_THE_POINT),
    "ratio": Readout("Multiplies by", 2, OF_THE_POINT),
    "p0": Readout("Class 0", 3, OF_THE_SHARES),
    "p1": Readout("Class 1", 3, OF_THE_SHARES),
    "p2": Readout("Class 2", 3, OF_THE_SHARES),
}

SHOW: dict[str, tuple[Need, ...]] = {
    "curve": (Need.ONE_PLANE, *OF_THE_WEIGHTS, Need.STRAIGHT),
    "equation": (*OF_THE_WEIGHTS, Need.SMALL_POWERS),
    "arrow": (Need.ONE_PLANE, *OF_THE_WEIGHTS, Need.TWO_FEATURES, Need.PLAIN_WEIGHTS),
    "distance": (Need.ONE_PLANE, *OF_THE_POINT, Need.STRAIGHT),
    "mistakes": (Need.ONE_SCORE, Need.TWO_FEATURES, Need.NO_TILES),
    "inspect": (Need.ONE_PLANE, Need.ONE_SCORE, Need.TWO_FEATURES),
    "stems": (Need.ONE_FEATURE,),
    "fan": (Need.ONE_PLANE, Need.TWO_FEATURES, Need.CASES, *OF_THE_CASES),
    "units": (Need.HIDDEN,),
    "matrix": (Need.ONE_SCORE,),
    "shares": OF_THE_SHARES,
    "roc": OF_THE_RANKING,
    "pr": OF_THE_RANKING,
    "loss": (Need.RUNS, *OF_THE_CASES),
    "degrees": (Need.DEGREES, *OF_THE_CASES, Need.HELD_OUT, Need.FIXED_THRESHOLD),
    "histogram": (Need.CASES, *OF_THE_CASES, Need.HELD_OUT, Need.FIXED_THRESHOLD),
}

# What the height of a room can be.
HEIGHTS: dict[str, tuple[Need, ...]] = {
    "x3": (Need.MODEL, *OF_THE_WEIGHTS, Need.STRAIGHT),
    "terms": (Need.MODEL, *OF_THE_WEIGHTS, Need.PLAIN_WEIGHTS, Need.THIRD_WEIGHT, Need.ONE_HEIGHT),
    "probability": (Need.MODEL, Need.ONE_SCORE),
}
# A room adds these sliders, in degrees: round from the front, and up from the side.
ANGLES = {"turn": (-180, 180), "tilt": (0, 90)}

PANEL_WIDTH = 360
# A lab's picture is one of these.
PICTURES = {
    "plane": Panel(350, "The points, the probability field and the boundary"),
    "curve": Panel(350, "The score, the probability and the boundary point"),
    "tiles": Panel(350, "Small pictures of points and boundaries, side by side"),
    "room": Panel(350, "The points in three dimensions, and the plane that divides them"),
}
# These stand beside it, if they are in `show`.
CHARTS = {
    "loss": Panel(230, "The loss of each run against the step"),
    "degrees": Panel(230, "Training and held-out accuracy against the degree"),
    "roc": Panel(230, "The ROC curve, with a dot at the present threshold"),
    "pr": Panel(230, "Precision against recall, with a dot at the present threshold"),
    "histogram": Panel(230, "A histogram of the test accuracy of the splits so far"),
}
PANELS = PICTURES | CHARTS

# What can be dragged: the line, the tip of w, the point that x1 and x2 move, and a row.
Handle = Literal["line", "arrow", "probe", "point"]

# The sliders that set something by their name alone.
SLIDERS: dict[str, tuple[Need, ...]] = {
    "w": OF_THE_WEIGHTS,
    "w1": OF_THE_WEIGHTS,
    "w2": (*OF_THE_WEIGHTS, Need.SECOND_WEIGHT),
    "w3": (*OF_THE_WEIGHTS, Need.THIRD_WEIGHT),
    "b": OF_THE_WEIGHTS,
    "scale": OF_THE_WEIGHTS,
    "threshold": (Need.ONE_SCORE,),
    "x1": (Need.ONE_PLANE, Need.TWO_FEATURES, Need.POINT),
    "x2": (Need.ONE_PLANE, Need.TWO_FEATURES, Need.POINT),
    "rise": (Need.LIFTED,),
}
# Which weight each of these sets.
WEIGHT_SLIDERS = {"w": 0, "w1": 0, "w2": 1, "w3": 2}
