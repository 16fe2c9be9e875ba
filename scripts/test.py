"""Run the tests, setting up `.venv` first if need be. Arguments go to pytest."""

from environment import ROOT, run_module

if __name__ == "__main__":
    run_module("pytest", extra="test", folder=ROOT)
