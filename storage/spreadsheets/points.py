"""From amounts to whole points."""

from decimal import Decimal

from twinboard.storage.spreadsheets import refusals
from twinboard.storage.spreadsheets.draft import Draft, Game, Result
from twinboard.storage.spreadsheets.sheet import MOST_POINTS, Question, SheetGame

_SCALES = ("1", "10", "100", "1000")


def ask_for_scale(games: list[Game], draft: Draft) -> None:
    """Asks only if fractions remain, and offers only the scales that leave none."""
    results = {
        result.amount: result for game in reversed(games) for result in reversed(game.results.values())
    }
    fractions = [result for result in results.values() if not _is_whole(result, draft.answers.scale or "1")]
    if not fractions:
        return
    if too_fine := [result for result in fractions if not _is_whole(result, _SCALES[-1])]:
        raise refusals.fraction(_first(too_fine).cell)
    choices = tuple(scale for scale in _SCALES if all(_is_whole(result, scale) for result in fractions))
    cell = _first(fractions).cell
    draft.questions.append(Question("scale", cell.line, cell.text, choices))


def in_points(game: Game, draft: Draft) -> SheetGame:
    scale = Decimal(draft.answers.scale or "1")
    points = {name: int(result.amount * scale) for name, result in game.results.items()}
    for name, each in points.items():
        if abs(each) > MOST_POINTS:
            raise refusals.too_many_points(game.results[name].cell)
    return SheetGame(game.night, game.line, points)


def _is_whole(result: Result, scale: str) -> bool:
    points = result.amount * Decimal(scale)
    return points == points.to_integral_value()


def _first(results: list[Result]) -> Result:
    return min(reversed(results), key=lambda result: result.cell.line)
