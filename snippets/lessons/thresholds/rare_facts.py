"""Numbers that the lesson quotes about the rare illness."""

from boundaries import confusion_matrix, precision, predict, recall
from lessons.thresholds.rare import X, b, w, y

usual, low = predict(X, w, b), predict(X, w, b, 0.02)
recalls = [recall(y, usual), recall(y, low)]
low_precision = precision(y, low)
false_alarms = confusion_matrix(y, low)[0][1]
