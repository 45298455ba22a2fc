"""Branch and bound for the fewest expected guesses. docs/internals/search.md tells the whole story."""
