"""Notebooks: one made from each lesson, and the longer studies shown in the site."""
