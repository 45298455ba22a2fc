"""Reports on the Times' past answers, and on what a player adds to them."""
