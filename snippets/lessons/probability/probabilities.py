"""Turn each score into a probability, and file the message.

Output:
     0 links  z=-3.0  p=0.05  inbox
     4 links  z=-1.0  p=0.27  inbox
     6 links  z= 0.0  p=0.50  spam
     8 links  z= 1.0  p=0.73  spam
    12 links  z= 3.0  p=0.95  spam
"""

import math

w, b = 0.5, -3

for x in [0, 4, 6, 8, 12]:
    z = w * x + b
    p = 1 / (1 + math.exp(-z))
    folder = "spam" if p >= 0.5 else "inbox"
    print(f"{x:2} links  z={z:4.1f}", end="  ")
    print(f"p={p:.2f}  {folder}")
