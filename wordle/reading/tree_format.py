"""The name, version and limit of a tree file, apart from its reader, which is slow to import."""

FORMAT, VERSION = "wordpath-tree", 1
MAX_GUESSES = 30  # in one game
