"""After a match: looking back at it, trying it again from any move, and saving it to a file."""
