"""Splitwise's export of a group: five columns about an expense, then each person's share of it."""

from twinboard.storage.spreadsheets import refusals, remarks
from twinboard.storage.spreadsheets.draft import Draft, Game, Result
from twinboard.storage.spreadsheets.grid import Cell, Row
from twinboard.storage.spreadsheets.headers import SPLITWISE_HEADINGS, SPLITWISE_SIGNS
from twinboard.storage.spreadsheets.nights import nights_of
from twinboard.storage.spreadsheets.players import players_of, results_by_name
from twinboard.storage.spreadsheets.sheet import MOST_GAMES
from twinboard.storage.spreadsheets.tables import Table
from twinboard.storage.spreadsheets.totals import RunningTotals
from twinboard.storage.spreadsheets.vocabulary import Role, key_of, role_of

_PAYMENTS = frozenset(
    [
        "payment",
        "pago",
        "paiement",
        "remboursement",
        "zahlung",
        "pagamento",
        "betaling",
        "betalning",
        "płatność",
        "pembayaran",
        "支払い",
        "付款",
        "支付",
        "還款",
        "还款",
    ]
)
# Splitwise files this one under General.
_SETTLE_ALL = "settleallbalances"


def read_splitwise(tables: list[Table], draft: Draft) -> list[Game]:
    expenses = [expense for table in tables for expense in _expenses(table, draft)]
    if not expenses:
        raise refusals.no_results()
    nights = nights_of([date for date, _ in expenses], draft)
    return [Game(night, date.line, shares) for night, (date, shares) in zip(nights, expenses, strict=True)]


def _expenses(table: Table, draft: Draft) -> list[tuple[Cell, dict[str, Result]]]:
    if len(table.rows) > 2 * MOST_GAMES:
        raise refusals.too_many_games()
    fixed = dates, descriptions, categories, costs, currencies = _fixed_columns(table.header, draft)
    people = _people(table, fixed, draft)
    expenses, balances = [], []
    totals = RunningTotals()
    for row in table.rows:
        shares = results_by_name(row.cells, people, draft)
        date, description = row.at(dates), row.text_at(descriptions)
        is_balance = not row.at(costs) and not row.at(categories)
        if (
            is_balance
            or role_of(date) is Role.TOTAL
            or (not date and role_of(row.at(descriptions)) is Role.TOTAL)
        ):
            balances.append(shares)
            continue
        totals.add(shares)
        # Everyone in the group has a figure on every line, so a zero is someone who was not there.
        shares = {name: share for name, share in shares.items() if share.amount}
        if key_of(row.text_at(categories)) in _PAYMENTS or key_of(description) == _SETTLE_ALL:
            draft.remarks.append(remarks.payment(row.line, description))
        elif not shares:
            draft.remarks.append(remarks.line_left_out(row))
        elif date is None:
            raise refusals.no_date(row.line)
        else:
            expenses.append((date, shares))
    codes = sorted({row.text_at(currencies).upper() for row in table.rows} - {""})
    if len(codes) > 1:
        draft.remarks.append(remarks.currencies(codes))
        return expenses
    for stated in balances:
        for name, found in totals.differences(stated, [range(totals.games)]).items():
            draft.remarks.append(remarks.total_differs(stated[name].cell, name, found))
    return expenses


def _fixed_columns(header: Row, draft: Draft) -> list[int | None]:
    columns = {key_of(cell.text): column for column, cell in reversed(header.cells.items())}
    if columns.keys() >= SPLITWISE_SIGNS:
        return [columns.get(heading) for heading in SPLITWISE_HEADINGS]
    draft.remarks.append(remarks.translated_payments())
    return [min(header.cells) + offset for offset in range(len(SPLITWISE_HEADINGS))]


def _people(table: Table, fixed: list[int | None], draft: Draft) -> dict[int, str]:
    rows = [
        Row(row.line, {at: cell for at, cell in row.cells.items() if at not in fixed}) for row in table.rows
    ]
    return players_of(table.header.cells, rows, draft)
