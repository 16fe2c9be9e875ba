"""Many games on OpenBW against other bots, and what they add up to."""
