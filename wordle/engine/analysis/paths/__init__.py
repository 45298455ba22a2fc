"""The ways from an opener to an answer."""
