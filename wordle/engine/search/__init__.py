"""Branch and bound for the fewest expected guesses. docs/search.md tells the whole story."""
