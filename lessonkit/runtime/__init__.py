"""Code that needs only the standard library, NumPy and `snippets/`, so it can run anywhere."""
