"""Running matches and lessons: seats, moves, computer turns and notebooks."""
