"""Finding the club that someone means."""

from twinboard.engine.errors import TwinboardError, quoted
from twinboard.storage.clubs import ClubRow
from twinboard.storage.store import Store


async def club_named(store: Store, wanted: str | None, option: str) -> ClubRow:
    """By its name or id, or the only one. `option` is what an error tells them to choose with."""
    clubs = await store.clubs()
    if not clubs:
        raise TwinboardError("unknown_club", "There are no clubs here yet.")
    matches = [
        club for club in clubs if not wanted or wanted == club.id or _plain(wanted) == _plain(club.name)
    ]
    if len(matches) == 1:
        return matches[0]
    problem = "There are several clubs" if matches or not wanted else f"There is no club {quoted(wanted, 64)}"
    listing = "; ".join(f"{club.id} ({club.name})" for club in (matches or clubs)[-20:])
    raise TwinboardError("unknown_club", f"{problem}. Choose one with {option}: {listing}")


def _plain(name: str) -> str:
    return name.casefold().replace("’", "'")
