"""Setting thirteen cards at once: Chinese poker, and Fantasyland in Pineapple."""

from twinboard.engine.strategy.thirteen.player import choose, suggest, warm_up

__all__ = ["choose", "suggest", "warm_up"]
