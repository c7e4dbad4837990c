"""Finding the club that someone means, and whether it lives here."""

from twinboard.engine.errors import TwinboardError, quoted
from twinboard.storage.clubs import ClubRow
from twinboard.storage.store import MembershipReader, Store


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


async def why_not_live(membership: MembershipReader) -> str | None:
    """What commands say of a club that cannot be played here."""
    if await membership.is_arriving():
        return "This club’s move to here is not finished, so records may be missing. If it was cut short, run it again."
    if await membership.has_moved():
        return "This club has been moved to another data folder or database. This is the copy left behind."
    return None


def _plain(name: str) -> str:
    return name.casefold().replace("’", "'")
