"""Number Sleuth: pencil-and-paper games of logical deduction."""
