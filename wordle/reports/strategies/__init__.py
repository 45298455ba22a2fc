"""Reports on whole strategies: paths, trees, and other people's bots."""
