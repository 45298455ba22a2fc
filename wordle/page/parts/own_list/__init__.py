"""The dialog in which a player chooses, pastes or edits their own word list."""
