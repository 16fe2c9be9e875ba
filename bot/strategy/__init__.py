"""Openings, the strategy boss, reading the enemy's plan, and learning."""
