"""Short runs of records, whose sums a store keeps so that years of nights can be read at once."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from twinboard.storage.ledger.events import Entry
from twinboard.storage.ledger.totals import Span


class Slice(NamedTuple):
    """Up to 128 records that were made within one hour of UTC, or one record that has a `night` of its own.

    The latest slice may not have `ended`.
    """

    span: Span
    first_at: int
    last_at: int
    night: date | None = None
    ended: bool = True


class PlayerSum(NamedTuple):
    """`results` is 1 for results without cards, and -1 for their void. The void of a hand takes back only `points`."""

    player: str
    points: int
    hands: int
    sweeps: int
    results: int
    best_hand: int


class SliceSums(NamedTuple):
    """Among people, or against bots. The players are in the order of their ids."""

    hands: int
    players: list[PlayerSum]


def sums_of(entries: Mapping[int, Sequence[Entry]], bots: bool, results: int = 0) -> SliceSums:
    """What a store keeps for a slice whose records have these entries."""
    hands, parts = 0, dict[str, list[PlayerSum]]()
    for of_record in entries.values():
        shares = shares_in(of_record, bots)
        hands += any(share.hands for share in shares)
        for share in shares:
            parts.setdefault(share.player, []).append(share)
    players = [
        PlayerSum(
            player,
            points=sum(share.points for share in shares),
            hands=sum(share.hands for share in shares),
            sweeps=sum(share.sweeps for share in shares),
            results=results,
            best_hand=max(share.best_hand for share in shares),
        )
        for player, shares in sorted(parts.items())
    ]
    return SliceSums(hands, players)


def shares_in(entries: Sequence[Entry], bots: bool) -> list[PlayerSum]:
    """Each player's part in one record."""
    by_player: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.with_bot == bots:
            by_player.setdefault(entry.player, []).append(entry)
    shares = []
    for player, own in by_player.items():
        points, is_hand = sum(entry.points for entry in own), any(entry.hands > 0 for entry in own)
        sweeps = sum(entry.sweeps > 0 for entry in own)
        shares.append(PlayerSum(player, points, int(is_hand), sweeps, 0, max(points, 0) if is_hand else 0))
    return shares
