"""Tools around the bot: the gauntlet, reports and the ladder bundle."""
