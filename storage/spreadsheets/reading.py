"""From a file's bytes to its games."""

from collections.abc import Callable

from twinboard.engine.decoding import encoding_of
from twinboard.storage.spreadsheets import delimited, formats, refusals, remarks
from twinboard.storage.spreadsheets.amounts import AmountReader
from twinboard.storage.spreadsheets.crosstab import read_a_row_a_night, read_a_row_a_player
from twinboard.storage.spreadsheets.draft import Draft, Game
from twinboard.storage.spreadsheets.grid import Cell
from twinboard.storage.spreadsheets.headers import date_column
from twinboard.storage.spreadsheets.points import ask_for_scale, in_points
from twinboard.storage.spreadsheets.pokernow import read_pokernow
from twinboard.storage.spreadsheets.row_a_result import read_a_row_a_result
from twinboard.storage.spreadsheets.sheet import (
    LARGEST_FILE,
    MOST_GAMES,
    MOST_NAMES,
    MOST_RESULTS,
    Answers,
    Question,
    Remark,
    Shape,
    Sheet,
)
from twinboard.storage.spreadsheets.splitwise import read_splitwise
from twinboard.storage.spreadsheets.tables import Layout, Table, layout_of

_READERS: dict[Shape, Callable[[list[Table], Draft], list[Game]]] = {
    "row_a_night": read_a_row_a_night,
    "row_a_player": read_a_row_a_player,
    "row_a_result": read_a_row_a_result,
    "splitwise": read_splitwise,
    "pokernow": read_pokernow,
}
_CODE_PAGES = {"cp950": "Big5", "gb2312": "GBK", "gb18030": "GBK", "cp1252": "Windows-1252"}


def read_sheet(data: bytes, answers: Answers) -> Sheet:
    """Raises `SheetError` for a file that no answer would make readable."""
    if len(data) > LARGEST_FILE:
        raise refusals.too_large()
    formats.refuse_other_files(data)
    return _read_workbook(data, answers) if formats.is_zip(data) else _read_text(data, answers)


def _read_text(data: bytes, answers: Answers) -> Sheet:
    encoding = encoding_of(data)
    text = data.decode(encoding, errors="replace")
    formats.refuse_other_text(text)
    rows = delimited.rows_of(text)
    if not rows:
        raise refusals.empty()
    layout = layout_of(rows)
    if layout is None:
        raise refusals.no_results()
    return _read(
        layout, answers, [remarks.encoding(_CODE_PAGES[encoding])] if encoding in _CODE_PAGES else []
    )


def _read_workbook(data: bytes, answers: Answers) -> Sheet:
    # Openpyxl is slow to load, and only a process that meets a workbook needs it.
    from twinboard.storage.spreadsheets.workbook import tabs_of

    tabs = tabs_of(data)
    if not tabs:
        raise refusals.empty()
    for rows in tabs.values():
        formats.refuse_other_text(",".join(cell.text for cell in rows[0].cells.values()))
    layouts = {name: layout for name, rows in tabs.items() if (layout := layout_of(rows))}
    if not layouts:
        raise refusals.no_results()
    # Beside dated results, a list of names and points is their summary.
    choices = [name for name, layout in layouts.items() if layout.is_dated] or list(layouts)
    if answers.tab in layouts:
        chosen = answers.tab
    elif answers.tab is None and len(choices) == 1:
        chosen = choices[0]
    else:
        return Sheet(None, [], [Question("tab", 1, choices[0], tuple(choices))])
    return _read(layouts[chosen], answers, [remarks.tab_left_out(name) for name in tabs if name != chosen])


def _read(layout: Layout, answers: Answers, earlier: list[Remark]) -> Sheet:
    shape = layout.tables[0].shape
    amounts = AmountReader(_cells_beside_dates(layout.tables), answers.decimal_mark)
    draft = Draft(answers, amounts, remarks=earlier + layout.remarks)
    games = _READERS[shape](layout.tables, draft)
    _check_size(games)
    if amounts.question:
        draft.questions.append(amounts.question)
    else:
        ask_for_scale(games, draft)
    if draft.questions:
        questions = {question.topic: question for question in reversed(draft.questions)}
        return Sheet(shape, [], list(reversed(questions.values())), remarks.abridged(draft.remarks))
    in_order = sorted(games, key=lambda game: game.night)
    return Sheet(shape, [in_points(game, draft) for game in in_order], [], remarks.abridged(draft.remarks))


def _cells_beside_dates(tables: list[Table]) -> list[Cell]:
    """A date such as 6.3 says nothing of the decimal mark."""
    cells = []
    for table in tables:
        dates = date_column(table.header, table.rows)
        cells += [cell for row in table.rows for column, cell in row.cells.items() if column != dates]
    return cells


def _check_size(games: list[Game]) -> None:
    if len(games) > MOST_GAMES:
        raise refusals.too_many_games()
    if sum(len(game.results) for game in games) > MOST_RESULTS:
        raise refusals.too_many_results()
    if len({name for game in games for name in game.results}) > MOST_NAMES:
        raise refusals.too_many_names()
