"""Lurcher, a Zerg bot for StarCraft: Brood War. `brain.py` is the place to start reading."""
