# Mines, and never fights or builds: for timing openings and for scenarios.
version: 1
name: Idle partner
race: terran
workers: 4
