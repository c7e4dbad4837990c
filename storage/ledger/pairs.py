"""Who won from whom over a period. A large club has too many pairs to handle at once."""

from collections.abc import AsyncIterator, Iterable, Sequence

from msgspec import Struct

from twinboard.storage.ledger.events import Entry
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.ledger.timeline import Selection
from twinboard.storage.ledger.totals import Totals
from twinboard.storage.turns import Turns


class Points(Struct, frozen=True):
    """`a` won `points` from `b`, or in a transfer gets them from `b`."""

    a: str
    b: str
    points: int


async def read_pairs(
    ledger: LedgerReader,
    people: Identities,
    selection: Selection,
    *,
    bots: bool = False,
    winners: Sequence[str] | None = None,
    losers: Sequence[str] | None = None,
) -> AsyncIterator[list[Points]]:
    """One person's pairs at a time, in the order of their ids. `winners` keeps only these as `a`, and `losers` as `b`.

    Results without cards are left out, since their pairs only balance them.
    """
    if winners == [] or losers == []:
        return
    ids = [None if each is None else _ids_of(people, each) for each in (winners, losers)]
    of_spans = [await ledger.totals_over(span, *ids) for span in selection.spans]
    balancing = {} if bots else await _balancing(ledger, selection)
    ids_by_person: dict[str, list[str]] = {}
    for player in {player for totals in of_spans for player in totals.players}:
        ids_by_person.setdefault(people.person(player), []).append(player)
    turns = Turns()
    for person, own_ids in sorted(ids_by_person.items()):
        won: dict[str, int] = {}
        for player in own_ids:
            entries = [entry for totals in of_spans for entry in totals.of(player)]
            await turns.count(2 * len(entries))
            for entry in _without(entries, balancing[player]) if player in balancing else entries:
                if entry.with_bot == bots and (opponent := people.person(entry.opponent)) != person:
                    won[opponent] = won.get(opponent, 0) + entry.points
        wanted = won.keys() if losers is None else won.keys() & losers
        yield [Points(person, opponent, won[opponent]) for opponent in sorted(wanted)]


def _ids_of(people: Identities, persons: Sequence[str]) -> list[str]:
    return [player for person in persons for player in people.ids_of(person)]


async def _balancing(ledger: LedgerReader, selection: Selection) -> dict[str, list[Entry]]:
    by_player: dict[str, list[Entry]] = {}
    for span in selection.spans:
        for each in await ledger.totals_without_cards(span):
            if each.kind != "adjustment":
                by_player.setdefault(each.entry.player, []).append(each.entry)
    return by_player


def _without(entries: Iterable[Entry], balancing: list[Entry]) -> list[Entry]:
    """Of one player. A pair that has nothing else to show goes altogether."""
    rest = Totals([*entries, *(entry.reversed() for entry in balancing)])
    balanced = {entry.opponent for entry in balancing}
    return [entry for entry in rest if any(entry.figures) or entry.opponent not in balanced]
