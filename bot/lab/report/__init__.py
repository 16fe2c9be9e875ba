"""Reports on a recorded game: a page, a picture of one moment, or a short timeline."""
