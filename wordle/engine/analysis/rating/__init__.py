"""What a guess is worth beside the best one, and why. Solve, Review and Practice all ask here."""
