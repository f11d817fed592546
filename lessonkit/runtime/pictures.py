"""Takes the pictures that `boundaries.show` makes, so that a page can draw them."""

import builtins
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypedDict

MOST_PICTURES = 20

# A `boundaries.showing.Picture`. A script that stands alone has its own copy of that class.
Picture = Any


class Drawn(TypedDict):
    """A picture as web/src/example/pictures.ts takes it."""

    X: list[list[float]]
    y: list[int]
    limits: list[list[float]]
    axes: list[str]
    title: str
    cut: float
    grids: list[list[list[float]]]  # one for class 1 against class 0, or one for each of three
    wrong: list[int]
    curve: list[float]
    accuracy: str  # empty if there is no model


@contextmanager
def collecting(pictures: list[Picture]) -> Iterator[None]:
    """Inside, `show` adds to this list in place of drawing."""

    def collect(picture: Picture) -> None:
        if len(pictures) < MOST_PICTURES:
            pictures.append(picture)
        else:
            print(f"[Only the first {MOST_PICTURES} pictures are shown.]")

    names = vars(builtins)
    outer = names.get("show_in_page")
    names["show_in_page"] = collect
    try:
        yield
    finally:
        names["show_in_page"] = outer


def for_the_page(picture: Picture) -> Drawn:
    grids = picture.grid.transpose(2, 0, 1)
    if len(grids) == 2:
        grids = grids[1:] - grids[0]
    return Drawn(
        X=picture.X.tolist(),
        y=picture.y.tolist(),
        limits=picture.limits.tolist(),
        axes=[str(name) for name in picture.axes],
        title=str(picture.title),
        cut=picture.cut,
        grids=grids.tolist(),
        wrong=picture.wrong.tolist(),
        curve=picture.curve.tolist(),
        accuracy=picture.accuracy,
    )
