"""Storage: tables, migrations and the change feed. Nothing here knows the rules of a game."""
