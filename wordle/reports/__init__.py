"""Engine results as JSON values: what the page receives and what `--json` prints."""
