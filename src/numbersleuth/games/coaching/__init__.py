"""One coaching policy for every game: hints, ratings, praise and puzzles. A game supplies a `Coach`."""
