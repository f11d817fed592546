"""Lab: accuracy falls as the rare class is found."""

from lessons.lab import lab
from lessons.rare_classes.screening import CLINIC
from lessons.thresholds.slide import CUT

LAB = lab([CUT], ["matrix"], ["accuracy", "recall"], **CLINIC)
