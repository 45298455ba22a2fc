"""Whatever a user types, pastes or uploads."""
