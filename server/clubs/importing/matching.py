"""Which player each name in a file means."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from twinboard.engine.entrants import is_bot
from twinboard.engine.errors import quoted, shortened
from twinboard.server.clubs.members import unknown_player
from twinboard.server.clubs.names import Roster
from twinboard.server.protocol import limits
from twinboard.server.protocol.errors import RefusedError
from twinboard.server.protocol.imports import ImportedName, Match, Who
from twinboard.storage.clubs import Player
from twinboard.storage.ledger.identities import Identities
from twinboard.storage.spreadsheets.sheet import SheetGame

# One wrong letter in three.
_SIMILAR = 0.66
_WORD = re.compile(r"\w+")


class KnownPeople(NamedTuple):
    """`remembered` is whom earlier imports took each name for. The `spare` were removed as an import was undone.

    `once_taken_for` also has the matches of undone imports. Those may be why it was undone, so they are only suggested.
    """

    players: Mapping[str, Player] = {}
    identities: Identities = Identities()
    remembered: Mapping[str, str] = {}
    spare: frozenset[str] = frozenset()
    once_taken_for: Mapping[str, str] = {}

    def is_newcomer(self, player: Player) -> bool:
        return player.id not in self.players or player.id in self.spare


class NameMatcher:
    """`meant` has the player for each name. One who is new to the club has a passing id, which starts with `?`."""

    def __init__(self, known: KnownPeople, games: Sequence[SheetGame], chosen: Mapping[str, Who]) -> None:
        self.meant: dict[str, Player] = {}
        self._known = known
        self._games = games
        self._roster = Roster(known.players.values())
        self._matches: dict[str, Match] = {}
        self._counts = Counter(name for game in games for name in game.points)
        # The commonest spelling comes first, so that it is the one that a newcomer is called by.
        for written, _ in self._counts.most_common():
            self._match(written, chosen)

    def names(self) -> list[ImportedName]:
        return [
            ImportedName(
                written,
                games,
                (player := self.meant[written]).name,
                None if self._known.is_newcomer(player) else player.id,
                self._matches[written],
                self._similar_to(written) if self._matches[written] == "new" else None,
            )
            for written, games in self._counts.most_common()
        ]

    def _match(self, written: str, chosen: Mapping[str, Who]) -> None:
        source = self._followed(written, chosen)
        who = chosen.get(source, Who())
        match: Match
        if who.player:
            player, match = self._person(who.player), "chosen"
        elif not who.name and source in self._known.remembered:
            player, match = self._person(self._known.remembered[source]), "remembered"
        else:
            player = self._named(who.name or source[: limits.NAME_LENGTH])
            match = "new" if self._known.is_newcomer(player) else "name"
        self.meant[written] = player
        self._matches[written] = "chosen" if written in chosen else match

    def _followed(self, written: str, chosen: Mapping[str, Who]) -> str:
        seen = {written}
        while other := chosen.get(written, Who()).same_as:
            if other in seen or other not in self._counts:
                raise RefusedError(
                    "bad_import",
                    f"{quoted(written)} cannot be the same as {quoted(other)}. Choose a player for one of them.",
                    why="same_as",
                    name=shortened(written),
                    other=shortened(other),
                )
            seen.add(written := other)
        return written

    def _person(self, player: str) -> Player:
        if player not in self._known.players or is_bot(player):
            raise unknown_player()
        return self._known.players[self._known.identities.person(player)]

    def _named(self, name: str) -> Player:
        player = self._roster.player_named(name, removed_too=False) or self._roster.player_named(name)
        if not player or is_bot(player.id):
            distinct = self._roster.distinct_name(name)
            self._roster.add(player := Player(f"?{distinct}", distinct, 0, guest=True))
        return self._person(player.id) if player.id in self._known.players else player

    def _similar_to(self, written: str) -> Who | None:
        own_games = (game for game in self._games if written in game.points)
        met = {self.meant[name].id for game in own_games for name in game.points}
        if written in self._known.once_taken_for:
            earlier = self._person(self._known.once_taken_for[written])
            if earlier.id not in met and not self._known.is_newcomer(earlier):
                return Who(earlier.id, earlier.name)
        place = list(self.meant).index(written)
        commoner = {
            name: Who(same_as=name) for name in list(self.meant)[:place] if self.meant[name].id not in met
        }
        members = {
            player.name: Who(player.id, player.name)
            for player in self._known.players.values()
            if not is_bot(player.id)
            and self._person(player.id).id not in met
            and not self._known.is_newcomer(player)
        }
        candidates = {name.casefold(): who for name, who in (commoner | members).items()}
        closest = _closest(written.casefold(), candidates)
        return candidates[closest] if closest else None


def _closest(name: str, others: Iterable[str]) -> str | None:
    """One that is spelt nearly the same, or else one that is a word of it or has it as a word."""
    others = list(others)
    longer_or_shorter = (
        other for other in others if name in _WORD.findall(other) or other in _WORD.findall(name)
    )
    return next(iter(get_close_matches(name, others, 1, _SIMILAR)), None) or next(longer_or_shorter, None)
