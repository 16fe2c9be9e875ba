"""The mistakes of a game or a run, read from its recordings."""
