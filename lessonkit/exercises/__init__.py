"""Exercises: reading them from a lesson, and showing them in a page."""
