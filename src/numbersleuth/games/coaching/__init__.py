"""What every coach shares."""
