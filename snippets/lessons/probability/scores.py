"""Score five messages by their number of links.

Output:
     0 links  z=-3.0
     4 links  z=-1.0
     6 links  z= 0.0
     8 links  z= 1.0
    12 links  z= 3.0
"""

w, b = 0.5, -3
link_counts = [0, 4, 6, 8, 12]

for x in link_counts:
    z = w * x + b
    print(f"{x:2} links  z={z:4.1f}")
