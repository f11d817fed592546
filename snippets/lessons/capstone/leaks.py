"""Finding leaks in a learner's function, by changing what it is given."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from boundaries.arrays import Floats, Ints
from lessons.capstone.records import Patients

# From the rows to work on, and the rows to learn from, to numbers.
Recipe = Callable[[Patients, Patients], ArrayLike]


class LookAgain(Exception):
    """What is wrong with a step, in words for the learner."""


def numbers_from(
    recipe: Recipe, rows: Patients, training: Patients
) -> Floats:
    """Its result. It gets copies, in case it changes its arguments."""
    return np.asarray(recipe(rows.copy(), training.copy()), float)


def still_gives(
    usual: Floats, recipe: Recipe, rows: Patients, training: Patients
) -> bool:
    """Whether the result is the usual one. A refusal is a change too."""
    try:
        with np.errstate(all="ignore"):  # one row has a deviation of 0
            result = numbers_from(recipe, rows, training)
    except (ValueError, LookupError, ArithmeticError):
        return False
    return result.size == usual.size and np.allclose(
        result.ravel(), usual.ravel(), rtol=1e-7, atol=1e-9
    )


def reversing(column: str, rows: Patients) -> Patients:
    """The rows, with one column upside down."""
    changed = rows.copy()
    changed[column] = rows[column][::-1]
    return changed


def reads_test_rows(
    recipe: Recipe, patients: Patients, train: Ints, test: Ints
) -> bool:
    """Whether its result changes while the table's test rows differ."""
    training, saved = patients[train], patients[test]
    usual = numbers_from(recipe, training, training)
    try:
        for name in patients.dtype.names or ():
            if name == "died":
                patients[name][test] = 1 - saved[name]
            elif saved[name].dtype.kind == "U":
                patients[name][test] = "other"
            else:
                patients[name][test] = 10 * saved[name]
        return not still_gives(usual, recipe, training, training)
    finally:
        patients[test] = saved


def refuse_leaks(
    name: str, recipe: Recipe, patients: Patients, train: Ints, test: Ints
) -> None:
    """Raise LookAgain if it uses what the clinic would not have."""
    rows = patients[train]
    usual = numbers_from(recipe, rows, rows)
    if not still_gives(usual, recipe, rows, rows):
        raise LookAgain(
            f"{name} gave two results for the same rows. Give whatever "
            "is random in it a seed."
        )
    if not still_gives(usual, recipe, reversing("died", rows), rows):
        raise LookAgain(
            f'The result of {name} changed when rows["died"] did. That '
            "is the answer itself. Read outcomes only from `training`."
        )
    if not still_gives(usual, recipe, reversing("time", rows), rows):
        raise LookAgain(
            f'The result of {name} changed when rows["time"] did. What '
            "ends a patient's follow-up, and on which day could the "
            "clinic first fill in that column? It is a leak that no "
            "split catches, so leave it out."
        )
    for row in range(0, len(rows), 40):
        if not still_gives(usual[row], recipe, rows[[row]], rows):
            raise LookAgain(
                f"{name} treats a patient differently, or fails, when "
                "they come alone. Does it learn its scaling, coding or "
                "filling from `rows`? Those will be the test rows. Learn "
                "from `training`: standardise and one_hot take `like`."
            )
    if reads_test_rows(recipe, patients, train, test):
        raise LookAgain(
            f"The result of {name} changed when the test rows of "
            "`patients` did, though it was given none of them. Learn "
            "every mean, level and weight from `training` alone."
        )


def refuse_early_scaling(
    prepare: Recipe, patients: Patients, train: Ints
) -> None:
    """Raise LookAgain if it centres by a mean from before the call."""
    half = patients[train[::2]]

    def centred(rows: Patients) -> list[int]:
        try:
            X = numbers_from(prepare, rows, half)
        except ValueError:  # rightly, if that half lacks a rare level
            return []
        found = np.flatnonzero(abs(X.mean(axis=0)) < 1e-9 * X.std(axis=0))
        # Two values, such as −1 and 1, can balance by chance.
        return [int(j) for j in found if len(np.unique(X[:, j])) > 3]

    if columns := centred(patients):
        raise LookAgain(
            f"Column {columns[0]} of your result has a mean of exactly 0 "
            "over the whole table, so the test rows helped to scale it. "
            "Work out the mean and deviation from `training`, inside "
            "the function."
        )
    if columns := centred(patients[train]):
        raise LookAgain(
            f"Column {columns[0]} of your result is scaled by all your "
            "training rows, even when `training` is only half of them. "
            "In cross-validation, the held-out fold would leak in. Work "
            "out the mean and deviation inside the function."
        )
