"""Two ways in which the textbook formula goes wrong.

Output:
    1 - p at z=37: 0.0
    log_loss:      37.0
    2 losses, mean 0.164
    4 losses, mean 1.060
"""

import numpy as np

from boundaries import log_loss, sigmoid

print("1 - p at z=37:", 1 - sigmoid(37))
print("log_loss:     ", log_loss(y=[0], z=[37]))

p = np.array([0.2, 0.9])
flat = np.array([0, 1])
column = np.array([[0], [1]])

for y in [flat, column]:
    losses = -y * np.log(p) - (1 - y) * np.log(1 - p)
    print(f"{losses.size} losses, mean {losses.mean():.3f}")
