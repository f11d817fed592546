"""Data sets. All but `penguin_table` return rows `X` and labels `y`."""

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
from boundaries.data.palmer import SPECIES, penguin_table, penguins

__all__ = [
    "CANCER_COLUMNS",
    "SPECIES",
    "admissions",
    "breast_cancer",
    "breast_cancer_pair",
    "clusters",
    "moons",
    "penguin_table",
    "penguins",
    "ring",
    "xor",
]
