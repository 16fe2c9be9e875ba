"""Measurements of production and mining on OpenBW."""
