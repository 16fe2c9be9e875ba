"""Measuring the walls at naturals. See docs/walls.md."""
