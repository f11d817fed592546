"""The lab's fits at mid flexibility again, on many fresh samples."""

import numpy as np

from lessons.other_models.contest import four_models, share_right
from lessons.other_models.patterns import PATTERNS, sample


def judge(name: str, seed: int) -> list[float]:
    (X, y), held = sample(name, seed)
    models = four_models(X, y, "mid")
    return [share_right(z_of, *held) for z_of in models]


samples = 30
seeds = range(100, 100 + samples)
means = {
    name: np.mean([judge(name, seed) for seed in seeds], axis=0)
    for name in PATTERNS
}
far_off = means["Far-off point"]
