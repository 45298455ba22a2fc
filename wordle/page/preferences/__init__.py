"""The Settings dialog, with export and import."""
