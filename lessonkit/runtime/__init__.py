"""Code that needs only the standard library, NumPy and `snippets/`, so it can run anywhere."""

# The packages in `snippets/` that scripts import from.
PACKAGES = ("boundaries", "lessons", "pitfalls", "playground")
