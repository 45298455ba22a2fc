"""Recording, importing and looking up the Times' past answers."""
