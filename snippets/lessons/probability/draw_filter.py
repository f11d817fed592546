"""Draw the filter over the twelve messages."""

from boundaries import show

links = [0, 1, 2, 3, 4, 8, 5, 7, 9, 10, 11, 12]
y = [0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]
w, b = 0.5, -3

show(links, y, lambda x: w * x + b)
