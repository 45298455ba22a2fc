"""The name and version of a tree file, apart from its reader, which is slow to import."""

FORMAT, VERSION = "wordpath-tree", 1
