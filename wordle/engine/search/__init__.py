"""Branch and bound for the fewest expected guesses: see docs/internals/search.md."""
