"""Lab: the fitted line over every patient, in either units."""

from boundaries import fit, raw_units
from lessons.lab import choice, lab
from lessons.real_data.prepare import X, scaled, test, train, y

model = fit(scaled[train], y[train])
raw = raw_units(model, like=X[train])

LAB = lab(
    y=y,
    held_out=test,
    classes=["benign (0)", "malignant (1)"],
    axes=("worst concave points", "worst perimeter"),
    note="Tap any patient to see their measurements.",
    cases=[
        {
            "X": X,
            "w": raw.w,
            "b": raw.b,
            "limits": ((-0.01, 0.3), (40, 260)),
        },
        {
            "X": scaled.round(4),
            "w": model.w,
            "b": model.b,
            "limits": ((-2, 3), (-2, 4.5)),
            "axes": (
                "standardised concave points",
                "standardised perimeter",
            ),
        },
    ],
    by=["units"],
    controls=[choice("units", ["Raw", "Standardised"])],
    show=["equation", "mistakes", "inspect"],
    readouts={"training": "", "accuracy": "Test accuracy"},
)
