"""Building the pocket edition. None of this is shipped in it."""
