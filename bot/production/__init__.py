"""The production queue, its manager, placement and construction."""
