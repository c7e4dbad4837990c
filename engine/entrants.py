"""Who is in a hand, and the moves that they have made: all that is needed, with its seed, to play it again."""

from msgspec import Struct

from twinboard.engine.deal import Rows
from twinboard.engine.games import HandState, Rules
from twinboard.engine.games.replay import replay
from twinboard.engine.shuffle import shuffled

# People's ids are letters only.
BOT_PREFIX = "bot-"
PROGRAM_PREFIX = f"{BOT_PREFIX}program-"


def is_bot(player: str) -> bool:
    """Whether points against this player stay out of the standings."""
    return player.startswith(BOT_PREFIX)


def is_built_in(player: str) -> bool:
    """Whether the server plays for this bot. Someone's program plays for itself, as a person does."""
    return player.startswith(BOT_PREFIX) and not player.startswith(PROGRAM_PREFIX)


class Entrant(Struct, frozen=True, omit_defaults=True):
    """A player's part in a hand. `auto` marks a move that the server made for them.

    `carry` is what they brought from their last hand: in Pineapple, the size of a Fantasyland.
    """

    player: str
    name: str
    entropy: str = ""
    moves: tuple[Rows, ...] = ()
    auto: bool = False
    carry: int = 0

    @property
    def rows(self) -> Rows:
        return self.moves[0] if len(self.moves) == 1 else sum(self.moves, Rows())


def state_of(rules: Rules, seed: str, players: tuple[Entrant, ...], button: int) -> HandState:
    """Shuffle, deal, and play all the moves made so far."""
    deck = shuffled(rules.deck, seed, [entrant.entropy for entrant in players])
    return replay(rules, deck, [entrant.moves for entrant in players], button, carry_of(players))


def carry_of(players: tuple[Entrant, ...]) -> tuple[int, ...]:
    carry = tuple([entrant.carry for entrant in players])
    return carry if any(carry) else ()
