"""The `lurcher` command."""
