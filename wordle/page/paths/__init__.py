"""The Paths view."""
