"""The course's colours. Each has a twin for dark pages."""

BLUE = "#1d63c4"  # class 0
RED = "#c92f3c"  # class 1
GREEN = "#17794f"  # class 2
VIOLET = "#7a45c2"  # whatever the reader should look at
INK = "#1c2330"
GREY = "#5d6778"
FAINT = "#d5dae3"
PAPER = "#ffffff"

# Each class's shape, colour and relative size.
MARKS = [("o", BLUE, 1), ("^", RED, 1.2), ("s", GREEN, 0.9)]
