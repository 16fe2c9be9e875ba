"""Play a practice game, setting up `.venv` first if need be. Arguments go to `lurcher play`."""

from environment import run_module

if __name__ == "__main__":
    run_module("bot play")
