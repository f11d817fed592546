"""The first sixty training patients, before any line is drawn."""

import matplotlib.pyplot as plt

from lessons.real_data.canvas import draw_patients
from lessons.real_data.prepare import train

draw_patients(train[:60])
plt.show()
