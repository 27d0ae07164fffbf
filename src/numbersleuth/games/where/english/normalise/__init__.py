"""From typed text to a lattice of words: every way to read each of them, at a cost."""
