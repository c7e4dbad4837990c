"""Which ids are one person."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from twinboard.storage.ledger.events import Entry, Merge
from twinboard.storage.ledger.reader import LedgerReader
from twinboard.storage.ledger.totals import Totals


class Identities:
    """Merges change how the ledger is read and nothing that it holds, so they can be undone."""

    def __init__(self) -> None:
        self.merged: dict[str, str] = {}

    @classmethod
    async def load(cls, ledger: LedgerReader) -> "Identities":
        identities = cls()
        await identities.read_merges(ledger)
        return identities

    async def read_merges(self, ledger: LedgerReader) -> None:
        for record in await ledger.corrections("merge"):
            assert isinstance(record.body.event, Merge)
            self.apply(record.body.event)

    def apply(self, merge: Merge) -> None:
        if merge.into:
            self.merged[merge.player] = merge.into
        else:
            self.merged.pop(merge.player, None)

    def person(self, player: str) -> str:
        while player in self.merged:
            player = self.merged[player]
        return player

    def ids_of(self, player: str | None) -> list[str]:
        """All the ids of one person, the one that they are read as first. Nobody has none."""
        if not player:
            return []
        person = self.person(player)
        return [person, *(other for other in self.merged if self.person(other) == person)]

    def fold(self, entries: Iterable[Entry]) -> list[Entry]:
        """Sums by person. What someone won from their own other id cancels out, and is dropped."""
        renamed = (
            replace(e, player=self.person(e.player), opponent=self.person(e.opponent)) for e in entries
        )
        return [entry for entry in Totals(renamed) if entry.player != entry.opponent]

    def fold_nets(self, nets: Mapping[str, int]) -> dict[str, int]:
        if self.merged.keys().isdisjoint(nets):
            return dict(nets)
        folded: dict[str, int] = {}
        for player, net in nets.items():
            folded[self.person(player)] = folded.get(self.person(player), 0) + net
        return folded
