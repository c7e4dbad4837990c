"""The net of a row that holds one result: stated, or worked out from two columns, or both."""

from decimal import Decimal

from twinboard.storage.spreadsheets import refusals, remarks
from twinboard.storage.spreadsheets.amounts import is_absence, is_amount
from twinboard.storage.spreadsheets.draft import Draft, Result
from twinboard.storage.spreadsheets.grid import Cell, Row, cells_by_column, is_formula
from twinboard.storage.spreadsheets.headers import columns_with
from twinboard.storage.spreadsheets.tables import Table
from twinboard.storage.spreadsheets.vocabulary import Role


class NetColumns:
    def __init__(self, table: Table, draft: Draft) -> None:
        self._draft = draft
        header, cells = table.header, cells_by_column(table.rows)
        buy_ins, cash_outs = columns_with(header, Role.BUY_IN), columns_with(header, Role.CASH_OUT)
        wins, losses = columns_with(header, Role.WON), columns_with(header, Role.LOST)
        self._has_buy_in = bool(buy_ins and cash_outs)
        self._plus = self._minus = self._rebuy = None
        if self._has_buy_in:
            self._plus, self._minus = cash_outs[0], buy_ins[0]
            self._rebuy = next(iter(columns_with(header, Role.REBUY)), None)
        elif wins and losses:
            self._plus, self._minus = wins[0], losses[0]
        nets = columns_with(header, Role.NET, *([Role.AMOUNT, Role.TOTAL] if self._plus is None else []))
        filled = [column for column in nets if any(is_amount(cell) for cell in cells.get(column, []))]
        self._net = next(iter(filled + nets), None)
        self.used = {self._net, self._plus, self._minus, self._rebuy}
        if self._net is None and self._rebuy is not None:
            self._check_rebuys_are_amounts(table.rows, header.cells[self._rebuy])

    def peek(self, row: Row) -> Result | None:
        """The net as far as the row has numbers, without refusing or asking anything."""
        for column in (self._net, self._plus, self._minus):
            cell = row.at(column)
            if cell and (amount := self._draft.amounts.peek(cell)) is not None:
                gained, spent, rebuys = self._parts(row)
                return Result(amount if column == self._net else gained - spent - rebuys, cell)
        return None

    def cells_of(self, row: Row) -> list[Cell]:
        return [cell for column in (self._net, self._plus, self._minus) if (cell := row.at(column))]

    def read(self, row: Row, name: Cell) -> Result | None:
        net, plus, minus = (_present(row, column) for column in (self._net, self._plus, self._minus))
        if net and not (is_formula(net) and (plus or minus)):
            result = Result(self._draft.amounts.read(net), net)
            if minus or plus:
                self._compare(result, row)
            return result
        cell = plus or minus
        if cell is None:
            return None
        if self._has_buy_in and minus is None:
            raise refusals.no_amount(name)
        if self._has_buy_in and plus is None:
            self._draft.remarks.append(remarks.no_cash_out(name))
        gained, spent, spent_again = (
            self._draft.amounts.read(each) if each else Decimal()
            for each in (plus, minus, _present(row, self._rebuy))
        )
        return Result(gained - abs(spent) - abs(spent_again), cell)

    def _parts(self, row: Row) -> tuple[Decimal, Decimal, Decimal]:
        columns = (self._plus, self._minus, self._rebuy)
        gained, spent, spent_again = (
            self._draft.amounts.peek(row.at(column)) or Decimal() for column in columns
        )
        return gained, abs(spent), abs(spent_again)

    def _compare(self, net: Result, row: Row) -> None:
        gained, spent, rebuys = self._parts(row)
        # Rebuys may be an amount, a count, or already part of the buy-in.
        readings = (gained - spent - rebuys, gained - spent * (1 + rebuys), gained - spent)
        if net.amount not in readings:
            self._draft.remarks.append(remarks.net_differs(net.cell, readings[0]))

    def _check_rebuys_are_amounts(self, rows: list[Row], heading: Cell) -> None:
        parts = [self._parts(row) for row in rows]
        total = sum(gained - spent - rebuys for gained, spent, rebuys in parts)
        if total != 0 and any(rebuys for _, _, rebuys in parts):
            raise refusals.rebuys(heading)


def _present(row: Row, column: int | None) -> Cell | None:
    cell = row.at(column)
    return None if cell is None or is_absence(cell) else cell
