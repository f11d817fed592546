"""Numbers that the lesson quotes about accuracy at one in a hundred."""

from boundaries import confusion_matrix, predict, recall
from lessons.thresholds.rare import X, b, w, y

share = y.mean()
usual, low = predict(X, w, b), predict(X, w, b, 0.02)
recalls = [recall(y, usual), recall(y, low)]
false_alarms = confusion_matrix(y, low)[0][1]
