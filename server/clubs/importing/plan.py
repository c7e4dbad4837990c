"""What importing a file would do. This is pure, and runs in a worker."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from hashlib import sha256
from typing import NamedTuple, TypeAlias

import msgspec
from msgspec.structs import replace

from twinboard.server.clubs.importing.matching import KnownPeople, NameMatcher
from twinboard.server.clubs.results import is_possible_night
from twinboard.server.protocol.imports import (
    PROBLEMS,
    Clash,
    GameChange,
    GameStatus,
    ImportChoices,
    ImportedName,
    ImportedTotal,
    PlannedGame,
)
from twinboard.storage.clubs import Player
from twinboard.storage.ledger.events import Results
from twinboard.storage.spreadsheets.sheet import Sheet, SheetGame

# A night and each person's points, which is all that makes two games the same.
_Content: TypeAlias = tuple[date, frozenset[tuple[str, int]]]


class KnownNights(NamedTuple):
    """`results` are those that stand. `voided` has the sources of games that were voided singly since their import."""

    tonight: date
    results: Sequence[Results] = ()
    voided: frozenset[str] = frozenset()
    with_hands: frozenset[date] = frozenset()


class NewGame(NamedTuple):
    """`nets` is by the id in `Plan.meant`."""

    night: date
    nets: dict[str, int]
    source: str


class Plan(NamedTuple):
    """The `sheet` is without its games. `digest` differs whenever anything else would be imported."""

    sheet: Sheet
    names: list[ImportedName]
    meant: dict[str, Player]
    games: list[PlannedGame]
    new: list[NewGame]
    totals: list[ImportedTotal]
    digest: str

    @property
    def problems(self) -> list[PlannedGame]:
        return [game for game in self.games if game.status in PROBLEMS]


def plan_import(data: bytes, choices: ImportChoices, people: KnownPeople, nights: KnownNights) -> Plan:
    # The libraries that read spreadsheets are needed only in a worker.
    from twinboard.storage.spreadsheets.reading import read_sheet

    sheet = read_sheet(data, choices.answers)
    changes = {change.index: change for change in choices.changes}
    corrected = [_corrected(game, changes.get(index)) for index, game in enumerate(sheet.games)]
    matcher = NameMatcher(people, corrected, choices.names)
    read = [
        NewGame(game.night, _by_person(game.points, matcher.meant), source)
        for game, source in zip(corrected, _sources(sheet.games), strict=True)
    ]
    duplicates, other_results = _already_there(read, people, nights.results)
    games = []
    for index, (game, candidate) in enumerate(zip(corrected, read, strict=True)):
        action = changes[index].action if index in changes else None
        clash = _clash(candidate, other_results, nights)
        status = (
            "duplicate" if index in duplicates else _status(candidate, clash, action, choices, nights.tonight)
        )
        off = sum(game.points.values())
        games.append(PlannedGame(index, game.line, game.night, game.points, off, status, clash))
    new = sorted((read[game.index] for game in games if game.status == "new"), key=lambda game: game.night)
    digest = sha256(msgspec.json.encode(new)).hexdigest()
    totals = _totals(new, matcher.meant, people)
    return Plan(replace(sheet, games=[]), matcher.names(), matcher.meant, games, new, totals, digest)


def _corrected(game: SheetGame, change: GameChange | None) -> SheetGame:
    if not change:
        return game
    points = {name: value for name, value in {**game.points, **change.points}.items() if value is not None}
    return SheetGame(change.night or game.night, game.line, points)


def _by_person(points: Mapping[str, int], meant: Mapping[str, Player]) -> dict[str, int]:
    nets: dict[str, int] = {}
    for written, value in points.items():
        nets[meant[written].id] = nets.get(meant[written].id, 0) + value
    return nets


def _sources(games: Sequence[SheetGame]) -> Iterator[str]:
    """These stand for the games as the file has them, so one is known again however it was corrected."""
    seen: Counter[bytes] = Counter()
    for game in games:
        text = msgspec.json.encode([game.night, sorted(game.points.items())])
        seen[text] += 1
        yield sha256(b"%b %d" % (text, seen[text])).hexdigest()[:20]


def _already_there(
    games: Sequence[NewGame], people: KnownPeople, results: Sequence[Results]
) -> tuple[set[int], set[date]]:
    """The games that the ledger has, and the nights on which it has results that are none of these."""
    in_file, in_ledger = {game.source for game in games}, {each.source for each in results}
    others: Counter[_Content] = Counter(
        (each.night, frozenset(people.identities.fold_nets(dict(each.nets)).items()))
        for each in results
        if each.source not in in_file
    )
    duplicates = set()
    for index, game in enumerate(games):
        content = game.night, frozenset(game.nets.items())
        if game.source in in_ledger:
            duplicates.add(index)
        elif others[content]:
            others[content] -= 1
            duplicates.add(index)
    return duplicates, {night for night, _ in +others}


def _clash(game: NewGame, other_results: set[date], nights: KnownNights) -> Clash | None:
    if game.night in other_results:
        return "results"
    if game.source in nights.voided:
        return "voided"
    return "hands" if game.night in nights.with_hands else None


def _status(
    game: NewGame, clash: Clash | None, action: str | None, choices: ImportChoices, tonight: date
) -> GameStatus:
    if action == "skip" or (clash and not action and choices.on_clash == "skip"):
        return "skipped"
    if len(game.nets) < 2:
        return "skipped" if choices.skip_unbalanced else "alone"
    if sum(game.nets.values()):
        return "skipped" if choices.skip_unbalanced else "unbalanced"
    if not is_possible_night(game.night, tonight):
        return "future"
    return "clash" if clash and not action and choices.on_clash == "ask" else "new"


def _totals(new: Sequence[NewGame], meant: Mapping[str, Player], people: KnownPeople) -> list[ImportedTotal]:
    nets, games = Counter[str](), Counter[str]()
    for game in new:
        nets.update(game.nets)
        games.update(game.nets.keys())
    players = {player.id: player for player in meant.values()}
    return [
        ImportedTotal(
            players[each].name, None if people.is_newcomer(players[each]) else each, games[each], net
        )
        for each, net in nets.most_common()
    ]
