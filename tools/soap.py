"""The optimiser that trains the Pineapple networks."""

import numpy as np

from twinboard.engine.strategy.pineapple.boards import Floats


class Soap:
    """Adam for one matrix, along the principal axes of its gradients, where correlated inputs no longer slow it."""

    def __init__(self, inputs: int, outputs: int) -> None:
        self.steps = 0
        self.mean, self.square = np.zeros((2, inputs, outputs), np.float32)
        self.spreads = [np.zeros((size, size), np.float32) for size in (inputs, outputs)]
        self.axes = [np.eye(size, dtype=np.float32) for size in (inputs, outputs)]

    def direction(self, slope: Floats) -> Floats:
        # The small addition keeps the averages of idle units from decaying into slow subnormal numbers.
        slope = slope + 1e-6
        if self.steps % 2 == 0:
            for spread, side in zip(self.spreads, (slope, slope.T), strict=True):
                spread += 0.02 * (side @ side.T - spread)
        if self.steps % 40 == 0:
            self.axes = [np.linalg.eigh(spread)[1] for spread in self.spreads]
        self.steps += 1
        left, right = self.axes
        self.mean += 0.1 * (slope - self.mean)
        self.square += max(0.02, 1 / self.steps) * ((left.T @ slope @ right) ** 2 - self.square)
        turned = left.T @ self.mean @ right / (np.sqrt(self.square) + 1e-3)
        return np.asarray(left @ turned.clip(-1, 1) @ right.T, np.float32)
