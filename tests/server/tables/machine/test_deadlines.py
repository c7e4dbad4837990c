import pytest

from tests.support import as_dealt, refused
from twinboard.engine import profile
from twinboard.server.tables.machine import commands, deadlines, flow
from twinboard.server.tables.machine.absence import Attendance
from twinboard.server.tables.machine.state import Table


class Bench:
    """A table driven by hand, with time in seconds."""

    def __init__(self, timer, ready=("mei", "ben", "ana")):
        self.table = Table("table", 1, "taiwanese", profile("taiwanese"), timer, "00" * 32)
        self.now = 1000
        self.settlement = None
        self.attendance = Attendance({"mei", "ben", "ana"}, {}, self.now)
        for player in ("mei", "ben", "ana"):
            self.do(commands.sit, player, player.title())
        for player in ready:
            self.do(commands.ready, self.now, player, "")

    def do(self, command, *arguments, **keywords):
        self.table, settlement = flow.step(
            self.table,
            lambda table: command(table, *arguments, **keywords),
            self.now,
            self.attendance,
            lambda: "11" * 32,
        )
        self.settlement = settlement or self.settlement

    def wait(self, seconds):
        self.now += seconds * 1000
        self.do(flow.expire, self.now, self.attendance)

    def own_set(self, player):
        return as_dealt(self.table.hand.state.view(self.table.hand.seat_of(player)).cards)

    def commit(self, *players):
        for player in players:
            self.do(commands.move, player, self.table.hand.number, self.own_set(player))

    def seconds_left(self):
        at = flow.wake_at(self.table, self.now, self.attendance)
        return at and (at - self.now) / 1000


def test_a_timeout_plays_the_draft_or_a_sensible_set_and_sits_the_player_out():
    bench = Bench(timer=30)
    fallback = bench.table.hand.state.fallback(2)
    bench.commit("mei")
    bench.do(commands.draft, "ben", 1, bench.own_set("ben"))
    bench.wait(29)
    assert not bench.settlement
    bench.wait(1)
    players = bench.settlement.hand.players
    assert [(p.rows, p.auto) for p in players[1:]] == [(bench.own_set("ben"), True), (fallback, True)]
    assert [seat.sitting_out for seat in bench.table.seats] == [False, True, True]
    assert bench.seconds_left() is None


def test_a_withdrawn_draft_is_not_played_and_an_illegal_one_is_refused():
    bench = Bench(timer=30)
    fallback = bench.table.hand.state.fallback(1)
    bench.do(commands.draft, "ben", 1, bench.own_set("ben"))
    bench.do(commands.draft, "ben", 1, None)
    with refused("card_not_held"):
        bench.do(commands.draft, "ben", 1, bench.own_set("mei"))
    bench.wait(30)
    assert bench.settlement.hand.players[1].rows == fallback != bench.own_set("ben")


def test_the_timer_also_deals_past_someone_who_never_gets_ready():
    assert Bench(timer=10, ready=["mei"]).seconds_left() is None
    bench = Bench(timer=10, ready=["mei", "ben"])
    bench.wait(44)
    assert not bench.table.hand
    bench.wait(1)
    assert bench.table.hand.to_act == ("mei", "ben")
    assert bench.seconds_left() == 10


def test_sitting_out_skips_hands_until_the_player_returns():
    bench = Bench(timer=0, ready=["mei", "ben"])
    bench.do(commands.sit_out, "ana")
    bench.commit("mei", "ben")
    for player in ("ana", "mei", "ben"):
        bench.do(commands.ready, bench.now, player, "")
    assert (bench.table.hand.number, len(bench.table.hand.players)) == (2, 3)


def test_a_ready_for_a_seed_already_dealt_is_refused():
    with refused("stale_hand"):
        Bench(timer=0, ready=[]).do(commands.ready, 0, "mei", "", "ab" * 32)


def test_a_returning_player_gets_grace_once():
    bench = Bench(timer=30)
    bench.commit("mei", "ben")
    for waited, left in [(5, 25), (22, 15), (10, 5)]:
        bench.wait(waited)
        bench.do(deadlines.welcome_back, bench.now, "ana")
        assert bench.seconds_left() == left


def test_a_restart_leaves_time_to_come_back():
    bench = Bench(timer=60)
    bench.now += 3_600_000
    bench.do(deadlines.after_outage, bench.now)
    assert bench.seconds_left() == 30


@pytest.mark.parametrize(
    ("caller", "present", "waited", "code"),
    [
        ("mei", {"mei", "ben"}, 0, None),
        ("ben", {"ben"}, 0, None),
        ("ben", {"mei", "ben", "ana"}, 90, None),
        ("ben", {"mei", "ben"}, 0, "host_only"),
        ("mei", {"mei", "ana"}, 89, "player_present"),
        ("zoe", {"zoe"}, 90, "not_seated"),
    ],
)
def test_who_may_start_a_countdown(caller, present, waited, code):
    bench = Bench(timer=0)
    bench.commit("mei", "ben")
    bench.wait(waited)
    if code:
        with refused(code):
            bench.do(deadlines.start_countdown, bench.now, caller, "ana", hosts={"mei"}, present=present)
    else:
        bench.do(deadlines.start_countdown, bench.now, caller, "ana", hosts={"mei"}, present=present)
        bench.wait(20)
        assert bench.settlement.hand.players[2].auto


def test_a_timer_that_started_under_a_wrong_clock_starts_again_and_keeps_its_draft():
    bench, year = Bench(timer=30, ready=("mei", "ben")), 365 * 86_400_000
    bench.now += year
    for player in ("mei", "ben", "ana"):
        bench.do(commands.ready, bench.now, player, "")
    draft = bench.own_set("ben")
    bench.do(commands.draft, "ben", 1, draft)
    bench.now -= year
    assert bench.seconds_left() == 0
    bench.wait(0)
    assert bench.seconds_left() == 30
    bench.wait(30)
    assert bench.settlement.hand.players[1].moves == (draft,)
