"""Searching for better `tuning` values, on moments or short games."""
