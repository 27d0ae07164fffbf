"""What a match shows: its pages, and its view as JSON."""
