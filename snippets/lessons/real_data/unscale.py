"""Rewrite the model so that it takes raw measurements.

Output:
    w=[39.0683, 0.1222]  b=-18.55
    scaled model, scaled rows  214 malignant
    raw model, raw rows        214 malignant
    scaled model, raw rows     569 malignant
"""

from boundaries import fit, predict, raw_units
from lessons.real_data.prepare import (
    X,
    scaled,
    train,
    y,
)

model = fit(scaled[train], y[train])
raw = raw_units(model, like=X[train])
weights = raw.w.round(4).tolist()
print(f"w={weights}  b={raw.b:.2f}")

both_scaled = predict(scaled, *model)
both_raw = predict(X, *raw)
mixed = predict(X, *model)

trials = {
    "scaled model, scaled rows": both_scaled,
    "raw model, raw rows": both_raw,
    "scaled model, raw rows": mixed,
}
for name, predicted in trials.items():
    count = predicted.sum()
    print(f"{name:25}  {count} malignant")
