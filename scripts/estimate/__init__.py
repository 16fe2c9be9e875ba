"""`python -m scripts.estimate`: fitting the fight estimate to real fights, and testing it."""
