"""Draw the slice of the model that belongs to one species."""

from boundaries import one_hot, show
from lessons.columns.add_species import (
    b,
    sizes,
    w,
)
from lessons.columns.complete_rows import (
    birds,
    y,
)

name = "Gentoo"
species = birds["species"]
dummies = one_hot([name], like=species)[0]
bias = b + dummies @ w[2:]

own = species == name
line = w[:2], bias
axes = "bill length (mm)", "body mass (kg)"
show(sizes[own], y[own], line, axes=axes)
