"""Drones at work: minerals, gas and transfers."""
