"""What a finished match’s review shows."""
