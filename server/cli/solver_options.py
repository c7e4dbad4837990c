"""What `solve` and `grade` share: their options, and the processes that they search in."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, NamedTuple, TypeVar

import typer

from twinboard.engine.cards import Cards, parse_cards
from twinboard.engine.characters import plain
from twinboard.engine.errors import NotationError, TwinboardError
from twinboard.engine.games import profile
from twinboard.engine.games.taiwanese import Taiwanese
from twinboard.engine.reading import words
from twinboard.engine.sheet import options_in
from twinboard.engine.strategy.suggestion import Solution

if TYPE_CHECKING:
    from multiprocessing.synchronize import Barrier

Item = TypeVar("Item")
_MISPLACED = {
    words.GAME: "give the game with --game, and only one player's cards on each line",
    words.OPTIONS: "give house options with --options, and only one player's cards on each line",
    words.DEAD: "give dead cards with --dead, and only one player's cards on each line",
    words.BOARD: "the solver deals its own boards, so give only one player's cards on each line",
}
# Windows cannot wait on a larger pool.
_MOST_WORKERS = 61

GameOption = Annotated[str, typer.Option(metavar="G", help="Any of the Taiwanese profiles.")]
OptionsOption = Annotated[
    list[str] | None, typer.Option(metavar="TEXT", help="House options, as in 'boards=1 sweep_bonus=3'.")
]
DeadOption = Annotated[
    list[str] | None, typer.Option(metavar="CARDS", help="Cards that nobody can be dealt.")
]
PlayersOption = Annotated[int, typer.Option(metavar="N", min=2, max=6, help="Seats, with yours.")]
PolicyOption = Annotated[
    str, typer.Option(metavar="P", help="How opponents set: balanced, home-run, bottom-heavy or random.")
]
SamplesOption = Annotated[int, typer.Option(metavar="N", min=1, help="Deals that every set plays.")]
SeedOption = Annotated[int, typer.Option(metavar="N", help="The same seed gives the same figures.")]
WorkersOption = Annotated[int, typer.Option(metavar="N", min=1, max=_MOST_WORKERS, help="Processes to use.")]


class Search(NamedTuple):
    """All that a search needs but the hand. `title` is the game and its options, as they were typed."""

    title: str
    rules: Taiwanese
    dead: Cards
    players: int
    policy: str
    samples: int
    seed: int

    @classmethod
    def of(
        cls,
        game: str,
        options: list[str] | None,
        dead: list[str] | None,
        players: int,
        policy: str,
        samples: int,
        seed: int,
    ) -> "Search":
        # A worker is one core. NumPy reads these as it loads, which is also why the solver is imported only here.
        for library in ("OPENBLAS_NUM", "OMP_NUM", "MKL_NUM", "VECLIB_MAXIMUM"):
            os.environ[f"{library}_THREADS"] = "1"
        from twinboard.engine.strategy.taiwanese import check_modelled
        from twinboard.engine.strategy.taiwanese.policies import check_policy

        check_policy(policy)
        house_options = " ".join(options or ())
        rules = check_modelled(profile(game, options_in(plain(house_options))))
        title = f"{game} ({house_options})" if house_options else game
        return cls(title, rules, parse_cards(" ".join(dead or ())), players, policy, samples, seed)

    def check(self, hand: Cards) -> Cards:
        self.rules.check_hand(hand)
        self.rules.check_dead(hand, self.dead, self.players)
        return hand

    def describe(self) -> str:
        parts = [self.title, f"{self.players} players", f"against {self.policy}"]
        return ", ".join([*parts, f"with {' '.join(self.dead)} dead"] if self.dead else parts)

    @contextmanager
    def solver(self, workers: int) -> Iterator[Callable[[Cards], Solution]]:
        """Its processes have all built their tables, so that no hand's time holds any start-up."""
        from concurrent.futures import ProcessPoolExecutor
        from functools import partial
        from multiprocessing import get_context

        from twinboard.engine.strategy.taiwanese import solve, warm_up

        warm_up(self.rules)
        solve_hand = partial(
            solve,
            rules=self.rules,
            dead=self.dead,
            players=self.players,
            policy=self.policy,
            samples=self.samples,
            seed=self.seed,
        )
        if workers == 1:
            yield solve_hand
            return
        # Forked workers share the tables just built. Only on Linux is forking safe.
        context = get_context("fork" if sys.platform == "linux" else "spawn")
        with ProcessPoolExecutor(
            workers, context, _start_worker, (self.rules, context.Barrier(workers))
        ) as pool:
            for started in [pool.submit(os.getpid) for _ in range(workers)]:
                started.result()
            yield partial(solve_hand, map=pool.map)


def each_line(text: str, read: Callable[[str], Item]) -> list[Item]:
    """All are checked before any is solved, so a slip on the last line costs no waiting."""
    items = []
    for number, line in enumerate(map(plain, text.splitlines()), start=1):
        if line and not line.startswith("#"):
            try:
                items.append(read(line))
            except TwinboardError as error:
                cause = _why_misplaced(line) or error.message
                raise NotationError(error.code, f"line {number}: {cause}") from error
    return items


def _why_misplaced(line: str) -> str | None:
    """For a line that a whole deal or a position may have."""
    label = line.partition(":")[0].strip()
    return next((advice for word, advice in _MISPLACED.items() if word.fullmatch(label)), None)


def _start_worker(rules: Taiwanese, everyone: "Barrier") -> None:
    # Ctrl-C reaches the whole process group, and only the parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    from twinboard.engine.strategy.taiwanese import warm_up

    warm_up(rules)
    everyone.wait()
