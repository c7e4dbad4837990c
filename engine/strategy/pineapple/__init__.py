"""The Pineapple bot, for the five ordinary streets."""

from twinboard.engine.strategy.pineapple.bot import choose, suggest, warm_up

__all__ = ["choose", "suggest", "warm_up"]
