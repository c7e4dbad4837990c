from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from tests.storage.books import played
from twinboard.storage.ledger.calendar import Calendar, Season, is_known_zone
from twinboard.storage.ledger.timeline import Period, Timeline

ZONE = "America/New_York"


def moment(text, zone=ZONE):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp() * 1000)


async def nights_of(club, chain, times, zone=ZONE):
    for number, time in enumerate(times, start=1):
        await chain.append(played(number), moment(time, zone))
    selection = await Timeline(club.ledger, Calendar(zone)).select()
    return [str(selection.night_of(seq))[5:] for seq in range(1, len(times) + 1)]


@pytest.mark.parametrize("zone", [ZONE, "Asia/Kolkata", "Pacific/Auckland"])
@pytest.mark.parametrize(
    ("times", "nights"),
    [
        (["03-06 21:00", "03-07 05:59"], ["03-06", "03-06"]),
        (["03-06 21:00", "03-07 06:00"], ["03-06", "03-07"]),
        (["03-07 05:00", "03-07 06:30", "03-07 08:15", "03-07 10:30"], ["03-06", "03-06", "03-06", "03-07"]),
        (["03-07 05:55", *(f"03-07 {hour:02}:40" for hour in range(7, 14))], ["03-06"] * 6 + ["03-07"] * 2),
        (["03-08 01:30", "03-08 05:30", "03-08 20:00"], ["03-07", "03-07", "03-08"]),
        (["11-01 00:30", "11-01 05:59", "11-01 08:30"], ["10-31", "10-31", "11-01"]),
    ],
    ids=["small hours", "dawn", "all night", "never pausing", "clocks forward", "clocks back"],
)
async def test_a_night_runs_from_dawn_until_play_pauses(club, chain, zone, times, nights):
    assert await nights_of(club, chain, [f"2026-{time}" for time in times], zone) == nights


async def test_a_clock_that_was_a_year_ahead_misdates_only_its_own_hand(club, chain):
    times = ["2026-03-06 21:00", "2027-03-06 21:05", "2026-03-06 21:10"]
    await nights_of(club, chain, times)
    timeline = Timeline(club.ledger, Calendar(ZONE))
    by_night = await timeline.select(Period(first_night=date(2026, 3, 6), last_night=date(2026, 3, 6)))
    by_time = await timeline.select(
        Period(since=moment("2026-03-06 06:00"), until=moment("2026-03-06 21:30"))
    )
    assert by_night.spans == by_time.spans == [(0, 1), (2, 3)]
    assert await timeline.tonight(moment("2026-03-06 22:00")) == date(2026, 3, 6)


@pytest.mark.parametrize(
    ("night", "season"),
    [
        ("2025-06-01", ("2025", "2025-01-01", "2025-12-31")),
        ("2026-02-28", ("2026", "2026-01-01", "2026-02-28")),
        ("2026-03-01", ("Spring", "2026-03-01", "2026-05-31")),
        ("2026-06-01", ("2026", "2026-06-01", "2026-08-31")),
        ("2027-02-01", ("Autumn", "2026-09-01", "2027-02-28")),
        ("2031-01-01", ("League", "2027-03-01", "None")),
    ],
)
def test_every_night_has_one_season(night, season):
    seasons = (
        Season("a", "Spring", date(2026, 3, 1), date(2026, 5, 31)),
        Season("b", "Autumn", date(2026, 9, 1)),
        Season("c", "League", date(2027, 3, 1)),
    )
    found = Calendar("UTC", seasons).season_of(date.fromisoformat(night))
    assert (found.name, str(found.first), str(found.last)) == season


def test_only_names_that_every_machine_knows_are_zones():
    names = ["Asia/Taipei", "Asia/Calcutta", "UTC", "localtime", "../etc/passwd", "Asia", "", "+08:00"]
    assert list(filter(is_known_zone, names)) == names[:3]
