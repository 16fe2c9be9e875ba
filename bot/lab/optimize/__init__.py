"""Searching for an opening on the economy model."""
