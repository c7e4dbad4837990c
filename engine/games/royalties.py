"""What a Pineapple row earns, by its strength."""

from twinboard.engine.ranking import LOW_CEILING, Category, category_of, high_rank_of, is_royal

# By category, from high card, and then a royal flush.
_MIDDLE = (0, 0, 0, 2, 4, 8, 12, 20, 30, 50)
_BOTTOM = (0, 0, 0, 0, 2, 4, 6, 10, 15, 25)
_LOWS = {9: 1, 8: 2, 7: 4}
BEST_LOW = LOW_CEILING - 0x75432
# Any unpaired low that is not a straight or flush, and whose highest card is under a jack, beats this.
QUALIFYING_LOW = LOW_CEILING - 0xB0000


def royalty(row: int, value: int, low_middle: bool = False) -> int:
    """`row` is 0 for the top, 1 for the middle and 2 for the bottom."""
    if row == 1 and low_middle:
        return (
            8
            if value == BEST_LOW
            else _LOWS.get(high_rank_of(LOW_CEILING - value), 0) * (value > QUALIFYING_LOW)
        )
    category, rank = category_of(value), high_rank_of(value)
    if row == 0:
        return {Category.ONE_PAIR: max(0, rank - 5), Category.THREE_OF_A_KIND: rank + 8}.get(category, 0)
    return (_MIDDLE if row == 1 else _BOTTOM)[category + is_royal(value)]
