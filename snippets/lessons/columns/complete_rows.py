"""Look at two birds, and keep the rows that have no gaps.

Output:
    species ['Adelie', 'Adelie']
    island ['Torgersen', 'Torgersen']
    bill_length [40.3, nan]
    bill_depth [18.0, nan]
    flipper_length [195.0, nan]
    body_mass [3250.0, nan]
    sex ['female', '']
    year [2007, 2007]
    kept 333 of 344
"""

import numpy as np

from boundaries.data import penguin_table

table = penguin_table()
for name, column in table.items():
    print(name, column[2:4].tolist())

measured = ~np.isnan(table["body_mass"])
keep = measured & (table["sex"] != "")
print("kept", keep.sum(), "of", len(keep))

birds = {k: table[k][keep] for k in table}
y = (birds["sex"] == "male").astype(int)
mass = birds["body_mass"] / 1000  # in kg
