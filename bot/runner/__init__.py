"""The loop over frames and games: time budget, fault containment, logs and recording."""
