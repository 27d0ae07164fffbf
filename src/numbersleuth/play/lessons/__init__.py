"""A teacher’s group of matches: its teams, rounds, desk, projector and summary."""
