"""A small, seeded host that speaks BWAPI's protocol, so the bot can play with nothing installed."""
