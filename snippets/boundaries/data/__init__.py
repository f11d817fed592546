"""Data sets. Each function returns the rows `X` and the labels `y`."""

from boundaries.data.cancer import (
    CANCER_COLUMNS,
    breast_cancer,
    breast_cancer_pair,
)
from boundaries.data.invented import (
    admissions,
    clusters,
    moons,
    ring,
    xor,
)
from boundaries.data.palmer import SPECIES, penguins

__all__ = [
    "CANCER_COLUMNS",
    "SPECIES",
    "admissions",
    "breast_cancer",
    "breast_cancer_pair",
    "clusters",
    "moons",
    "penguins",
    "ring",
    "xor",
]
