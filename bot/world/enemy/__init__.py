"""What the enemy has, is doing and will have."""
