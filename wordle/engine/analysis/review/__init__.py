"""The review of a game: what each guess cost, and what the colours gave."""
