"""A file's own totals, held against the results that were read."""

from bisect import bisect_left
from decimal import Decimal

from twinboard.storage.spreadsheets.draft import Result


class RunningTotals:
    """Each name's total over any run of games."""

    def __init__(self) -> None:
        self.games = 0
        self._games: dict[str, list[int]] = {}
        self._totals: dict[str, list[Decimal]] = {}

    def add(self, results: dict[str, Result]) -> None:
        for name, result in results.items():
            self._games.setdefault(name, []).append(self.games)
            totals = self._totals.setdefault(name, [Decimal()])
            totals.append(totals[-1] + result.amount)
        self.games += 1

    def over(self, name: str, games: range) -> Decimal:
        played, totals = self._games.get(name, []), self._totals.get(name, [Decimal()])
        return totals[bisect_left(played, games.stop)] - totals[bisect_left(played, games.start)]

    def differences(self, stated: dict[str, Result], runs: list[range]) -> dict[str, Decimal]:
        """The true totals of the names that are stated wrongly, over the run that the figures fit best."""

        def differences_over(games: range) -> dict[str, Decimal]:
            found = {name: self.over(name, games) for name in stated}
            return {name: total for name, total in found.items() if total != stated[name].amount}

        return min(map(differences_over, [run for run in runs if run] or [range(0)]), key=len)
