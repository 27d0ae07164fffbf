"""What happens in matches, reviews, puzzles and lessons. There is no SQL, HTTP, thread or clock here."""
