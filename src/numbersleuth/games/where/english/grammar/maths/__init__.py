"""Rules for numbers as amounts. The picture house has none of them."""
