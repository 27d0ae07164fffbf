"""Reading words that lean on the player's previous question, by changing that question's tree."""
