"""Measurements as the benchmarks print them."""

from collections.abc import Sequence
from statistics import median

from twinboard.engine.strategy.arena import Estimate


def median_with_range(values: Sequence[float], decimals: int = 0) -> str:
    """As in `1,150 (1,020–1,190)`."""
    middle, low, high = (f"{pick(values):,.{decimals}f}" for pick in (median, min, max))
    return f"{middle} ({low}–{high})"


def median_and_worst(milliseconds: Sequence[float]) -> str:
    return f"median {median(milliseconds):.0f} ms, worst {max(milliseconds):.0f} ms"


def mean_with_margin(values: Sequence[float], form: str) -> str:
    """With its 95% interval, as in `+0.046 ± 0.033` for the format `+.3f`."""
    if len(values) < 2:
        return "too few to tell"
    mean, margin = Estimate.of(values)
    return f"{mean:{form}} ± {margin:{form.removeprefix('+')}}"
