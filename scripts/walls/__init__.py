"""Measuring the walls at naturals. See docs/production.md."""
