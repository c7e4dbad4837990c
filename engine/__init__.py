"""Cards, games and scoring, with no I/O, clock or global randomness. docs/library.md has examples."""

from twinboard.engine.cards import DECK, Card, Cards, parse_cards
from twinboard.engine.deal import Deal, Rows
from twinboard.engine.errors import NotationError, RulesError, TwinboardError
from twinboard.engine.games import PROFILES, Game, HandState, Rules, SeatView, profile
from twinboard.engine.holdings import Holding
from twinboard.engine.notation import NamedDeal, format_deal, parse_deals
from twinboard.engine.ranking import Category, category_of, name_of, strength
from twinboard.engine.settlement import Pair, Result
from twinboard.engine.shuffle import commitment, shuffled

__all__ = [
    "DECK",
    "PROFILES",
    "Card",
    "Cards",
    "Category",
    "Deal",
    "Game",
    "HandState",
    "Holding",
    "NamedDeal",
    "NotationError",
    "Pair",
    "Result",
    "Rows",
    "Rules",
    "RulesError",
    "SeatView",
    "TwinboardError",
    "category_of",
    "commitment",
    "format_deal",
    "name_of",
    "parse_cards",
    "parse_deals",
    "profile",
    "shuffled",
    "strength",
]
