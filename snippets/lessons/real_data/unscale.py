"""Rewrite the model so that it takes raw measurements.

Output:
    w=[39.0683, 0.1222]  b=-18.55
    scaled model, scaled rows  214 malignant
    raw model, raw rows        214 malignant
    scaled model, raw rows     569 malignant
"""

from boundaries import fit, predict, raw_units
from lessons.real_data.prepare import X, scaled, train, y

model = fit(scaled[train], y[train])
raw = raw_units(model, like=X[train])
print(f"w={raw.w.round(4).tolist()}  b={raw.b:.2f}")

trials = {
    "scaled model, scaled rows": predict(scaled, *model),
    "raw model, raw rows": predict(X, *raw),
    "scaled model, raw rows": predict(X, *model),
}
for name, predicted in trials.items():
    print(f"{name:25}  {predicted.sum()} malignant")
