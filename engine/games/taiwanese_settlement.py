"""The two ways in which Taiwanese rows are paid."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from typing import TypeAlias

from twinboard.engine.settlement import RowPoints, row_totals, sweep

# By seat, board and row.
Strengths: TypeAlias = Sequence[Sequence[Sequence[int]]]
# What a loser owes in a row, given the row, the winning strength and the losing one.
Price: TypeAlias = Callable[[int, int, int], int]
# Seats a and b, what a wins from b in each row, and 1 or -1 if one of them earns the sweep bonus.
Payments: TypeAlias = Iterator[tuple[int, int, RowPoints, int]]


def pairwise(strengths: Strengths, price: Price) -> Payments:
    """Every pair compares every row, whatever the others hold."""

    def paid(row: int, a: int, b: int) -> int:
        if a == b:
            return 0
        return price(row, a, b) if a > b else -price(row, b, a)

    for a, b in combinations(range(len(strengths)), 2):
        boards = zip(strengths[a], strengths[b], strict=True)
        rows = tuple([tuple(map(paid, range(3), mine, theirs)) for mine, theirs in boards])
        yield a, b, rows, sweep(rows)


def pairwise_at_stakes(strengths: Strengths, stakes: tuple[int, int, int]) -> Payments:
    """`pairwise` where a row always pays its stake, as in most games. It takes a third of the time."""
    top, middle, bottom = stakes
    for a, b in combinations(range(len(strengths)), 2):
        boards = []
        for board, (a_top, a_middle, a_bottom) in enumerate(strengths[a]):
            b_top, b_middle, b_bottom = strengths[b][board]
            boards.append(
                (
                    top if a_top > b_top else -top if a_top < b_top else 0,
                    middle if a_middle > b_middle else -middle if a_middle < b_middle else 0,
                    bottom if a_bottom > b_bottom else -bottom if a_bottom < b_bottom else 0,
                )
            )
        rows = tuple(boards)
        yield a, b, rows, row_totals(rows)[-1]


def best_hand(strengths: Strengths, price: Price, button: int) -> Payments:
    """Only a row's best hand collects. Tied winners share each payment, and odd points go from the button's left."""
    seats = [(button + 1 + step) % len(strengths) for step in range(len(strengths))]

    def winners(board: int, row: int) -> list[int]:
        best = max(held[board][row] for held in strengths)
        return [seat for seat in seats if strengths[seat][board][row] == best]

    won = [[winners(board, row) for row in range(3)] for board in range(len(strengths[0]))]

    def share(winner: int, loser: int, board: int, row: int) -> int:
        if winner not in (sharing := won[board][row]) or loser in sharing:
            return 0
        each, odd = divmod(
            price(row, strengths[winner][board][row], strengths[loser][board][row]), len(sharing)
        )
        return each + (sharing.index(winner) < odd)

    def sweeps(seat: int) -> bool:
        return all(sharing == [seat] for board in won for sharing in board)

    for a, b in combinations(range(len(strengths)), 2):
        rows = tuple(
            tuple(share(a, b, board, row) - share(b, a, board, row) for row in range(3))
            for board in range(len(won))
        )
        yield a, b, rows, sweeps(a) - sweeps(b)
