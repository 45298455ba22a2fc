"""Reports on first words and on letters."""
