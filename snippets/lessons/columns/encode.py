"""Exercise: code new rows like the training rows."""

from collections.abc import Iterator

import numpy as np
from numpy.random import RandomState

from boundaries import one_hot

NAME = "encode"
WITHOUT = [one_hot]

Rows = list[list[int]]


def starter(train: list[str], new: list[str]) -> Rows:
    raise NotImplementedError


def solution(train: list[str], new: list[str]) -> Rows:
    levels = sorted(set(train))[1:]
    rows = []
    for name in new:
        row = [int(name == k) for k in levels]
        rows.append(row)
    return rows


def cases(rng: RandomState) -> Iterator[tuple[object, ...]]:
    yield ["cat", "dog", "eel"], ["cat", "dog", "eel"]
    yield ["cat", "dog", "eel"], ["eel", "dog"]
    yield ["eel", "cat", "dog", "cat"], ["dog"]
    yield ["no", "yes"], ["no", "no"]
    for size in (3, 5, 12, 40):
        train = rng.permutation(
            [*rng.choice(list("cdefghijk"), size), "a", "b"]
        )
        yield train, rng.choice(train, size)


def dummies(new: list[str], levels: list[str]) -> Rows:
    return [[int(name == k) for k in levels] for name in new]


def right_arrays(train: list[str], new: list[str]) -> object:
    return np.asarray(new)[:, None] == np.unique(train)[1:]


def wrong_own_levels(train: list[str], new: list[str]) -> Rows:
    """Your columns depend on the new rows' levels. Which rows
    were the weights learnt from?"""
    return dummies(new, sorted(set(new))[1:])


def wrong_no_reference(train: list[str], new: list[str]) -> Rows:
    """Every level has a column. Which one does the bias stand for?"""
    return dummies(new, sorted(set(train)))


def wrong_reference(train: list[str], new: list[str]) -> Rows:
    """You left out the last level. Which should be the reference?"""
    return dummies(new, sorted(set(train))[:-1])


def wrong_unsorted(train: list[str], new: list[str]) -> Rows:
    """Your levels are in the order in which they first appear. Would
    shuffling the training rows change your columns?"""
    return dummies(new, list(dict.fromkeys(train))[1:])


def wrong_repeats(train: list[str], new: list[str]) -> Rows:
    """A level that occurs twice in train has been counted twice.
    How many different levels are there?"""
    return dummies(new, sorted(train)[1:])


def wrong_numbered(train: list[str], new: list[str]) -> list[int]:
    """That numbers the levels, which puts them in order. Can you give
    each name a row of 0s and 1s?"""
    return [sorted(set(train)).index(name) for name in new]
