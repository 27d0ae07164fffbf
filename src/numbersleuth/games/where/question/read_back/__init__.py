"""A tree in plain English. `sentences` is the way in."""
