"""Playing a stage of a learning path."""
