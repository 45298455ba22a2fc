"""Reports on what a player types, pastes or gives as a file."""
