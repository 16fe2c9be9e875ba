"""Tuning tables that are read between their entries."""

from collections.abc import Mapping

import numpy as np

Curve = Mapping[float, float]
"""Its keys must rise. Beyond the first and the last, it is level."""


def read_off(curve: Curve, key: float) -> float:
    return float(np.interp(key, list(curve), list(curve.values())))
