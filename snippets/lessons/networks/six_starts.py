"""The same network and data, from six random starts.

Output:
    seed 0: loss 0.35
    seed 1: loss 0.35
    seed 2: loss 0.35
    seed 3: loss 0.00
    seed 4: loss 0.00
    seed 5: loss 0.00
"""

from boundaries import log_loss
from boundaries.data import xor
from lessons.networks.network import scorer
from lessons.networks.training import train

X, y = xor()
for seed in range(6):
    net = train(X, y, units=2, seed=seed)[-1]
    loss = log_loss(y, scorer(net)(X))
    print(f"seed {seed}: loss {loss:.2f}")
