"""The table of a group of friends, from its chat."""
