"""Turns `docs/` and `snippets/` into the site."""
