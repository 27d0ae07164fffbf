"""What a person can work out, one step at a time. Steps are data, and `wording` says them."""
