"""The BWAPI 4.4.0 client: layout, links, type tables and commands."""
