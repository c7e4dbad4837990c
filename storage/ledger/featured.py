"""The few players of a large club that a chart or a matrix has room for."""

from collections.abc import Collection, Mapping, Sequence


def featured(best_first: Sequence[str], count: int, also: Collection[str]) -> list[str]:
    """So many from the two ends of the standings, and `also` these. With a count of 0, nobody."""
    if not count:
        return []
    middle = set(best_first[count - count // 2 : max(len(best_first) - count // 2, 0)]).difference(also)
    return [player for player in best_first if player not in middle]


def nets_of(players: Sequence[str], nets: Mapping[str, int]) -> dict[str, int]:
    return {player: nets[player] for player in players if player in nets}
