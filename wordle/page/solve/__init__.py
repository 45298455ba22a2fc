"""The Solve view."""
