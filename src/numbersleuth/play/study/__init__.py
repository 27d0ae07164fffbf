"""The study board: clues from anywhere, and all that follows from them."""
