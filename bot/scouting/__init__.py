"""Finding the enemy and keeping watch."""
