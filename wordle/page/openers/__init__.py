"""The Openers view."""
