"""Settings: a few short pages, each a dialog with a state of its own."""
