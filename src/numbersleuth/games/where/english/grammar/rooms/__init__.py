"""Rules for where things are, and what rooms hold."""
