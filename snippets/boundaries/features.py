"""New columns from old ones."""

from itertools import combinations_with_replacement
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import ROUNDING, Floats, as_rows
from boundaries.checks import check_that
from boundaries.checks.categories import check_categories, check_levels
from boundaries.checks.models import check_model
from boundaries.checks.tables import check_rows, check_same_order
from boundaries.model import Model, SoftmaxModel

Fitted = TypeVar("Fitted", Model, SoftmaxModel)


def polynomial_features(X: ArrayLike, degree: int) -> Floats:
    """Every product of up to `degree` columns, with no constant.

    Degree 2 turns (x₁, x₂) into (x₁, x₂, x₁², x₁x₂, x₂²).

    >>> polynomial_features([[2, 3]], degree=2)
    array([[2., 3., 4., 6., 9.]])
    """
    check_rows(X)
    check_that(degree >= 1, f"degree must be 1 or more, not {degree}")
    products = []
    for count in range(1, degree + 1):
        for columns in combinations_with_replacement(as_rows(X).T, count):
            products.append(np.prod(columns, axis=0))
    return np.column_stack(products)


def one_hot(
    values: ArrayLike,
    like: ArrayLike | None = None,
    reference: object = None,
) -> Floats:
    """A column of categories as 0/1 columns, one for each level but one.

    The levels are in sorted order. The one left out, the `reference`, is
    the first unless you name another: its rows are all zeros. For new
    rows, pass the training rows' values as `like`, so that they get the
    same columns. A level that `like` lacks is refused.

    >>> one_hot(["cat", "dog", "eel", "cat"])
    array([[0., 0.],
           [1., 0.],
           [0., 1.],
           [0., 0.]])
    >>> one_hot(["eel"], like=["cat", "dog", "eel"], reference="dog")
    array([[0., 1.]])
    """
    check_categories(values, "values")
    check_categories(values if like is None else like, "like")
    levels = np.unique(values if like is None else like).tolist()
    check_levels(values, levels)
    check_levels([] if reference is None else [reference], levels)
    levels.remove(levels[0] if reference is None else reference)
    return np.array(np.asarray(values)[:, None] == levels, dtype=float)


def mean_and_deviation(X: ArrayLike) -> tuple[Floats, Floats]:
    """Of each column. A constant column gets a deviation of 1."""
    check_rows(X)
    X = as_rows(X)
    varies = np.ptp(X, axis=0) > ROUNDING * abs(X[0])
    mean = np.where(varies, X.mean(axis=0), X[0])
    return mean, np.where(varies, X.std(axis=0), 1)


def standardise(X: ArrayLike, like: ArrayLike | None = None) -> Floats:
    """Measure each column in deviations from its mean.

    For new rows, pass the training rows as `like`: their mean and
    deviation are the ones that the model knows.

    >>> standardise([[8], [12]]).ravel()
    array([-1.,  1.])
    >>> standardise([[16]], like=[[8], [12]])
    array([[3.]])
    """
    check_rows(X)
    check_same_order(X, like, "columns")
    mean, deviation = mean_and_deviation(X if like is None else like)
    check_that(
        as_rows(X).shape[1] == len(mean),
        "X and like differ in their number of columns",
    )
    return (as_rows(X) - mean) / deviation


def raw_units(model: Fitted, like: ArrayLike) -> Fitted:
    """Rewrite a model of standardised rows to take raw ones.

    `like` is the raw rows that were standardised to train it.

    >>> raw_units(Model(np.array([1.0]), -1.0), like=[[8], [12]])
    Model(w=array([0.5]), b=-6.0)
    """
    mean, deviation = mean_and_deviation(like)
    check_model(model.w, model.b, len(mean))
    w = (np.transpose(model.w) / deviation).T
    b = model.b - mean @ w
    if isinstance(model, SoftmaxModel):
        return SoftmaxModel(w, b)
    return Model(w, float(b))
