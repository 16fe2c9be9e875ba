"""What we know: units, remembered enemies, the map, and who would win a fight."""
