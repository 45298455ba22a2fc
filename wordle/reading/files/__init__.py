"""The readers of users' files. The page downloads them only when it first reads a file."""
