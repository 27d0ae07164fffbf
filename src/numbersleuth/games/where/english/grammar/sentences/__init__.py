"""Rules for whole sentences, and the talk around them."""
