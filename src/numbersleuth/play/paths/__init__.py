"""Learning paths: each stage is a real match, with something to do in it."""
