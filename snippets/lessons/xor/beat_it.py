"""Lab: lines on XOR, and then the product of the features."""

from boundaries.data import xor
from lessons.lab import lab, slider, switch

X, y = xor()

LAB = lab(
    X=X,
    y=y,
    w=[1, 1, 0],
    b=-0.5,
    terms=[(1, 0), (0, 1), (1, 1)],
    limits=((-0.5, 1.5), (-0.5, 1.5)),
    axes=("first switch, x₁", "second switch, x₂"),
    classes=["light off (0)", "light on (1)"],
    controls=[
        slider("w1", -3, 3, 1 / 4, 2),
        slider("w2", -3, 3, 1 / 4, 2),
        slider("b", -5, 5, 1 / 4, -1),
        switch("product", "Add the feature x₁x₂"),
        slider("w3", -8, 8, 1 / 4, 0, needs="product"),
    ],
    show=["arrow", "equation", "mistakes"],
    readouts=["accuracy"],
)
