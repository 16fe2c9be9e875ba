"""The ZIP that a ladder takes: an interpreter, the libraries, the bot and its files."""
