"""Positions as small files, which the real engine can play on from."""
