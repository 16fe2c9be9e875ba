"""Staged chases and fights on OpenBW. See docs/combat-drills.md."""
