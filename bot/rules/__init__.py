"""The game's arithmetic: distance, damage and the tech tree."""
