"""The opening language and the book of openings."""
