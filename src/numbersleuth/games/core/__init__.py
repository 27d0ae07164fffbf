"""What every game is made of: its state, its seats, what it must supply, and the referee."""
