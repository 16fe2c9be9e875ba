"""The combat commander, its squads, the chase and the micro."""
