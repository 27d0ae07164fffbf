"""Running a match: what it is, how it moves on, and who may do what."""
