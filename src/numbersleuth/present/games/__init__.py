"""What each game's own pages show, in a module named by the game's key. A game need not have one."""
