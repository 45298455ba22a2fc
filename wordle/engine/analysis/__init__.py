"""What the search can tell a player: advice, paths, openers and reviews."""
