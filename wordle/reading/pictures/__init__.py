"""Read the board in a screenshot: find the grid, then its colours, letters and words."""
