"""Plans: what to aim at once the opening is over."""
