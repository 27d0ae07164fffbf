"""What a machine can work out: the secrets that remain, and the best question to ask."""
