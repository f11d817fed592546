"""Judge both models on the training rows and on the test rows.

Output:
             training  test
    descent  0.9319    0.9737
    fit      0.9319    0.9737
"""

from boundaries import accuracy, predict
from lessons.real_data.prepare import (
    scaled,
    test,
    train,
    y,
)
from lessons.real_data.two_ways import models

print("         training  test")
for name, (w, b) in models.items():
    predicted = predict(scaled, w, b)
    seen = accuracy(y[train], predicted[train])
    unseen = accuracy(y[test], predicted[test])
    print(f"{name:7}  {seen:.4f}{unseen:10.4f}")
