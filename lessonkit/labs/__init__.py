"""The Python side of labs. This is the only part of lessonkit that knows logistic regression."""
