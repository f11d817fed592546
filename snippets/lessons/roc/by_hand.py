"""The AUC of seven patients.

Output:
    0.75
"""

from boundaries import auc

ill = [4, 1]
healthy = [3, 2, 1, 0, -5]

y = [1, 1, 0, 0, 0, 0, 0]
z = ill + healthy  # joins the lists
area = auc(y, z)
print(round(area, 2))
