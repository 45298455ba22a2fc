"""Solve with two, four or eight boards. The router imports it when a link has `boards`."""
