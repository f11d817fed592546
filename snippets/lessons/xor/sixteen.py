"""Every labelling of the corners, with a line where there is one."""

from itertools import product

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.patches import Rectangle

from boundaries import predict
from boundaries.plot import FAINT, INK, VIOLET, draw_points, label, plane
from lessons.xor.labellings import biases, corners, weights

found = {
    tuple(predict(corners, w, b).tolist()): (w, b)
    for w, b in product(product(weights, repeat=2), biases)
}

pad, step = 0.35, 2
x1, x2 = np.meshgrid([-pad, 1 + pad], [-pad, 1 + pad])
side = 1 + 2 * pad
every = sorted(product([0, 1], repeat=4), key=sum)

ax = plane((-0.5, 7.5), (-0.5, 7.5))
ax.set_axis_off()
for i, labels in enumerate(every):
    left, low = step * (i % 4), step * (3 - i // 4)
    frame = Rectangle((left - pad, low - pad), side, side, fill=False)
    ax.add_patch(frame)
    draw_points(ax, np.add(corners, (left, low)), labels, size=8)
    if labels not in found:
        frame.set(color=VIOLET, linewidth=2)
        label(ax, (left + 0.5, low + 0.5), "no line", VIOLET)
        continue
    frame.set(color=FAINT)
    (w1, w2), b = found[labels]
    if len(set(labels)) == 2:
        z = w1 * x1 + w2 * x2 + b
        ax.contour(x1 + left, x2 + low, z, [0], colors=INK)
plt.show()
